import type { Span } from '../../src/core/document.js';
import type { Evidence } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { Analysis } from '../../src/language/analysis.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';

/** What observations are grouped by. The miner decides what each field means for each of its kinds. */
export interface Statement {
  kind: string;
  subject: string;
  object: string;
  detail: string;
  negated: boolean;
}

/** One thing that one sentence says. */
export interface Observation extends Statement {
  subjectSenses: readonly WeightedSense[];
  objectSenses: readonly WeightedSense[];
  /** How much this sighting counts: a definition weighs more than a passing mention. */
  weight: number;
  /** The text that says it. */
  span: Span;
}

/** All the observations of one statement. A document counts once, with its heaviest observation. */
export interface Tally extends Statement {
  documents: number;
  weight: number;
  /** The weighted mean over the documents, best first. */
  subjectSenses: readonly WeightedSense[];
  objectSenses: readonly WeightedSense[];
  /** Sorted. */
  sources: string[];
  /** The heaviest few sightings, as handles for `Counts.evidence`. */
  sightings: number[];
}

/** The observations of a whole KB, counted. Everything comes in an order that depends on the content alone. */
export interface Counts {
  /** Visits each statement of a kind that at least `minDocuments` documents make, sorted by subject, object and detail. */
  scan(kind: string, visit: (tally: Tally) => void, options?: { minDocuments?: number }): Promise<void>;
  /** Looks up the sightings of the tallies that became facts, all at once. */
  evidence(sightings: Iterable<number>): Promise<Map<number, Evidence>>;
}

export type Observe = (analysis: Analysis, lexicon: Lexicon) => Observation[];
export type Infer = (counts: Counts, lexicon: Lexicon) => Promise<Knowledge>;
