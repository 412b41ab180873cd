import { compareText, type Fact } from '../../src/core/fact.js';
import { PART_RELATIONS, type Relation } from '../../src/core/relations.js';

const ORDERED: ReadonlySet<Relation> = new Set([...PART_RELATIONS, 'typeOf']);

/** Whether facts of its relation must form no cycle. */
export const isOrdered = ({ relation }: Fact): boolean => ORDERED.has(relation);

/** Nothing is a part of its own part. Facts are taken surest first, and one that would close a cycle is refused. */
export function withoutCycles(facts: readonly Fact[]): Fact[] {
  const wholes = new Map<string, string[]>();
  const reaches = (from: string, to: string): boolean => {
    const seen = new Set([from]);
    for (const node of seen) for (const whole of wholes.get(node) ?? []) seen.add(whole);
    return seen.has(to);
  };
  const hasParts = new Set<string>();
  return facts
    .toSorted((a, b) => b.score - a.score || b.support - a.support || compareText(a.id, b.id))
    .filter(({ subject, relation, object, negated }) => {
      if (negated) return true;
      const [part, whole] = [`${relation} ${subject.id}`, `${relation} ${object.id}`];
      if (part === whole || (hasParts.has(part) && reaches(whole, part))) return false;
      hasParts.add(whole);
      const known = wholes.get(part);
      if (known) known.push(whole);
      else wholes.set(part, [whole]);
      return true;
    });
}
