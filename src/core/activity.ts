import type { DocumentId, TimeRange } from './document.js';
import type { ActivityForm, Term } from './term.js';

/** A picture of an activity: an image that a caption describes, or a stretch of a film. */
export interface Visual {
  source: string;
  document: DocumentId;
  image?: string;
  plays?: TimeRange;
}

/** What is kept of an activity beside its facts. */
export interface ActivityRecord {
  /** Its verb and arguments, as lemmas: `climb mountain`, `go to bed`, `pour wine into glass`. */
  name: string;
  verb: Term;
  object: Term | null;
  /** The number of documents that mention it. */
  support: number;
  /** Other names for it, commonest first. */
  synonyms: string[];
  visuals: Visual[];
  /** Absent in a KB of format 1. */
  form?: ActivityForm;
}

/** The typicality that a KB of format 1 gives to a fact that no frame lists. */
export const UNLISTED = 0;

/** Undefined if the term is no activity, or has no form. */
export function recordOf({ name, form }: Term, support: number): ActivityRecord | undefined {
  if (form?.kind !== 'activity') return undefined;
  const object = form.arguments.find(({ role }) => role !== 'result')?.term ?? null;
  return { name, verb: form.verb, object, support, synonyms: [], visuals: [], form };
}
