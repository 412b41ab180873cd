import type { Grammar } from '../language/clauses/grammar.js';

/** All that the extractor knows of a language. */
export interface LanguageTable extends Grammar {
  /** A verb's lemma with its particle or separable prefix: "call off", "anrufen". */
  joinParticle(verb: string, particle: string): string;
  /** The copula that an apposition leaves unsaid: "is". */
  is: string;
  /** Conjunctions that join facts which each hold, as "and" does and "or" need not. */
  and: ReadonlySet<string>;
  /** Prepositions whose conjuncts hold only together: "between Rome and Milan". */
  between: ReadonlySet<string>;
  /** Prepositions that bind a phrase closely to its noun: "of". */
  of: ReadonlySet<string>;
  /** Adverbs that link sentences and say nothing of the event: "however", "also". */
  linkingAdverbs: ReadonlySet<string>;
}
