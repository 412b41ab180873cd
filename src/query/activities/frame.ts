import { activityTerm, UNLISTED } from '../../core/activity.js';
import { PROPERTY_RELATIONS, type Relation } from '../../core/relations.js';
import type { End } from '../../core/relations.js';
import { type Entry, objectsOf, subjectsOf } from '../entries.js';
import type { Kb } from '../kb.js';
import type { Activity } from './activity.js';
import { borrow } from './borrowing.js';
import { isNearlySame, lendersOf, SIMILAR_LIKENESS, tasksLike } from './lenders.js';
import { acceptOffers } from './offers.js';

type List = (kb: Kb, activity: Activity) => Entry[];

const SYNONYM_LIKENESS = 0.9;

/** The stored values of a slot, without those that are merely attested. */
function storedAt(end: End): typeof objectsOf {
  const read = end === 'object' ? objectsOf : subjectsOf;
  return (kb, id, relations) => read(kb, id, relations).filter(({ fact }) => fact.typicality !== UNLISTED);
}

/** A slot as it is stored, or for an unseen activity as like ones have it. */
function slot(relations: readonly Relation[], end: End = 'object'): List {
  const stored = storedAt(end);
  return (kb, activity) =>
    activity.support > 0 ? stored(kb, activity.id, relations) : acceptOffers(kb, activity, relations, end);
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
  const lender = { id, likeness: synonym === undefined ? SIMILAR_LIKENESS : SYNONYM_LIKENESS };
  const lent = (from: string): Entry[] =>
    storedAt(end)(kb, from, [relation]).filter(({ name }) => !activity.synonyms.includes(name));
  return borrow(activity, [lender], lent, end);
}

/** To scale a mountain is at least to scale. */
function parents(kb: Kb, activity: Activity): Entry[] {
  if (activity.support > 0) return objectsOf(kb, activity.id, ['typeOf']);
  const lenders = lendersOf(kb, activity.name).filter(({ sharesObject }) => !sharesObject);
  const bareVerb = (id: string): Entry[] =>
    objectsOf(kb, id, ['typeOf']).filter(({ name }) => activity.name.startsWith(`${name} `));
  return borrow(activity, lenders, bareVerb, 'object');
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
    (lender) => isNearlySame(lender) && storedSteps(kb, lender.id).length > 0,
  );
  const lenders = alike.length > 0 ? alike : tasksLike(kb, activity.name);
  return borrow(activity, lenders, (id) => storedSteps(kb, id), 'object');
}

/** What follows an activity, or precedes it. Few have sure neighbours of their own. */
function neighbours(end: End): List {
  const own = slot(['next'], end);
  return (kb, activity) => {
    const entries = own(kb, activity);
    return entries.length > 0 ? entries : borrowFromNearest(kb, activity, 'next', end);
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
