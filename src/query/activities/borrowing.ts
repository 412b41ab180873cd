import { groupBy } from '../../core/collections.js';
import { compareFacts, type Fact, inferFrom, type Term } from '../../core/fact.js';
import type { End } from '../../store/records.js';
import { type Entry, toEntry } from '../entries.js';
import type { Lender } from './lenders.js';

const MAX_BORROWED = 30;

/** A value that others have, as an inferred fact of an activity. It takes the sense and the relation of the first. */
export function borrowedEntry(
  { id, name }: Term,
  lent: readonly Entry[],
  end: End,
  rank: Pick<Fact, 'score' | 'typicality'>,
): Entry {
  const [{ fact }] = lent;
  const ends =
    end === 'object' ? { subject: { id, name }, object: fact.object } : { subject: fact.subject, object: { id, name } };
  const premises = lent.filter((entry) => entry.id === lent[0].id).map((entry) => entry.fact);
  return toEntry(inferFrom(premises, { ...ends, relation: fact.relation, ...rank }), end);
}

/** The lists of activities that are nearly the same as one, merged. Their scores fall with the likeness. */
export function borrow(
  activity: Term,
  lenders: readonly Pick<Lender, 'id' | 'likeness'>[],
  lent: (id: string) => Entry[],
  end: End,
): Entry[] {
  const offered = lenders
    .flatMap(({ id, likeness }) => lent(id).map((entry) => ({ ...entry, score: (entry.score * (1 + likeness)) / 2 })))
    .filter(({ id }) => id !== activity.id)
    .sort((a, b) => b.score - a.score);
  return Array.from(groupBy(offered, ({ id }) => id).values(), (entries) => {
    const usual = entries.reduce((sum, { fact, score }) => sum + fact.typicality * score ** 2, 0) / lenders.length;
    return borrowedEntry(activity, entries, end, { score: entries[0].score, typicality: Math.sqrt(usual) });
  })
    .sort((a, b) => compareFacts(a.fact, b.fact))
    .slice(0, MAX_BORROWED);
}
