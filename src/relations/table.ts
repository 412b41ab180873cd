import type { Grammar } from '../language/clauses/grammar.js';
import type { Token } from '../language/sentence.js';

/** All that the extractor knows of a language. */
export interface LanguageTable extends Grammar {
  /** The copula that an apposition leaves unsaid: "is". */
  is: string;
  /** Modals that leave open whether it happens, beside those of `isUnreal`: "may". */
  uncertainModals: ReadonlySet<string>;
  /** Whether a pronoun is a part of its verb: "sich". */
  isReflexive(token: Token): boolean;
  /** Whether a clause may end in its verb. A triple's relation is then the verb group, and its object whole phrases. */
  verbFinal: boolean;
  /** Prepositions whose conjuncts hold only together: "between Rome and Milan". */
  between: ReadonlySet<string>;
  /** Prepositions that bind a phrase closely to its noun: "of". */
  of: ReadonlySet<string>;
  /** Adverbs that link sentences and say nothing of the event: "however", "also". */
  linkingAdverbs: ReadonlySet<string>;
  /** Phrases that do the same, each as a preposition and a lemma: "for example". */
  linkingPhrases: ReadonlySet<string>;
}
