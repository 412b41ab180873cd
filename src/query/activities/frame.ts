import { activityTerm, WELL_ATTESTED } from '../../core/activity.js';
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
const SYNONYM_LIKENESS = 0.9;
const SIMILAR_LIKENESS = 0.7;
const SURE_NEIGHBOUR = 0.75;
const LIKELY_NEIGHBOUR = 0.55;
const BEST_FEW = 2;

const storedAt = (end: End): typeof objectsOf => (end === 'object' ? objectsOf : subjectsOf);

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
  const stored = storedAt(end);
  return (kb, activity) =>
    activity.support > 0
      ? stored(kb, activity.id, relations)
      : borrow(activity, lendersOf(kb, activity.name), (id) => stored(kb, id, relations), end);
}

export const PARTICIPANT_RELATIONS: readonly Relation[] = ['hasAgent', 'hasInstrument', 'hasParticipant'];

const inAnyRole = slot(PARTICIPANT_RELATIONS);

/** A thing that has two roles is listed once, under the better. */
function participants(kb: Kb, activity: Activity): Entry[] {
  const seen = new Set<string>();
  return inAnyRole(kb, activity).filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** What an activity's commonest synonym, or else the most similar activity, has in a slot. */
function borrowFromNearest(kb: Kb, activity: Activity, relation: Relation, end: End): Entry[] {
  const [synonym] = activity.synonyms;
  const id = synonym === undefined ? objectsOf(kb, activity.id, ['similarTo'])[0]?.id : activityTerm(synonym).id;
  if (id === undefined) return [];
  const lender = {
    id,
    likeness: synonym === undefined ? SIMILAR_LIKENESS : SYNONYM_LIKENESS,
    sharesObject: synonym !== undefined,
  };
  return borrow(activity, [lender], (from) => storedAt(end)(kb, from, [relation]), end);
}

/** To scale a mountain is at least to scale. */
function parents(kb: Kb, activity: Activity): Entry[] {
  if (activity.support > 0) return objectsOf(kb, activity.id, ['typeOf']);
  const lenders = lendersOf(kb, activity.name).filter(({ sharesObject }) => !sharesObject);
  const bareVerb = (id: string): Entry[] =>
    objectsOf(kb, id, ['typeOf']).filter(({ name }) => activity.name.startsWith(`${name} `));
  return borrow(
    activity,
    lenders.map((lender) => ({ ...lender, sharesObject: true })),
    bareVerb,
    'object',
  );
}

const ownSteps = slot(['hasStep']);

/** Accounts of a task mostly use one name for it, so the others borrow its steps. */
function steps(kb: Kb, activity: Activity): Entry[] {
  const entries = ownSteps(kb, activity);
  return entries.length > 0 || activity.synonyms.length === 0
    ? entries
    : borrowFromNearest(kb, activity, 'hasStep', 'object');
}

/**
 * What follows an activity, or precedes it. A rare activity keeps its best guess at a neighbour, and such guesses
 * pile up at the common ones. So a well attested activity lists its sure neighbours, or else its best few.
 */
function neighbours(end: End): List {
  const own = slot(['next'], end);
  return (kb, activity) => {
    const entries = own(kb, activity);
    if (activity.support < WELL_ATTESTED) return entries;
    const all = entries.length > 0 ? entries : borrowFromNearest(kb, activity, 'next', end);
    const sure = all.filter(({ score }) => score >= SURE_NEIGHBOUR);
    return sure.length > 0
      ? sure
      : all.slice(0, BEST_FEW).filter(({ score }, place) => place === 0 || score >= LIKELY_NEIGHBOUR);
  };
}

/** An activity's frame, slot by slot, best first. GraphQL, the library and `show` all present this table. */
export const ACTIVITY_LISTS = {
  agents: slot(['hasAgent']),
  participants,
  instruments: slot(['hasInstrument']),
  locations: slot(['hasLocation']),
  times: slot(['hasTime']),
  properties: slot(PROPERTY_RELATIONS),
  previous: neighbours('subject'),
  next: neighbours('object'),
  steps,
  parents,
  children: (kb, { id }) => subjectsOf(kb, id, ['typeOf']),
  similar: (kb, { id }) => objectsOf(kb, id, ['similarTo']),
} satisfies Record<string, List>;
