/** A glimpse of what a build's sources taught, for its summary. */
import { addCount, groupBy, maxBy } from '../../src/core/collections.js';
import { compareFacts, compareText, type Fact } from '../../src/core/fact.js';
import { RELATION_TABLE } from '../../src/core/relations.js';
import { isCoinedId } from '../../src/core/term.js';

const SHOWN = { terms: 8, tasks: 5, facts: 6 };

/** How many there are, and the names of the best attested. */
export interface Ranking {
  count: number;
  best: string[];
}

export interface Learnt {
  /** The things that WordNet lacks. */
  terms: Ranking;
  /** The activities that have steps. */
  tasks: Ranking;
  /** The best attested fact of each of the fullest lists. */
  facts: Fact[];
}

function rank(supports: ReadonlyMap<string, number>, shown: number): Ranking {
  const sorted = [...supports].sort(([a, x], [b, y]) => y - x || compareText(a, b));
  return { count: supports.size, best: sorted.slice(0, shown).map(([name]) => name) };
}

/** `given` names the sources. */
export function learntFrom(all: readonly Fact[], given: readonly string[]): Learnt {
  const names = new Set(given);
  const facts = all.filter(({ sources }) => sources.some((name) => names.has(name)));
  const [terms, tasks] = [new Map<string, number>(), new Map<string, number>()];
  for (const { subject, relation, object, support } of facts) {
    for (const { id, name } of [subject, object]) if (isCoinedId(id)) addCount(terms, name, support);
    if (relation === 'hasStep') addCount(tasks, subject.name, support);
  }
  const lists = [...groupBy(facts, ({ relation }) => RELATION_TABLE[relation].slot).values()];
  return {
    terms: rank(terms, SHOWN.terms),
    tasks: rank(tasks, SHOWN.tasks),
    facts: lists
      .sort((a, b) => b.length - a.length)
      .slice(0, SHOWN.facts)
      .map((list) => maxBy(list, ({ score, support }) => score * Math.log(1 + support)) as Fact)
      .sort(compareFacts),
  };
}
