import type { DocumentId } from '../../core/document.js';

/** Offsets into the unmodified text, as JavaScript strings index it. The end is exclusive. */
export type Offsets = [start: number, end: number];

/** A relation that a connective states, in the manner of the Penn Discourse Treebank 3. */
export interface DiscourseRelation {
  type: 'Explicit';
  /** "Either … or" has two spans. */
  conn: Offsets[];
  /** In lower case, with " .. " for a gap. */
  connText: string;
  /** One sense, such as `Contingency.Cause.Reason`. */
  senses: string[];
  arg1: Offsets[];
  /** The clause that the connective belongs to. */
  arg2: Offsets[];
  /** The probability that the words are a connective here. */
  score: number;
}

export interface Discourse {
  id: DocumentId;
  relations: DiscourseRelation[];
}
