import type { Span } from '../core/document.js';

/** A WordNet synset, by its number in the lexicon, with the probability that it is the one meant. */
export interface WeightedSense {
  synset: number;
  probability: number;
}

/** A word in its Universal Dependencies tree. */
export interface Token extends Span {
  /** In plain spelling: "fish" for "ﬁsh", "applies" for "ap- plies". The span has it as written. */
  form: string;
  /** Lower case, except for proper nouns, "I" and German nouns. */
  lemma: string;
  upos: string;
  /** The Penn Treebank tag, which carries number and tense. In German, the STTS tag. */
  xpos: string;
  /** German only: the morphological features, as in CoNLL-U: `Case=Acc|Gender=Masc|Number=Sing`. */
  feats?: string;
  /** The index of the head within the sentence, from 0, or -1 for the root. */
  head: number;
  /** With its subtype: `nsubj:pass`, `compound:prt`. */
  deprel: string;
  /** A BIO tag over PER, ORG, LOC and TIME. */
  ner: string;
  /** The WordNet entry that this word heads, such as "ice cream" or "give up". Empty if it heads none. */
  entry: string;
  /** The likeliest senses of `entry`, best first. */
  senses: readonly WeightedSense[];
}

export interface Sentence extends Span {
  tokens: Token[];
}

const NO_SENSES: readonly WeightedSense[] = Object.freeze([]);

/** A token that no stage has annotated yet. */
export function makeToken(form: string, start: number, end: number): Token {
  return {
    form,
    start,
    end,
    lemma: '',
    upos: '',
    xpos: '',
    head: -1,
    deprel: '',
    ner: 'O',
    entry: '',
    senses: NO_SENSES,
  };
}

/** For each token, the indices of its dependents from left to right. */
export function dependentsOf(tokens: readonly Token[]): number[][] {
  const dependents = tokens.map((): number[] => []);
  tokens.forEach((token, index) => {
    if (token.head >= 0) dependents[token.head].push(index);
  });
  return dependents;
}

export const isPunctuation = ({ upos, deprel }: Token): boolean => upos === 'PUNCT' && deprel === 'punct';

export const rootOf = ({ tokens }: { tokens: readonly Token[] }): number => tokens.findIndex(({ head }) => head < 0);
