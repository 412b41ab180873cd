import { ensure, topK } from '../../../src/core/collections.js';
import { Heap, type Matrix } from '../../../src/learn/heap.js';
import { loadVectors } from '../../../src/learn/vectors.js';
import type { Activity, Catalogue } from './catalogue.js';
import { Company } from './company.js';
import type { Episodes } from './episodes.js';

const TOPIC_NOUNS = 20;
/** WordNet has fewer nouns, verbs and noun senses than this, and an unused row costs no memory. */
const MAX_WORDS = 300_000;
/** The row of zeros, for a word past that many. */
const UNKNOWN = 0;
/** The rank of a word that counts half. */
const COMMON_WORDS = 500;

/** Unit vectors for words, and for each activity from its words and the nouns that are peculiar to its episodes. */
export class Topics {
  private readonly source = loadVectors();
  private readonly rows = new Map<string, number>();
  private readonly kernels: Heap['kernels'];
  private readonly words: Matrix;
  private readonly activities: Matrix;
  private used = UNKNOWN + 1;
  /** The rows of each activity's words. */
  readonly verbs: Int32Array;
  readonly objects: Int32Array;

  constructor({ activities }: Catalogue, episodes: Episodes) {
    const { dimensions } = this.source;
    const heap = new Heap(1 + ((MAX_WORDS + activities.length) * dimensions * 4) / 2 ** 20);
    this.kernels = heap.kernels;
    this.words = heap.matrix(MAX_WORDS, dimensions);
    this.activities = heap.matrix(activities.length, dimensions);
    this.verbs = Int32Array.from(activities, ({ verb }) => this.row(verb));
    this.objects = Int32Array.from(activities, ({ object }) => this.row(object));
    const company = new Company(episodes);
    for (const { number } of activities) {
      company.gather(episodes.ofActivity[number]);
      const add = (row: number, weight: number): void =>
        this.kernels.addScaled(this.activities.at(number), this.words.at(row), weight, dimensions);
      add(this.verbs[number], 1);
      add(this.objects[number], 1);
      for (const noun of topK(company.sums.keys, TOPIC_NOUNS, (key) => company.salience(key)))
        add(this.row(episodes.nouns.names[noun]), company.salience(noun));
      this.normalize(this.activities.at(number));
    }
  }

  row(phrase: string): number {
    return this.rows.get(phrase) ?? ensure(this.rows, phrase, () => this.addRow(this.source.ofPhrase(phrase)));
  }

  /** The row of some words together, such as a gloss. The rarer a word, the more it counts. */
  blend(key: string, words: readonly string[]): number {
    const { source } = this;
    return ensure(this.rows, key, () =>
      this.addRow(source.blend(words, (word) => source.row(word) / (source.row(word) + COMMON_WORDS))),
    );
  }

  vectorOf({ number }: Activity): Float32Array {
    return this.activities.row(number);
  }

  ofWords(a: number, b: number): number {
    return this.kernels.dot(this.words.at(a), this.words.at(b), this.words.columns);
  }

  ofActivities(a: Activity, b: Activity): number {
    return this.kernels.dot(this.activities.at(a.number), this.activities.at(b.number), this.words.columns);
  }

  withWord({ number }: Activity, row: number): number {
    return this.kernels.dot(this.activities.at(number), this.words.at(row), this.words.columns);
  }

  private addRow(vector: Float32Array): number {
    if (this.used === MAX_WORDS) return UNKNOWN;
    this.words.row(this.used).set(vector);
    return this.used++;
  }

  private normalize(address: number): void {
    const { columns } = this.words;
    const length = Math.sqrt(this.kernels.dot(address, address, columns)) || 1;
    this.kernels.addScaled(address, address, 1 / length - 1, columns);
  }
}
