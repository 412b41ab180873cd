import type { WordVectors } from '../../learn/vectors.js';
import type { Token } from '../sentence.js';
import { normalize } from '../tokens/spelling.js';
import { Context, rarity, toUnitLength } from './context.js';
import type { Inventory } from './inventory.js';

/** The sentences on either side that make up a sentence's topic. */
const TOPIC_REACH = 8;

export interface Setting {
  context: Context;
  /** The mean of the title, this sentence and those nearby. */
  topic: Float32Array;
}

/** Reads the sentences of one document. */
export function readSettings(
  sentences: readonly (readonly Token[])[],
  title: string,
  inventory: Inventory,
  vectors: WordVectors,
): Setting[] {
  const { dimensions } = vectors;
  // One allocation serves the whole document, because small typed arrays are slow to make.
  const memory = new Float32Array((2 * sentences.length + 1) * dimensions);
  const vectorAt = (row: number): Float32Array => memory.subarray(row * dimensions, (row + 1) * dimensions);
  const contexts = sentences.map((tokens, at) => new Context(tokens, inventory, vectors, vectorAt(2 * at + 1)));
  const window = vectorAt(0);
  for (const word of normalize(title).match(/\p{L}+/gu) ?? []) {
    const row = vectors.row(word);
    if (row >= 0) vectors.matrix.addRow(row, window, 0, rarity(row));
  }
  const slide = (at: number, sign: number): void => {
    if (at < 0 || at >= contexts.length) return;
    const { gist } = contexts[at];
    for (let column = 0; column < dimensions; column++) window[column] += sign * gist[column];
  };
  for (let at = 0; at < TOPIC_REACH; at++) slide(at, 1);
  return contexts.map((context, at) => {
    slide(at + TOPIC_REACH, 1);
    slide(at - TOPIC_REACH - 1, -1);
    const topic = vectorAt(2 * at + 2);
    topic.set(window);
    toUnitLength(topic);
    return { context, topic };
  });
}
