// How alike two words are, in text and in WordNet.
import { loadVectors } from '../../learn/vectors.js';
import { objectName } from '../../lexicon/activity-phrase.js';
import type { Lexicon } from '../../lexicon/lexicon.js';

const SYNONYM_LIKENESS = 0.85;
/** A word of the gloss counts as a synonym if it is this close in text. */
const MIN_DEFINING = 0.5;
/** Of a word that is asked about, and of one that the KB has. A verb's senses are many, and finely cut. */
const SENSES = { v: 8, n: 2, known: 2 };

/** How close two words are in text. */
export function closeness(a: string, b: string): number {
  const vectors = loadVectors();
  return a === b ? 1 : vectors.cosine(vectors.headRow(a), vectors.headRow(b));
}

/** The words whose usual senses include one of this word's, or the next more general. */
export function kinOf(lexicon: Lexicon, word: string, pos: 'n' | 'v'): Set<string> {
  const synsets = lexicon
    .senses(word, pos)
    .slice(0, SENSES[pos])
    .flatMap((sense) => [sense, ...lexicon.related(sense, 'hypernym')]);
  const lemmas = synsets.flatMap((synset) =>
    lexicon.lemmas(synset).filter((lemma) => lexicon.senses(lemma, pos).slice(0, SENSES.known).includes(synset)),
  );
  return new Set(pos === 'n' ? lemmas.map((lemma) => objectName(lexicon, lemma)) : lemmas);
}

/** Gives the likeness of other words to one word, from 0 to 1. */
export function likenessTo(lexicon: Lexicon, word: string, pos: 'n' | 'v'): (other: string) => number {
  const kin = kinOf(lexicon, word, pos);
  // A peak is "the top of something (usually a mountain or hill)".
  const defining = new Set(lexicon.senses(word, pos).flatMap((sense) => lexicon.gloss(sense).split(/\W+/)));
  return (other) => {
    const close = closeness(word, other);
    return kin.has(other) || (close >= MIN_DEFINING && defining.has(other)) ? Math.max(close, SYNONYM_LIKENESS) : close;
  };
}
