import type { DocumentId } from '../core/document.js';
import type { Context } from '../language/clause.js';

export interface PatternExample {
  document: DocumentId;
  sentence: string;
}

export interface FoundPattern {
  /** As a seed line would spell it. */
  pattern: string;
  /** The compound that most of its matches are: "investment firm" for `firm of investment`. Otherwise null. */
  compound: string | null;
  /** The round that accepted it, or 0 for a line that was given. */
  round: number;
  /** What it was ranked by in its round. For a given line, its confidence. */
  score: number;
  /** How sure a sign of relevance it is: 1 for a seed, and less for what is learnt. */
  confidence: number;
  /** How many documents it matches. */
  matches: number;
  /** Whether it tells of the scenario's event and fills records. Otherwise it is only a cue to the subject. */
  event: boolean;
  examples: PatternExample[];
}

export interface GradedDocument {
  id: DocumentId;
  /** From 0 to 1, by patterns and words together. From 0.5 it counts as relevant. */
  relevance: number;
  /** The same by the patterns alone. */
  byPatterns: number;
}

export const EVENT_SLOTS = ['who', 'whom', 'what', 'instrument', 'where', 'when'] as const;

/** Each slot lists phrases in the sentence's own words, and may be empty. */
export interface EventRecord {
  document: DocumentId;
  sentence: string;
  pattern: string;
  /** The lemma of the verb or event noun, such as "take over". */
  action: string;
  /** Who acts. */
  who: string[];
  /** The people and named organisations that are acted on. */
  whom: string[];
  /** The things that are acted on, and complements: the post in "named her president". */
  what: string[];
  instrument: string[];
  where: string[];
  when: string[];
  /** Null if the sentence plainly asserts the event. */
  context: Context | null;
}

export interface Stop {
  reason: 'rounds' | 'exhausted' | 'drift' | 'rivals' | 'unmatched';
  message: string;
}

export interface Discovery {
  /** The given lines, and then what each round accepted. */
  patterns: FoundPattern[];
  /** Every document, best first. */
  documents: GradedDocument[];
  /** In the order of the text. */
  events: EventRecord[];
  /** The patterns of each rival, in the order that the rivals were given. */
  rivals: { patterns: FoundPattern[] }[];
  stopped: Stop;
  /** Such as a seed that matches nothing. */
  warnings: string[];
  /** The text of a patterns file. Give it as `seeds` to go on, or with no rounds to apply it to new text. */
  file: string;
}
