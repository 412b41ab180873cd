import { ensure } from '../core/collections.js';
import { packagePath } from '../core/paths.js';
import { type PackedMatrix, readModel, writeModel } from './packed.js';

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
