/** Judges "A because B" and "A, so B" by the facts that lead from the one to the other. */
import type { Relation } from '../../core/relations.js';
import type { Kb } from '../kb.js';
import { factsAround } from './around.js';
import { speaksFor, TRUST, type Weighing } from './findings.js';
import type { Reading } from './reading.js';
import { coverage, cuesOf, leavesOf, SAYS_SO } from './words.js';

const LINKS: readonly Relation[] = [
  'hasEffect',
  'next',
  'hasGoal',
  'hasPrecondition',
  'hasStep',
  'capableOf',
  'usedFor',
];
/** The cosine of two words from clauses that have little to do with each other. */
const USUAL_COSINE = 0.4;

/** Undefined for a statement of another form. */
export function weighCause(kb: Kb, { tokens }: Reading): Weighing | undefined {
  const at = tokens.findIndex(
    ({ lemma }, place) => lemma === 'because' || (lemma === 'so' && tokens[place - 1]?.form === ','),
  );
  if (at <= 0) return undefined;
  const sides = [tokens.slice(0, at), tokens.slice(at + 1)].map((side) => cuesOf(kb, side));
  const [cause, effect] = tokens[at].lemma === 'so' ? sides : sides.reverse();
  const pairs = cause.flatMap((one) =>
    effect.flatMap((other) =>
      one.word === other.word ? [] : { near: one.word.cosine(other.word.name), weight: one.weight * other.weight },
    ),
  );
  const total = pairs.reduce((sum, { weight }) => sum + weight, 0);
  if (total === 0) return { coherence: 0 };
  const nearness = Math.sqrt(pairs.reduce((sum, { near, weight }) => sum + weight * Math.max(0, near) ** 2, 0) / total);
  let [strength, finding]: [number, Weighing['finding']] = [0, undefined];
  for (const fact of sides.flatMap((side) => factsAround(kb, side))) {
    if (fact.negated || !LINKS.includes(fact.relation)) continue;
    // A goal or a precondition is why something is done.
    const isBackward = fact.relation === 'hasGoal' || fact.relation === 'hasPrecondition';
    const [from, to] = (isBackward ? [fact.object, fact.subject] : [fact.subject, fact.object]).map(leavesOf);
    const said = Math.min(coverage(cause, from), coverage(effect, to));
    if (said <= strength) continue;
    strength = said;
    // Which clause a "not" belongs to is not worked out here.
    const isPlain = tokens.every(({ lemma }) => !/^(not|never|no)$/.test(lemma));
    if (said >= SAYS_SO && isPlain) finding = speaksFor(TRUST.alike, [fact]);
  }
  return { finding, coherence: 4 * (nearness - USUAL_COSINE) + strength - 0.3 };
}
