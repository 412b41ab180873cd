import type { Document } from '../core/document.js';
import type { Clause } from './clause.js';
import type { Sentence } from './sentence.js';

export interface RoleFiller {
  /** The token that heads the argument. */
  head: number;
  /** The VerbNet role, such as `Agent`, `Patient`, `Instrument`, `Location` or `Time`. */
  role: string;
  /** The PropBank label, such as `ARG0` or `ARGM-LOC`. */
  label: string;
  /** The argument's sense under this reading, or -1. */
  synset: number;
}

/** One way to understand a clause: its verb's sense and its arguments' senses and roles, chosen together. */
export interface Reading {
  probability: number;
  /** The verb's sense, or -1 if WordNet lacks the verb. */
  synset: number;
  /** The VerbNet class, such as `give-13.1`. Empty for none. */
  verbClass: string;
  roles: RoleFiller[];
}

export interface Antecedent {
  sentence: number;
  token: number;
  probability: number;
}

/** A pronoun or repeated mention, with what it may refer to, best first. */
export interface Reference {
  token: number;
  antecedents: Antecedent[];
}

export interface AnalyzedSentence extends Sentence {
  clauses: Clause[];
  references: Reference[];
}

export interface Analysis {
  document: Document;
  sentences: AnalyzedSentence[];
}
