import type { DocumentId, Span } from '../core/document.js';
import type { Context, GrammaticalRole } from '../language/clause.js';

/** Words of a sentence, which may stand apart: "rief … an". An apposition's unsaid "is" has no spans. */
export interface Phrase {
  text: string;
  /** The start and end of each stretch, in the document's text. */
  spans: [number, number][];
}

export interface RelationArgument extends Phrase {
  role: GrammaticalRole | 'modifier';
  /** The lemma of its head. */
  lemma: string;
  /** The preposition that opens `text`, in lower case, or the "by" that stands before the agent of a passive. */
  preposition?: string;
  /** What a pronoun stands for, if referents were asked for. */
  referent?: Phrase & { lemma: string };
}

/** Why a clause is not asserted. */
export interface RelationContext {
  kind: Context | 'imperative';
  /** The clause that it depends on: "if it snows". */
  condition?: Phrase;
  /** Who says or thinks it. */
  speaker?: Phrase;
}

/** One clause, or one of the clauses that a coordination stands for. */
export interface Extraction {
  /** The number of its clause within the sentence, from 1. The tuples of one coordination share it. */
  clause: number;
  /** The number of the clause that embeds it. */
  parent: number | null;
  relation: Phrase;
  arguments: RelationArgument[];
  /** Head lemmas in the active voice. "A slice of cake" has "cake". */
  lemmas: { subject: string | null; relation: string; object: string | null };
  negated: boolean;
  context: RelationContext | null;
  /** The probability that the tuple is right. */
  score: number;
}

/** A minimal fact, in the sentence's own words. */
export type Triple = [subject: string, relation: string, object: string];

export interface ExtractedSentence extends Span {
  document: DocumentId;
  /** Its number within the document, from 1. */
  sentence: number;
  text: string;
  relations: Extraction[];
  triples: Triple[];
  /** Why nothing was extracted, if the sentence was skipped. */
  skipped?: string;
}
