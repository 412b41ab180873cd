import type { Grammar } from '../language/clauses/grammar.js';
import type { Token } from '../language/sentence.js';

/** All that the extractor knows of a language. */
export interface LanguageTable extends Grammar {
  /** The copula that an apposition leaves unsaid: "is". */
  is: string;
  /** Modals that leave open whether it happens, beside those of `isUnreal`: "may". */
  uncertainModals: ReadonlySet<string>;
  /** Verbs that speak against the clause that they embed: "deny". */
  doubting: ReadonlySet<string>;
  /** Whether a pronoun is a part of its verb: "sich". */
  isReflexive(token: Token): boolean;
  /** Whether a finite verb's own mood marks it as someone's words. */
  isQuotative(token: Token): boolean;
  /** Whether a clause may end in its finite verb. A triple then puts that verb first, and keeps an infinitive group whole. */
  verbFinal: boolean;
  /**
   * Whether a triple's object is a whole phrase, with its preposition and its details. So it is where a preposition
   * may fuse with an article or look like a verb's prefix.
   */
  wholePhrases: boolean;
  /** Prepositions whose conjuncts hold only together: "between Rome and Milan". */
  between: ReadonlySet<string>;
  /** Prepositions that bind a phrase closely to its noun: "of". */
  of: ReadonlySet<string>;
  /** Adverbs that link sentences and say nothing of the event: "however", "also". */
  linkingAdverbs: ReadonlySet<string>;
}
