import { ensure } from '../core/collections.js';
import { packagePath } from '../core/paths.js';
import { type PackedMatrix, readModel, writeModel } from './packed.js';

/** What the other words of a compound count for beside its head. A squad room is not just a room. */
const MODIFIER_WEIGHT = 0.7;

/** Unit-length vectors for lower-case word forms, commonest word first. */
export class WordVectors {
  readonly dimensions: number;
  private readonly rows = new Map<string, number>();

  constructor(
    readonly words: readonly string[],
    readonly matrix: PackedMatrix,
  ) {
    this.dimensions = matrix.columns;
    for (const word of words) this.rows.set(word, this.rows.size);
  }

  static read(path: string): WordVectors {
    const { header, matrices } = readModel<string[]>(path);
    return new WordVectors(header, matrices.vectors);
  }

  write(path: string): void {
    writeModel(path, { header: this.words, matrices: { vectors: this.matrix } });
  }

  /** The word's row, which is also its rank by frequency, or -1. */
  row(word: string): number {
    return this.rows.get(word) ?? -1;
  }

  /** The row of a compound's last word, which is its head. */
  headRow(compound: string): number {
    return this.row(compound.slice(compound.lastIndexOf(' ') + 1));
  }

  /** The unit vector of some words together. It is all zeros if none of them is known. */
  blend(words: readonly string[], weightOf: (word: string) => number): Float32Array {
    const sum = new Float32Array(this.dimensions);
    for (const word of words) if (this.row(word) >= 0) this.matrix.addRow(this.row(word), sum, 0, weightOf(word));
    let squares = 0;
    for (let at = 0; at < sum.length; at++) squares += sum[at] ** 2;
    const scale = 1 / (Math.sqrt(squares) || 1);
    for (let at = 0; at < sum.length; at++) sum[at] *= scale;
    return sum;
  }

  /** The vector of a word, or of a compound whose head is known. */
  ofPhrase(phrase: string): Float32Array {
    const words = this.headRow(phrase) < 0 ? [] : phrase.split(' ');
    return this.blend(words, (word) => (word === words.at(-1) ? 1 : MODIFIER_WEIGHT));
  }

  /** The cosine of two rows, or 0 if either is -1. */
  cosine(a: number, b: number): number {
    if (a < 0 || b < 0) return 0;
    const { values, scales, columns } = this.matrix;
    let sum = 0;
    for (let left = a * columns, right = b * columns, end = left + columns; left < end; )
      sum += values[left++] * values[right++];
    return sum * scales[a] * scales[b];
  }
}

export const TOPICAL_VECTORS = packagePath('kb', 'models', 'vectors.bin');

const loaded = new Map<string, WordVectors>();

/** Reads a file once. By default, the vectors in which words are close when they are used about the same things. */
export function loadVectors(path = TOPICAL_VECTORS): WordVectors {
  return ensure(loaded, path, () => WordVectors.read(path));
}
