/** A vector for every sense, from the words of its gloss and of its neighbours' glosses in WordNet's graph. */
import { rarity, toUnitLength } from '../../src/language/senses/context.js';
import { singularOf } from '../../src/language/senses/inventory.js';
import { meaningRows } from '../../src/language/senses/scorer.js';
import type { WordVectors } from '../../src/learn/vectors.js';
import { PARTS_OF_SPEECH } from '../../src/lexicon/format.js';
import type { Lexicon, Pointer } from '../../src/lexicon/lexicon.js';

/** Vectors for senses in the space of the word vectors. */
export interface Meanings {
  rows: Int32Array;
  values: Float32Array;
  scales: Float32Array;
}

const LEMMA_WEIGHT = 2;
const EXAMPLE_WEIGHT = 0.6;
const SMOOTHING_ROUNDS = 2;
/** How much the neighbours along each pointer say together, beside the synset's own gloss. */
const NEIGHBOURS: readonly [Pointer, number][] = [
  ['hypernym', 0.7],
  ['instanceOf', 0.7],
  ['hyponym', 0.7],
  ['similar', 0.7],
  ['derivation', 0.5],
  ['pertainym', 0.7],
  ['attribute', 0.4],
  ['antonym', 0.3],
  ['seeAlso', 0.3],
  ['verbGroup', 0.3],
  ['entails', 0.3],
  ['partHolonym', 0.4],
  ['partMeronym', 0.3],
  ['memberHolonym', 0.2],
  ['substanceHolonym', 0.2],
  ['substanceMeronym', 0.2],
  ['topicDomain', 0.5],
  ['topicMember', 0.3],
];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

function ownVectors(lexicon: Lexicon, vectors: WordVectors): Float32Array[] {
  return Array.from({ length: lexicon.size }, (_, synset) => {
    const vector = new Float32Array(vectors.dimensions);
    const add = (words: string[], weight: number): void => {
      for (const row of words.map((word) => vectors.row(word))) {
        if (row >= 0) vectors.matrix.addRow(row, vector, 0, weight * rarity(row));
      }
    };
    const lemmas = lexicon.lemmas(synset);
    // An ambiguous lemma says little about any one of its senses.
    for (const lemma of lemmas) {
      const words = wordsOf(lemma);
      const senses = PARTS_OF_SPEECH.reduce((sum, pos) => sum + lexicon.senses(lemma, pos).length, 0);
      add(words, LEMMA_WEIGHT / senses / words.length);
    }
    const isOther = (word: string): boolean =>
      !lemmas.some((lemma) => word.startsWith(lemma) && word.length <= lemma.length + 'ing'.length);
    add(wordsOf(lexicon.gloss(synset)).filter(isOther), 1);
    const examples = lexicon.examples(synset);
    add(examples.flatMap(wordsOf).filter(isOther), EXAMPLE_WEIGHT / Math.sqrt(examples.length));
    toUnitLength(vector);
    return vector;
  });
}

export function addScaled(to: Float32Array, from: Float32Array, weight: number): void {
  for (let at = 0; at < to.length; at++) to[at] += weight * from[at];
}

/** Takes out what all the glosses of a part of speech have in common: the manner of a dictionary. */
function center(all: Float32Array[], lexicon: Lexicon): void {
  for (const pos of PARTS_OF_SPEECH) {
    const own = [...lexicon.synsets(pos)].map((synset) => all[synset]);
    const mean = new Float32Array(own[0].length);
    for (const vector of own) addScaled(mean, vector, 1 / own.length);
    for (const vector of own) {
      addScaled(vector, mean, -1);
      toUnitLength(vector);
    }
  }
}

/** Flags the synsets that a word may mean beside others. Only these need a vector. */
function contested(lexicon: Lexicon): Uint8Array {
  const flags = new Uint8Array(lexicon.size);
  for (const pos of PARTS_OF_SPEECH) {
    for (const lemma of lexicon.entries(pos)) {
      const singular = pos === 'n' && !lemma.includes(' ') ? singularOf(lemma, lexicon) : undefined;
      const rivals = [...lexicon.senses(lemma, pos), ...lexicon.senses(singular ?? '', pos)];
      if (rivals.length > 1) for (const synset of rivals) flags[synset] = 1;
    }
  }
  return flags;
}

export function glossVectors(lexicon: Lexicon, vectors: WordVectors): Meanings {
  const own = ownVectors(lexicon, vectors);
  let smoothed = own;
  for (let round = 0; round < SMOOTHING_ROUNDS; round++) {
    const previous = smoothed;
    smoothed = own.map((start, synset) => {
      const vector = start.slice();
      for (const [pointer, weight] of NEIGHBOURS) {
        const neighbours = lexicon.related(synset, pointer);
        for (const other of neighbours) addScaled(vector, previous[other], weight / neighbours.length ** 0.75);
      }
      toUnitLength(vector);
      return vector;
    });
  }
  center(smoothed, lexicon);
  const rows = meaningRows(contested(lexicon));
  const count = rows.filter((row) => row >= 0).length;
  const values = new Float32Array(count * vectors.dimensions);
  rows.forEach((row, synset) => {
    if (row >= 0) values.set(smoothed[synset], row * vectors.dimensions);
  });
  return { rows, values, scales: new Float32Array(count).fill(1) };
}
