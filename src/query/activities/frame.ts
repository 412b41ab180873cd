import { activityTerm, UNLISTED, WELL_ATTESTED } from '../../core/activity.js';
import { PROPERTY_RELATIONS, type Relation } from '../../core/relations.js';
import type { End } from '../../store/records.js';
import { type Entry, objectsOf, subjectsOf } from '../entries.js';
import type { Kb } from '../kb.js';
import type { Activity } from './activity.js';
import { borrow } from './borrowing.js';
import { lendersOf, tasksLike } from './lenders.js';

type List = (kb: Kb, activity: Activity) => Entry[];

const SYNONYM_LIKENESS = 0.9;
const SIMILAR_LIKENESS = 0.7;
const SURE_NEIGHBOUR = 0.75;
const LIKELY_NEIGHBOUR = 0.55;
const LIKELY_PARTICIPANT = 0.65;
const BEST_FEW = 2;

/** The stored values of a slot, without those that are merely attested. */
function storedAt(end: End): typeof objectsOf {
  const read = end === 'object' ? objectsOf : subjectsOf;
  return (kb, id, relations) => read(kb, id, relations).filter(({ fact }) => fact.typicality !== UNLISTED);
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

/** A thing that has two roles is listed once, under the better. A role's best guess gives way to the others' sure values. */
function participants(kb: Kb, activity: Activity): Entry[] {
  const seen = new Set<string>();
  const all = inAnyRole(kb, activity).filter(({ id }) => !seen.has(id) && seen.add(id));
  const likely = all.filter(({ score, fact }) => score >= LIKELY_PARTICIPANT || fact.origin !== 'inferred');
  return activity.support >= WELL_ATTESTED && likely.length > 0 ? likely : all;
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

const storedSteps = (kb: Kb, id: string): Entry[] => storedAt('object')(kb, id, ['hasStep']);

/** Accounts of a task mostly use one name for it, so the others borrow its steps. */
function steps(kb: Kb, activity: Activity): Entry[] {
  if (activity.support > 0) {
    const entries = storedSteps(kb, activity.id);
    return entries.length > 0 || activity.synonyms.length === 0
      ? entries
      : borrowFromNearest(kb, activity, 'hasStep', 'object');
  }
  const alike = lendersOf(kb, activity.name).filter(
    ({ id, likeness }) => likeness >= SIMILAR_LIKENESS && storedSteps(kb, id).length > 0,
  );
  const lenders = alike.length > 0 ? alike : tasksLike(kb, activity.name);
  return borrow(activity, lenders, (id) => storedSteps(kb, id), 'object');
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
