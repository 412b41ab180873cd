/** Vectors for what a stretch of text is about. */

import { packagePath } from '../core/paths.js';
import type { Language } from '../language/languages.js';
import { rarity, toUnitLength } from '../language/senses/context.js';
import { loadVectors, WordVectors } from '../learn/vectors.js';
import { termOf, WORD } from '../store/text-terms.js';

export const GERMAN_VECTORS = packagePath('kb', 'models', 'topic-vectors-de.bin');
export const DIMENSIONS = 100;

/** The ranks of the words whose mean is what all text has in common. */
const COMMON_RANKS = { from: 100, to: 10_000 };

export type Vector = Float32Array;

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += a[at] * b[at];
  return sum;
}

export function addTo(sum: Vector, part: Vector, weight = 1): Vector {
  for (let at = 0; at < DIMENSIONS; at++) sum[at] += weight * part[at];
  return sum;
}

export function sumOf(vectors: readonly Vector[]): Vector {
  return vectors.reduce((sum, vector) => addTo(sum, vector), new Float32Array(DIMENSIONS));
}

/** Scales a vector in place. */
export function unit(vector: Vector): Vector {
  toUnitLength(vector);
  return vector;
}

/** Weighted means of word vectors, less their common part (Arora et al. 2017). */
export class Space {
  private readonly common = new Float32Array(DIMENSIONS);

  constructor(
    readonly lang: Language,
    private readonly vectors: WordVectors,
    private readonly keyOf: (word: string) => string,
  ) {
    let total = 0;
    for (let row = COMMON_RANKS.from; row < Math.min(COMMON_RANKS.to, vectors.words.length); row++) {
      vectors.matrix.addRow(row, this.common, 0, 1 - rarity(row));
      total += 1 - rarity(row);
    }
    for (let at = 0; at < DIMENSIONS; at++) this.common[at] /= total;
  }

  /** A word's rank by frequency in general text, or -1 if it is rare. */
  rank(word: string): number {
    return this.vectors.row(this.keyOf(word));
  }

  /** A unit vector, or zeros if no word is known. */
  embed(words: readonly string[], weights?: readonly number[]): Vector {
    const vector = new Float32Array(DIMENSIONS);
    let total = 0;
    words.forEach((word, at) => {
      const row = this.rank(word);
      if (row < 0) return;
      const weight = rarity(row) * (weights?.[at] ?? 1);
      this.vectors.matrix.addRow(row, vector, 0, weight);
      total += weight;
    });
    return unit(addTo(vector, this.common, -total));
  }

  /** The vector of a text's content words, but those with one of the terms in `skipped`. */
  embedText(text: string, skipped: readonly string[] = []): Vector {
    const isContent = (word: string): boolean => {
      const term = termOf[this.lang](word);
      return term !== '' && !skipped.includes(term);
    };
    return this.embed((text.match(WORD) ?? []).filter(isContent));
  }
}

const spaces: Partial<Record<Language, Space>> = {};

/** German has less text to learn from and more endings, so its vectors are those of stems. */
export function spaceOf(lang: Language): Space {
  spaces[lang] ??=
    lang === 'en'
      ? new Space(lang, loadVectors(), (word) => word.toLowerCase())
      : new Space(lang, WordVectors.read(GERMAN_VECTORS), termOf.de);
  return spaces[lang];
}
