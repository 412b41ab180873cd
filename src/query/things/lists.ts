import { PROPERTY_RELATIONS } from '../../core/relations.js';
import { type Entry, objectsOf, subjectsOf } from '../entries.js';
import type { Kb } from '../kb.js';
import type { Concept } from './concept.js';

/** What is known of a thing, list by list, best first. GraphQL, the library and `show` all present this table. */
export const CONCEPT_LISTS = {
  properties: (kb, { id }) => objectsOf(kb, id, PROPERTY_RELATIONS),
  parts: (kb, { id }) => subjectsOf(kb, id, ['physicalPartOf']),
  wholes: (kb, { id }) => objectsOf(kb, id, ['physicalPartOf', 'memberOf', 'substanceOf']),
  members: (kb, { id }) => subjectsOf(kb, id, ['memberOf']),
  materials: (kb, { id }) => subjectsOf(kb, id, ['substanceOf']),
  locations: (kb, { id }) => objectsOf(kb, id, ['atLocation']),
  uses: (kb, { id }) => objectsOf(kb, id, ['usedFor']),
  abilities: (kb, { id }) => objectsOf(kb, id, ['capableOf']),
} satisfies Record<string, (kb: Kb, concept: Concept) => Entry[]>;
