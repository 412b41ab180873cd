import type { Ranker } from '../../learn/ranker.js';
import type { WordVectors } from '../../learn/vectors.js';
import { PARTS_OF_SPEECH, POS_NUMBER } from '../../lexicon/format.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { type Cue, type Setting, SLOT_COUNT, Slot } from './context.js';
import { type Candidate, type Entry, TRAIT_COUNT } from './inventory.js';

/** Everything that is known when a word's sense is chosen. */
export interface Question {
  pos: Entry['pos'];
  candidates: Candidate[];
  features: number[];
  shape: number[];
  cues: Cue[];
  gist: Float32Array;
  topic: Float32Array;
}

export function ask({ pos, candidates }: Entry, index: number, { context, topic }: Setting): Question {
  const { gist } = context;
  return {
    pos,
    candidates,
    features: context.features(index),
    shape: context.shape(index),
    cues: context.cues(index),
    gist,
    topic,
  };
}

/** For each synset its row among the sense vectors, or -1. Only a synset that has rivals needs one. */
export function meaningRows(lexicon: Lexicon): Int32Array {
  const { senseStarts, senseSynset } = lexicon.tables;
  const rows = new Int32Array(lexicon.size).fill(-1);
  let used = 0;
  for (let entry = 0; entry + 1 < senseStarts.length; entry++) {
    if (senseStarts[entry + 1] - senseStarts[entry] < 2) continue;
    for (let sense = senseStarts[entry]; sense < senseStarts[entry + 1]; sense++) {
      if (rows[senseSynset[sense]] < 0) rows[senseSynset[sense]] = used++;
    }
  }
  return rows;
}

/** Vectors for senses in the space of the word vectors. */
export interface Meanings {
  rows: Int32Array;
  values: Int8Array | Float32Array;
  scales: Float32Array;
}

/** For each part of speech, a weight for each slot and then one for each trait. */
export type Balance = number[][];

export const newBalance = (): Balance => PARTS_OF_SPEECH.map(() => new Array(SLOT_COUNT + TRAIT_COUNT).fill(0));

/** A sense's score sums its traits, its features' weights and its vector's likeness to the context. */
export class SenseScorer {
  /** The weighted sum of the context's vectors, for the question last scored. */
  readonly surroundings: Float32Array;

  constructor(
    readonly ranker: Ranker,
    readonly meanings: Meanings,
    readonly vectors: WordVectors,
  ) {
    this.surroundings = new Float32Array(vectors.dimensions);
  }

  scores({ pos, candidates, features, shape, cues, gist, topic }: Question, balance: Balance): number[] {
    const { ranker, surroundings } = this;
    const weights = balance[POS_NUMBER[pos]];
    const gistWeight = weights[Slot.Sentence];
    const topicWeight = weights[Slot.Topic];
    for (let at = 0; at < surroundings.length; at++) surroundings[at] = gistWeight * gist[at] + topicWeight * topic[at];
    for (const { slot, row, weight } of cues) this.vectors.matrix.addRow(row, surroundings, 0, weight * weights[slot]);
    const scores: number[] = [];
    for (const { synset, keys, shapeKeys, traits } of candidates) {
      let score = this.likeness(synset);
      for (let at = 0; at < traits.length; at++) score += weights[SLOT_COUNT + at] * traits[at];
      for (const key of keys) score += ranker.score(features, key);
      for (const key of shapeKeys) score += ranker.score(shape, key);
      scores.push(score);
    }
    return scores;
  }

  private likeness(synset: number): number {
    const { surroundings } = this;
    const { rows, values, scales } = this.meanings;
    const start = rows[synset] * surroundings.length;
    let sum = 0;
    for (let at = 0; at < surroundings.length; at++) sum += values[start + at] * surroundings[at];
    return sum * scales[rows[synset]];
  }
}
