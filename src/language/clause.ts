/** Grammatical function with the passive undone: in "the cake was baked by Ann", Ann is the subject. */
export type GrammaticalRole = 'subject' | 'object' | 'indirect' | 'complement' | 'oblique' | 'clause';

/** Every position is a token index within the clause's sentence. */
export interface Argument {
  role: GrammaticalRole;
  /** Each conjunct is an argument of its own: "lemons and limes are sour" has two subjects. */
  head: number;
  /** In lower case, such as "in" or "out of". Empty for none, and for the "by" of a passive. */
  preposition: string;
  /** Borrowed from another clause, by an infinitive, a coordinated verb, a participle or a relative clause. */
  understood: boolean;
  /** If `head` only names a portion, what that is of: the cake of "a slice of cake". */
  substance?: number;
}

/** Why a clause is not asserted. */
export type Context = 'conditional' | 'question' | 'reported' | 'hypothetical';

export interface Clause {
  /** The verb; in a copular clause the adjective or noun, which is also its `complement` (or `oblique`) argument. */
  predicate: number;
  copular: boolean;
  /** The verb's lemma, or "be". */
  verb: string;
  /** "off" in "turn the light off". Empty for none. */
  particle: string;
  arguments: Argument[];
  /** Whatever denies it: "not", "at no time", "rather than", "has yet to", "denied that", "it is false that". */
  negated: boolean;
  /** The lemma of the modal auxiliary. Empty for none. */
  modal: string;
  passive: boolean;
  imperative: boolean;
  tense: 'present' | 'past' | 'pastPerfect' | 'future' | 'none';
  /** Says what holds of a kind ("lemons are sour") and not of one occasion. */
  generic: boolean;
  /** Null for a plain assertion. */
  context: Context | null;
  /** Set if the words around it speak against it: "denied that", "it is unlikely that". `negated` and `context` allow for that. */
  stance: 'denied' | 'doubted' | null;
  /** "Respectively" gives a predicate a clause for each pair. These are the heads of this one's conjuncts, and of the rest. */
  pairing?: { own: number[]; others: number[] };
  /** Who says or thinks it, or -1 for the writer. */
  claimant: number;
  /** The predicate of the clause that embeds it or that it is conjoined to, or -1. */
  parent: number;
  /** The word that introduces it, in lower case: "before", "if", "to". Empty for none. */
  marker: string;
}
