// Trains a `NameChooser` as a semi-Markov conditional random field.
import { type Candidate, NAME_TYPES, placeKey } from '../../src/language/names/candidates.js';
import { writeModel } from '../../src/learn/packed.js';
import { seededRandom, shuffle } from '../../src/learn/random.js';
import { type Ranker, RankerInTraining, type RankerOptions } from '../../src/learn/ranker.js';
import type { Name } from './name-corpora.js';

/** A word has many features, much alike, which would otherwise drown its context. */
const WORD_RATE = 0.3;

interface Example {
  length: number;
  candidates: Candidate[];
  /** For each candidate its true type, or -1. */
  types: number[];
}

export function exampleOf(length: number, found: readonly Candidate[], names: readonly Name[]): Example {
  const same = (a: Candidate, b: Name): boolean => a.start === b.start && a.end === b.end;
  // Nothing is learnt from the pieces of a name that is no candidate itself.
  const lost = names.filter((name) => !found.some((candidate) => same(candidate, name)));
  const candidates = found.filter(({ start, end }) => !lost.some((name) => start < name.end && name.start < end));
  const types = candidates.map((candidate) => {
    const name = names.find((other) => same(candidate, other));
    return name ? NAME_TYPES.indexOf(name.type) : -1;
  });
  return { length, candidates, types };
}

/** For each position, the total weight of the ways to tag everything before it, and everything from it on. */
function partitions({ length, candidates }: Example, weights: readonly number[]): [Float64Array, Float64Array] {
  const before = new Float64Array(length + 1).fill(1);
  const after = new Float64Array(length + 1).fill(1);
  candidates.forEach(({ start, end }, at) => {
    before.fill(before[end] + before[start] * weights[at], end);
  });
  for (const [at, { start, end }] of [...candidates.entries()].sort(([, a], [, b]) => b.start - a.start))
    after.fill(after[start] + after[end] * weights[at], 0, start + 1);
  return [before, after];
}

function score(ranker: Ranker, { features, words }: Candidate, type: number): number {
  let sum = ranker.score(features, type);
  for (const { word, place } of words) sum += ranker.score(word.features, placeKey(place, type));
  return sum;
}

function learn(ranker: RankerInTraining, example: Example): void {
  const weights = example.candidates.map((candidate) =>
    NAME_TYPES.map((_, type) => Math.exp(score(ranker, candidate, type))),
  );
  const [before, after] = partitions(
    example,
    weights.map((row) => row.reduce((sum, weight) => sum + weight)),
  );
  example.candidates.forEach(({ start, end, features, words }, at) => {
    weights[at].forEach((weight, type) => {
      const gradient = Number(example.types[at] === type) - (before[start] * weight * after[end]) / after[0];
      ranker.update(features, type, gradient);
      for (const { word, place } of words) ranker.update(word.features, placeKey(place, type), gradient * WORD_RATE);
    });
  });
}

export function trainNames(path: string, examples: readonly Example[], { bits, epochs, rate }: RankerOptions): void {
  const ranker = new RankerInTraining(bits, rate);
  const random = seededRandom(1);
  const order = examples.filter(({ candidates }) => candidates.length > 0);
  for (let epoch = 0; epoch < epochs; epoch++) for (const example of shuffle(order, random)) learn(ranker, example);
  writeModel(path, { header: {}, matrices: { weights: ranker.pack() } });
}
