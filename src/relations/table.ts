import type { Grammar } from '../language/clauses/grammar.js';
import type { Token } from '../language/sentence.js';

/** All that the extractor knows of a language. */
export interface LanguageTable extends Grammar {
  /** A verb's lemma with its particle or separable prefix: "call off", "anrufen". */
  joinParticle(verb: string, particle: string): string;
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
  /** Whether a clause may end in its finite verb. A triple reads as a main clause, so there that verb comes first. */
  verbFinal: boolean;
  /** Whether a triple's preposition stays with its object, as where it fuses with an article or looks like a prefix. */
  prepositionInObject: boolean;
  /** Prepositions whose conjuncts hold only together: "between Rome and Milan". */
  between: ReadonlySet<string>;
  /** Prepositions that bind a phrase closely to its noun: "of". */
  of: ReadonlySet<string>;
  /** Adverbs that link sentences and say nothing of the event: "however", "also". */
  linkingAdverbs: ReadonlySet<string>;
}
