import type { WordVectors } from '../../learn/vectors.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { normalize, shapeOf } from '../tokens/spelling.js';

/** Brings the components of a unit vector near the size of the learnt ones. */
const VECTOR_SCALE = 4;

/** What the parser knows of a word out of context. The word itself comes first. Each feature has a learnt vector. */
export function wordFeatures(form: string, lexicon: Lexicon): string[] {
  const word = normalize(form);
  const features = [`w${word}`, `h${shapeOf(form)}`];
  for (let length = 1; length <= 4 && length < word.length; length++) features.push(`s${word.slice(-length)}`);
  if (word.length > 3) features.push(`p${word.slice(0, 3)}`);
  // Treebanks never show "whisk" as a verb, but WordNet knows that it can be one, and how often.
  for (const pos of ['n', 'v', 'a', 'r'] as const) {
    const [lemma] = lexicon.baseForms(word, pos);
    if (lemma === undefined) continue;
    features.push(
      `${pos}${lemma === word ? '=' : '~'}${Math.min(5, Math.floor(Math.log(1 + lexicon.frequency(lemma, pos))))}`,
    );
  }
  return features;
}

/** Adds the word's vector from the corpus, if it has one, to `input` from `offset` on. */
export function addWordVector(vectors: WordVectors, form: string, input: Float32Array, offset: number): void {
  const row = vectors.row(normalize(form));
  if (row >= 0) vectors.matrix.addRow(row, input, offset, VECTOR_SCALE);
}
