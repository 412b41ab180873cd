import { activityTerm } from '../../core/activity.js';
import { compareFacts, inferFrom } from '../../core/fact.js';
import { PROPERTY_RELATIONS, type Relation } from '../../core/relations.js';
import type { End } from '../../store/records.js';
import type { StoredFact } from '../../store/store.js';
import { type Entry, objectsOf, subjectsOf, toEntry } from '../entries.js';
import type { Kb } from '../kb.js';
import type { Activity } from './activity.js';
import { closeness, type Lender, lendersOf } from './lenders.js';

type List = (kb: Kb, activity: Activity) => Entry[];

const MIN_BORROWED_SCORE = 0.45;
const FROM_EACH_LENDER = 30;
const SYNONYM: Omit<Lender, 'id'> = { likeness: 0.9, sharesObject: true };

/** The values that like activities have in a slot, as inferred facts. Their scores fall with the likeness. */
function borrow(activity: Activity, lenders: readonly Lender[], lent: (id: string) => Entry[], end: End): Entry[] {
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
    .filter(({ score }) => score >= MIN_BORROWED_SCORE)
    .sort(compareFacts)
    .slice(0, FROM_EACH_LENDER)
    .map((fact) => toEntry(fact, end));
}

/** A slot as it is stored, or for an unseen activity as like ones have it. */
function slot(relations: readonly Relation[], end: End = 'object'): List {
  const stored = end === 'object' ? objectsOf : subjectsOf;
  return (kb, activity) =>
    activity.support > 0
      ? stored(kb, activity.id, relations)
      : borrow(activity, lendersOf(kb, activity.name), (id) => stored(kb, id, relations), end);
}

const inAnyRole = slot(['hasAgent', 'hasInstrument', 'hasParticipant']);

/** A thing that has two roles is listed once, under the better. */
function participants(kb: Kb, activity: Activity): Entry[] {
  const seen = new Set<string>();
  return inAnyRole(kb, activity).filter(({ id }) => !seen.has(id) && seen.add(id));
}

const ownSteps = slot(['hasStep']);

/** Accounts of a task mostly use one name for it, so the others borrow its steps. */
function steps(kb: Kb, activity: Activity): Entry[] {
  const entries = ownSteps(kb, activity);
  if (entries.length > 0 || activity.synonyms.length === 0) return entries;
  return borrow(
    activity,
    [{ ...SYNONYM, id: activityTerm(activity.synonyms[0]).id }],
    (id) => objectsOf(kb, id, ['hasStep']),
    'object',
  );
}

/** An activity's frame, slot by slot, best first. GraphQL, the library and `show` all present this table. */
export const ACTIVITY_LISTS = {
  agents: slot(['hasAgent']),
  participants,
  instruments: slot(['hasInstrument']),
  locations: slot(['hasLocation']),
  times: slot(['hasTime']),
  properties: slot(PROPERTY_RELATIONS),
  previous: slot(['next'], 'subject'),
  next: slot(['next']),
  steps,
  parents: (kb, { id }) => objectsOf(kb, id, ['typeOf']),
  children: (kb, { id }) => subjectsOf(kb, id, ['typeOf']),
  similar: (kb, { id }) => objectsOf(kb, id, ['similarTo']),
} satisfies Record<string, List>;
