import type { Token } from '../sentence.js';
import { Tree } from './tree.js';

type Lemmas = ReadonlySet<string>;

/** What reading clauses needs to know of a language. Its sets hold lemmas, and its patterns match lower-case words. */
export interface Grammar {
  /** The lemmas of the copula, and of the auxiliary of the perfect. */
  be: string;
  have: string;
  /**
   * The nearest Penn Treebank tag. Only these count: VB (infinitive or imperative), VBZ and VBP (present), VBD (past),
   * VBN and VBG (participles), MD (finite modal), WRB (relative or interrogative adverb), POS (possessive ending).
   */
  tag(token: Token): string;
  /** Whether a verb with no subject gives an order. `first` is its first auxiliary, or the verb itself. */
  commands(first: Token): boolean;
  isRelativePronoun(token: Token): boolean;
  /** "Whose". */
  isRelativePossessive(token: Token): boolean;
  /** Whether a relative clause may leave out its pronoun: "the hat I wore". */
  bareRelatives: boolean;
  /** The prepositions of a passive's agent, as written. */
  agentMarkers: Lemmas;
  /** A verb's lemma with its particle or separable prefix: "call off", "anrufen". */
  joinParticle(verb: string, particle: string): string;
  and: string;
  also: string;
  neither: string;
  nor: string;
  /** The word that marks an infinitive, and the one that introduces a statement. */
  to: string;
  that: string;
  future: Lemmas;
  not: Lemmas;
  /** Adverbs and conjunctions that deny their clause. */
  negativeAdverbs: Lemmas;
  negativePronouns: Lemmas;
  negativeDeterminers: Lemmas;
  /** Markers that deny their clause: "without asking". */
  without: RegExp;
  /** After "not", these affirm: "not only sour". */
  only: Lemmas;
  /** Conjunctions that end a denial. */
  but: Lemmas;
  /** Conjunctions that deny their conjunct: "tea rather than coffee". */
  rather: Lemmas;
  /** Adverbs that introduce a clause. */
  subordinatingAdverbs: Lemmas;
  conditions: RegExp;
  /** Whether a word heads a condition that no subordinator marks: "provided that it rains", "otherwise". */
  isConditionalPhrase?(tree: Tree, word: number): boolean;
  /** The written forms of the verbs that open a condition by inversion: "had it rained". */
  invertedConditions: RegExp;
  /** Markers of an indirect question. */
  whether: Lemmas;
  /** Markers of what is only aimed at or imagined. */
  unrealMarkers: RegExp;
  /** Whether an auxiliary makes its clause hypothetical: "would". */
  isUnreal(auxiliary: Token): boolean;
  /** Prepositions that credit a source: "according to". */
  accordingTo: Lemmas;
  speech: Lemmas;
  /** "She knows that lemons are sour" takes it as true. */
  factive: Lemmas;
  /** "She began to read" says that she read. "She wanted to read" does not. */
  entailing: Lemmas;
  /** "She refused to read" says that she did not. */
  denying: Lemmas;
  /** "She promised him to leave": she leaves. With other verbs the object does. */
  subjectControl: Lemmas;
  /** Adverbs that pass on what others say ("allegedly"), and those that leave open whether it happens ("perhaps"). */
  hearsay: Lemmas;
  hedges: Lemmas;
  /** For a word that may well be a finite verb, a verb of the same form that the parser cannot mistake. */
  plainVerb(word: string): string | undefined;
  /** The one of those that is in the third person singular of the present. */
  plainPresent: string;
  /** Verbs whose subject says that a clause is false: "deny". */
  disowning: Lemmas;
  /** Words that call a clause false ("a myth"), and those that do when they are negated ("true"). */
  falsehoods: Lemmas;
  truths: Lemmas;
  /** Words that leave a clause in doubt: "doubt", "unlikely". */
  doubting: Lemmas;
  /** Adverbs that do so from the verb above it: "falsely". */
  wrongly: Lemmas;
  /** Where the phrase starts that ends at this token and denies its clause ("at no time"), or -1. */
  negativePhraseStart(tokens: readonly Token[], last: number): number;
  /** The word that says of an infinitive that it has not happened so far ("yet"), or -1. */
  pendingMark?(tree: Tree, verb: number): number;
  /** Words that pair two lists off. */
  respectively: Lemmas;
  /** Whether a word and its conjuncts are one name, or a part of one: "Trinidad and Tobago". */
  isOneName(tree: Tree, first: number): boolean;
  /** What a noun is a portion of, or -1. */
  substanceOf(tree: Tree, noun: number): number;
  /** Whether a finite verb's own mood marks it as someone's words. */
  isQuotative(token: Token): boolean;
  /** "Er lässt das Rad flicken": someone else mends it. */
  causative?: Lemmas;
  /** Whether a verb usually has an object, and so takes that of the next: "she peeled and chopped it". */
  isTransitive?(verb: string): boolean;
}

/** A tree with the grammar of its language. */
export class ClauseTree<Table extends Grammar = Grammar> extends Tree {
  constructor(
    tokens: readonly Token[],
    readonly grammar: Table,
  ) {
    super(tokens);
  }

  tag(word: number): string {
    return this.grammar.tag(this.tokens[word]);
  }

  /** The lemma to look a verb up by. A separable prefix makes another verb of it: "hört … auf" is not "hören". */
  verb(word: number): string {
    const { lemma } = this.tokens[word];
    const particle = this.child(word, 'compound:prt');
    const joined = particle < 0 ? lemma : this.grammar.joinParticle(lemma, this.tokens[particle].lemma);
    return joined.includes(' ') ? lemma : joined;
  }

  /** Some treebanks give a relative clause no label of its own, so its pronoun tells. */
  isRelative(predicate: number): boolean {
    const { tokens, grammar } = this;
    const { deprel } = tokens[predicate];
    if (deprel !== 'acl' || grammar.bareRelatives) return deprel === 'acl:relcl';
    return this.dependents[predicate].some(
      (word) => grammar.isRelativePronoun(tokens[word]) || this.tag(word) === 'WRB' || this.hasRelativePossessive(word),
    );
  }

  hasRelativePossessive(noun: number): boolean {
    return this.dependents[noun].some((word) => this.grammar.isRelativePossessive(this.tokens[word]));
  }
}
