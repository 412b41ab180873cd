// What asking and judging give.
import type { StoredFact } from '../../store/store.js';

/** A fact, and the same in words. */
export type WordedFact = StoredFact & { sentence: string };

export interface Answer {
  /** Whether it was read as a question of a kind that a KB can answer. It may still have no answer. */
  understood: boolean;
  /** Short phrases, best first. */
  answers: string[];
  /** The facts behind the answers, then those around the question's words. */
  facts: WordedFact[];
}

export interface Judgement {
  verdict: 'LIKELY' | 'UNLIKELY' | 'UNKNOWN';
  /** The probability that the statement is true. */
  score: number;
  because: WordedFact[];
}
