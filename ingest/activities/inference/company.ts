// The nouns that an activity, or its object, is mentioned with: climbers and ropes for a mountain.
import { loadVectors } from '../../../src/learn/vectors.js';
import type { Activity, Catalogue } from './catalogue.js';
import { type Episodes, thinned } from './episodes.js';
import { best, ensure, lift, Sums } from './tables.js';

const MAX_EPISODES = 2000;
/** An episode with more nouns than this is loose, and each of them counts for less. */
const TIGHT = 8;
const TOPIC_NOUNS = 20;

const closeness = (nouns: number): number => Math.sqrt(TIGHT / Math.max(TIGHT, nouns));

/** The nouns of some episodes. `gather` replaces them. */
export class Company {
  readonly sums: Sums;
  private readonly shares: Float64Array;

  constructor(private readonly episodes: Episodes) {
    this.sums = new Sums(episodes.nouns.names.length);
    const shares = new Float64Array(episodes.nouns.names.length);
    let total = 0;
    for (const { nouns } of episodes.all) {
      const weight = closeness(nouns.length) * nouns.length;
      for (const noun of nouns) shares[noun] += weight;
      total += weight * nouns.length;
    }
    this.shares = shares.map((share) => share / total);
  }

  gather(places: readonly number[]): void {
    this.sums.clear();
    for (const place of thinned(places, MAX_EPISODES)) {
      const { nouns, source } = this.episodes.all[place];
      const weight = closeness(nouns.length);
      for (const noun of nouns) this.sums.add(noun, weight, place, source);
    }
  }

  count(noun: number): number {
    return noun < 0 ? 0 : this.sums.values[noun];
  }

  lift(noun: number): number {
    return noun < 0 ? 0 : lift(this.sums.values[noun], this.sums.total * this.shares[noun], 1);
  }

  /** High for a noun that is both frequent here and peculiar to here. */
  salience(noun: number): number {
    return Math.sqrt(this.sums.values[noun]) * this.lift(noun);
  }
}

/** A unit vector for each activity, from its words and the nouns that are peculiar to its episodes. */
export class Topics {
  private readonly words = loadVectors();
  private readonly rows = new Map<string, number>();
  private readonly vectors: Float32Array;

  constructor({ activities }: Catalogue, episodes: Episodes) {
    const { dimensions, matrix } = this.words;
    const company = new Company(episodes);
    this.vectors = new Float32Array(activities.length * dimensions);
    for (const { number, verb, object } of activities) {
      company.gather(episodes.ofActivity[number]);
      const vector = this.vectors.subarray(number * dimensions, (number + 1) * dimensions);
      const add = (word: string, weight: number): void => {
        if (this.row(word) >= 0) matrix.addRow(this.row(word), vector, 0, weight);
      };
      add(verb, 1);
      add(object, 1);
      for (const noun of best(company.sums.keys, TOPIC_NOUNS, (key) => company.salience(key)))
        add(episodes.nouns.names[noun], company.salience(noun));
      const length = Math.hypot(...vector) || 1;
      vector.set(vector.map((value) => value / length));
    }
  }

  row(word: string): number {
    return ensure(this.rows, word, () => this.words.headRow(word));
  }

  ofWords(a: string, b: string): number {
    return this.words.cosine(this.row(a), this.row(b));
  }

  ofActivities(a: Activity, b: Activity): number {
    return this.dot(a, this.vectors, b.number);
  }

  withWord(activity: Activity, row: number): number {
    const { values, scales } = this.words.matrix;
    return row < 0 ? 0 : this.dot(activity, values, row) * scales[row];
  }

  private dot({ number }: Activity, values: Float32Array | Int8Array, row: number): number {
    const {
      vectors,
      words: { dimensions },
    } = this;
    let sum = 0;
    for (let at = 0; at < dimensions; at++) sum += vectors[number * dimensions + at] * values[row * dimensions + at];
    return sum;
  }
}
