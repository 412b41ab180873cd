import { compareFacts, inferFrom } from '../../core/fact.js';
import type { End } from '../../store/records.js';
import type { StoredFact } from '../../store/store.js';
import { type Entry, toEntry } from '../entries.js';
import type { Activity } from './activity.js';
import type { Lender } from './lenders.js';
import { closeness } from './likeness.js';

/** The steps of a task stand or fall together, and are spared this. */
const MIN_BORROWED_SCORE = 0.35;
const FROM_EACH_LENDER = 30;

/** The values that like activities have in a slot, as inferred facts. Their scores fall with the likeness. */
export function borrow(
  activity: Activity,
  lenders: readonly Lender[],
  lent: (id: string) => Entry[],
  end: End,
): Entry[] {
  const { id, name, object } = activity;
  const offers = new Map<string, { fact: StoredFact; score: number }[]>();
  for (const { id: lender, likeness, sharesObject } of lenders) {
    for (const { id: value, name: word, fact } of lent(lender).slice(0, FROM_EACH_LENDER)) {
      if (value === id || word === object?.name) continue;
      // What goes with washing a car need not go with washing a shirt.
      const bearing = sharesObject ? 1 : Math.min(1, 0.5 + closeness(word, object?.name ?? ''));
      offers.set(value, [...(offers.get(value) ?? []), { fact, score: fact.score * ((1 + likeness) / 2) * bearing }]);
    }
  }
  const facts = [...offers.values()].map((premises) => {
    const { fact, score } = premises.reduce((a, b) => (b.score > a.score ? b : a));
    const typicality =
      premises.reduce((sum, premise) => sum + premise.fact.typicality * premise.score ** 2, 0) / lenders.length;
    const ends =
      end === 'object'
        ? { subject: { id, name }, object: fact.object }
        : { subject: fact.subject, object: { id, name } };
    return inferFrom(
      premises.map((premise) => premise.fact),
      { ...ends, relation: fact.relation, score, typicality: Math.sqrt(typicality) },
    );
  });
  return facts
    .filter(({ score, relation }) => relation === 'hasStep' || score >= MIN_BORROWED_SCORE)
    .sort(compareFacts)
    .slice(0, FROM_EACH_LENDER)
    .map((fact) => toEntry(fact, end));
}
