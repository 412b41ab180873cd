import type { WordVectors } from '../../learn/vectors.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { normalize, shapeOf } from '../tokens/spelling.js';

/** What a language's parser knows of a word out of context. */
export interface Vocabulary {
  /** Vectors from the corpus. */
  vectors: WordVectors;
  /** The word's row in `vectors`, or -1. */
  vectorRow(form: string): number;
  /** The word itself comes first. Each feature has a learnt vector. */
  features(form: string): string[];
}

/** Brings the components of a unit vector near the size of the learnt ones. */
const VECTOR_SCALE = 4;

/** The word, its shape, its endings and its beginning. */
export function spellingFeatures(form: string): string[] {
  const word = normalize(form);
  const features = [`w${word}`, `h${shapeOf(form)}`];
  for (let length = 1; length <= 4 && length < word.length; length++) features.push(`s${word.slice(-length)}`);
  if (word.length > 3) features.push(`p${word.slice(0, 3)}`);
  return features;
}

export function englishVocabulary(vectors: WordVectors, lexicon: Lexicon): Vocabulary {
  function features(form: string): string[] {
    const word = normalize(form);
    const found = spellingFeatures(form);
    // Treebanks never show "whisk" as a verb, but WordNet knows that it can be one, and how often.
    for (const pos of ['n', 'v', 'a', 'r'] as const) {
      const [lemma] = lexicon.baseForms(word, pos);
      if (lemma === undefined) continue;
      found.push(
        `${pos}${lemma === word ? '=' : '~'}${Math.min(5, Math.floor(Math.log(1 + lexicon.frequency(lemma, pos))))}`,
      );
    }
    return found;
  }
  return { vectors, vectorRow: (form) => vectors.row(normalize(form)), features };
}

/** Adds the word's vector from the corpus, if it has one, to `input` from `offset` on. */
export function addWordVector(vocabulary: Vocabulary, form: string, input: Float32Array, offset: number): void {
  const row = vocabulary.vectorRow(form);
  if (row >= 0) vocabulary.vectors.matrix.addRow(row, input, offset, VECTOR_SCALE);
}
