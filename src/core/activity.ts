import type { DocumentId, TimeRange } from './document.js';
import type { Term } from './fact.js';
import { ACTIVITY_RELATIONS, type Relation } from './relations.js';

/** A picture of an activity: an image that a caption describes, or a stretch of a film. */
export interface Visual {
  source: string;
  document: DocumentId;
  image?: string;
  plays?: TimeRange;
}

/** What is kept of an activity beside its facts. */
export interface ActivityRecord {
  /** Verb, particle or preposition if any, and object, as lemmas: `climb mountain`, `go to bed`. */
  name: string;
  verb: Term;
  object: Term | null;
  /** The number of documents that mention it. */
  support: number;
  /** The other names in its activity synset, commonest first. */
  synonyms: string[];
  visuals: Visual[];
}

/** An activity whose steps are known, with the nouns that mark its accounts, most telling first. */
export interface Task {
  id: string;
  nouns: readonly string[];
}

/** The typicality of a fact that the text attests but that no frame lists. */
export const UNLISTED = 0;

/** In documents. An activity that fewer mention has a thin frame, with few sure values. */
export const WELL_ATTESTED = 25;

/** The list that a relation's facts are scored and ranked in. The property relations share one. */
export const listName = (relation: Relation): string => (ACTIVITY_RELATIONS.includes(relation) ? relation : 'property');

const SUFFIX = '.act';

export function activityTerm(name: string): Term {
  return { id: name.replaceAll(' ', '_') + SUFFIX, name };
}

export function isActivityId(id: string): boolean {
  return id.endsWith(SUFFIX);
}
