import { Heap } from '../../learn/heap.js';
import { PackedRows } from '../../learn/packed-rows.js';
import type { Ranker } from '../../learn/ranker.js';
import type { WordVectors } from '../../learn/vectors.js';
import { PARTS_OF_SPEECH, POS_NUMBER } from '../../lexicon/format.js';
import { type Cue, OVERLAP_COUNT, SLOT_COUNT, Slot } from './context.js';
import { type Candidate, type Entry, TRAIT_COUNT } from './inventory.js';
import type { Setting } from './setting.js';

/** Everything that is known when a word's sense is chosen. */
export interface Question {
  pos: Entry['pos'];
  candidates: Candidate[];
  features: number[];
  shape: number[];
  cues: Cue[];
  overlaps: number[];
  gist: Float32Array;
  topic: Float32Array;
}

export function ask(entry: Entry, index: number, { context, topic }: Setting): Question {
  return {
    pos: entry.pos,
    candidates: entry.candidates,
    features: context.features(index),
    shape: context.shape(index),
    cues: context.cues(index),
    overlaps: context.overlaps(index, entry),
    gist: context.gist,
    topic,
  };
}

/** Numbers the synsets that are flagged as having a vector. The others get -1. */
export function meaningRows(flags: ArrayLike<number>): Int32Array {
  const rows = new Int32Array(flags.length);
  for (let synset = 0, used = 0; synset < rows.length; synset++) rows[synset] = flags[synset] === 0 ? -1 : used++;
  return rows;
}

/** The product of a sense's vector, which lies in the space of the word vectors, with another vector. */
export type Likeness = (synset: number, vector: Float32Array) => number;

/** Room for the vectors of words and of senses. */
const HEAP_MEGABYTES = 32;

/** For each part of speech, a weight for each slot, then for each trait, then for each kind of overlap. */
export type Balance = number[][];
export const FIRST_OVERLAP = SLOT_COUNT + TRAIT_COUNT;

export const newBalance = (): Balance => PARTS_OF_SPEECH.map(() => new Array(FIRST_OVERLAP + OVERLAP_COUNT).fill(0));

/** The features of a sense this far behind the best are not looked up: they are the slow part, and seldom save it. */
const BEAM = 5;

/** A sense's score sums its traits, its overlaps, its features' weights and its vector's likeness to the context. */
export class SenseScorer {
  /** The weighted sum of the context's vectors, for the question last scored. */
  readonly surroundings: Float32Array;
  private readonly words: PackedRows;
  private readonly likeness: Likeness;

  /** `likenessIn` is given the heap in which `surroundings` lies. */
  constructor(
    readonly ranker: Ranker,
    readonly vectors: WordVectors,
    likenessIn: (heap: Heap) => Likeness,
  ) {
    const heap = new Heap(HEAP_MEGABYTES);
    this.surroundings = heap.matrix(1, vectors.dimensions).data;
    this.words = new PackedRows(heap, vectors.matrix);
    this.likeness = likenessIn(heap);
  }

  scores({ pos, candidates, features, shape, cues, overlaps, gist, topic }: Question, balance: Balance): number[] {
    const { ranker, surroundings } = this;
    const weights = balance[POS_NUMBER[pos]];
    const gistWeight = weights[Slot.Sentence];
    const topicWeight = weights[Slot.Topic];
    for (let at = 0; at < surroundings.length; at++) surroundings[at] = gistWeight * gist[at] + topicWeight * topic[at];
    for (const { slot, row, weight } of cues) this.words.addRow(row, surroundings, weight * weights[slot]);
    let best = -Infinity;
    const scores = candidates.map(({ synset, traits }, place) => {
      let score = this.likeness(synset, surroundings);
      for (let at = 0; at < TRAIT_COUNT; at++) score += weights[SLOT_COUNT + at] * traits[at];
      for (let at = 0; at < OVERLAP_COUNT; at++)
        score += weights[FIRST_OVERLAP + at] * overlaps[OVERLAP_COUNT * place + at];
      best = Math.max(best, score);
      return score;
    });
    candidates.forEach(({ keys, shapeKeys }, place) => {
      if (scores[place] < best - BEAM) return;
      for (const key of keys) scores[place] += ranker.score(features, key);
      for (const key of shapeKeys) scores[place] += ranker.score(shape, key);
    });
    return scores;
  }
}
