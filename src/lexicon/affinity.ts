/** Words and senses as vectors, which are close when they are used about the same things. */
import { ensure } from '../core/collections.js';
import { loadVectors } from '../learn/vectors.js';
import { perLexicon } from './categories.js';
import type { Lexicon } from './lexicon.js';

/** A word of this rank by frequency counts half (Arora, Liang and Ma 2017). */
const HALF_WEIGHT_RANK = 600;
const MAX_KEPT = 200_000;

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** From 0 for "the" to 1 for a rare word. */
export function informativeness(word: string): number {
  const rank = loadVectors().row(word);
  return rank < 0 ? 1 : rank / (rank + HALF_WEIGHT_RANK);
}

export const vectorOfWords = (words: readonly string[]): Float32Array => loadVectors().blend(words, informativeness);

const ofNames = new Map<string, Float32Array>();

export function vectorOfName(name: string): Float32Array {
  if (ofNames.size > MAX_KEPT) ofNames.clear();
  return ensure(ofNames, name, () => vectorOfWords(name.split(' ')));
}

/** The words that WordNet uses of a sense: its gloss, its lemmas, and those of its class. */
export function describingWords(lexicon: Lexicon, synset: number): string[] {
  const names = [synset, ...lexicon.related(synset, 'hypernym')].flatMap((kind) => lexicon.lemmas(kind));
  return wordsIn(`${lexicon.gloss(synset)} ${names.join(' ')}`);
}

const ofSenses = perLexicon(() => new Map<number, Float32Array>());

export function vectorOfSense(lexicon: Lexicon, synset: number): Float32Array {
  return ensure(ofSenses(lexicon), synset, () => vectorOfWords(describingWords(lexicon, synset)));
}
