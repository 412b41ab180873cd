import { PROPERTY_RELATIONS } from '../../core/relations.js';
import { type Entry, objectsOf, subjectsOf } from '../entries.js';
import type { Kb } from '../kb.js';
import type { Activity } from './activity.js';

/** An activity's frame, slot by slot, best first. GraphQL, the library and `show` all present this table. */
export const ACTIVITY_LISTS = {
  agents: (kb, { id }) => objectsOf(kb, id, ['hasAgent']),
  participants: (kb, { id }) => objectsOf(kb, id, ['hasParticipant']),
  instruments: (kb, { id }) => objectsOf(kb, id, ['hasInstrument']),
  locations: (kb, { id }) => objectsOf(kb, id, ['hasLocation']),
  times: (kb, { id }) => objectsOf(kb, id, ['hasTime']),
  properties: (kb, { id }) => objectsOf(kb, id, PROPERTY_RELATIONS),
  previous: (kb, { id }) => subjectsOf(kb, id, ['next']),
  next: (kb, { id }) => objectsOf(kb, id, ['next']),
  steps: (kb, { id }) => objectsOf(kb, id, ['hasStep']),
  parents: (kb, { id }) => objectsOf(kb, id, ['typeOf']),
  children: (kb, { id }) => subjectsOf(kb, id, ['typeOf']),
  similar: (kb, { id }) => objectsOf(kb, id, ['similarTo']),
} satisfies Record<string, (kb: Kb, activity: Activity) => Entry[]>;
