import { Heap } from '../src/learn/heap.js';
import { PackedMatrix } from '../src/learn/packed.js';
import { seededRandom } from '../src/learn/random.js';

const { exp, floor, sqrt } = Math;

export interface SkipGramOptions {
  dimensions: number;
  window: number;
  /** Gives each position in the window its own context vectors, so that the result encodes syntax (Ling et al. 2015). */
  positional: boolean;
  /** Words commoner than this share of the text are thinned out. */
  threshold: number;
  epochs: number;
}

const NEGATIVES = 4;
const RATE = 0.04;

/** Word numbers in proportion to count^0.75, to draw negative samples from. */
function noiseTable(counts: readonly number[]): Int32Array {
  const total = counts.reduce((sum, count) => sum + count ** 0.75, 0);
  return Int32Array.from(
    counts.flatMap((count, word) => new Array<number>(Math.ceil((count ** 0.75 / total) * 1e6)).fill(word)),
  );
}

/** Centres the vectors and gives each the length 1. */
function standardize(data: Float32Array, dimensions: number): void {
  const mean = new Float64Array(dimensions);
  for (let at = 0; at < data.length; at++) mean[at % dimensions] += (data[at] * dimensions) / data.length;
  for (let start = 0; start < data.length; start += dimensions) {
    const centred = data.subarray(start, start + dimensions).map((value, column) => value - mean[column]);
    const length = Math.hypot(...centred);
    data.set(
      centred.map((value) => value / length),
      start,
    );
  }
}

/** Skip-gram with negative sampling (Mikolov et al. 2013), over passages of word numbers. */
export function skipGram(
  passages: readonly Int32Array[],
  counts: readonly number[],
  options: SkipGramOptions,
): PackedMatrix {
  const { dimensions, window, positional, threshold, epochs } = options;
  const random = seededRandom(1);
  const heap = new Heap(512);
  const { dot, addScaled } = heap.kernels;
  const words = heap.matrix(counts.length, dimensions);
  const contexts = heap.matrix(counts.length * (positional ? 2 * window + 1 : 1), dimensions);
  const change = heap.matrix(1, dimensions);
  words.data.set(words.data.map(() => (random() - 0.5) / dimensions));
  const noise = noiseTable(counts);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const keep = counts.map((count) => sqrt((threshold * total) / count));
  let drawn = 0;

  function learn(word: number, context: number, table: number, rate: number): void {
    for (let sample = 0; sample <= NEGATIVES; sample++) {
      drawn = (drawn + 611_953) % noise.length;
      const target = contexts.at(table + (sample === 0 ? context : noise[drawn]));
      const step = rate * ((sample === 0 ? 1 : 0) - 1 / (1 + exp(-dot(word, target, dimensions))));
      addScaled(change.address, target, step, dimensions);
      addScaled(target, word, step, dimensions);
    }
  }

  for (let step = 0, steps = epochs * passages.length; step < steps; step++) {
    const passage = passages[step % passages.length];
    const rate = RATE * (1.001 - step / steps);
    const kept = positional ? passage : passage.filter((word) => random() < keep[word]);
    for (let at = 0; at < kept.length; at++) {
      // Positions must stay true, so there only the centre word is thinned out.
      if (positional && random() >= keep[kept[at]]) continue;
      const reach = positional ? window : 1 + floor(random() * window);
      for (let other = Math.max(0, at - reach); other <= at + reach && other < kept.length; other++) {
        if (other === at) continue;
        change.data.fill(0);
        learn(words.at(kept[at]), kept[other], positional ? (other - at + window) * counts.length : 0, rate);
        addScaled(words.at(kept[at]), change.address, 1, dimensions);
      }
    }
  }
  standardize(words.data, dimensions);
  return PackedMatrix.pack(words.data, dimensions);
}
