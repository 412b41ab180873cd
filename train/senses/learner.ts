import { OVERLAP_COUNT, SLOT_COUNT, Slot } from '../../src/language/senses/context.js';
import {
  type Balance,
  FIRST_OVERLAP,
  type Likeness,
  newBalance,
  SenseScorer,
} from '../../src/language/senses/scorer.js';
import { choiceGradients, MIN_GRADIENT, RankerInTraining, softmax } from '../../src/learn/ranker.js';
import type { WordVectors } from '../../src/learn/vectors.js';
import { POS_NUMBER } from '../../src/lexicon/format.js';
import { addScaled, type Meanings } from './gloss-vectors.js';
import type { Lesson } from './lessons.js';

const { abs, sqrt } = Math;

const TABLE_BITS = 22;
const FEATURE_RATE = 0.028;
const MEANING_RATE = 0.002;
const BALANCE_RATE = 0.15;

/**
 * One kind of training text. Each has a balance of its own: dictionary examples pay no heed to how common a sense
 * is, and share their very words with its vector, and neither habit may pass to the tagging of running text.
 */
export class Source {
  readonly balance: Balance = newBalance();
  readonly squares: Balance = newBalance();

  constructor(
    readonly lessons: Lesson[],
    readonly weight: number,
  ) {}
}

function dot(a: Float32Array, b: ArrayLike<number>, start = 0): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[start + at];
  return sum;
}

/** Stochastic gradient ascent on all the parts of a sense's score at once. */
export class SenseLearner {
  readonly ranker = new RankerInTraining(TABLE_BITS, FEATURE_RATE);
  readonly scorer: SenseScorer;
  private readonly meaningSquares: Float32Array;
  private readonly pull: Float32Array;

  constructor(
    readonly meanings: Meanings,
    vectors: WordVectors,
  ) {
    const { rows, values, scales } = meanings;
    const likeness: Likeness = (synset, vector) =>
      dot(vector, values, rows[synset] * vector.length) * scales[rows[synset]];
    this.scorer = new SenseScorer(this.ranker, vectors, () => likeness);
    this.meaningSquares = new Float32Array(meanings.scales.length).fill(1);
    this.pull = new Float32Array(vectors.dimensions);
  }

  learn({ question, correct }: Lesson, source: Source): void {
    const { ranker, scorer, pull, meanings, meaningSquares } = this;
    const { candidates, features, shape, cues, overlaps } = question;
    const gradients = choiceGradients(softmax(scorer.scores(question, source.balance)), correct);
    const change = new Array<number>(source.balance[0].length).fill(0);
    pull.fill(0);
    candidates.forEach(({ synset, keys, shapeKeys, traits }, at) => {
      const gradient = source.weight * gradients[at];
      for (let trait = 0; trait < traits.length; trait++) change[SLOT_COUNT + trait] += gradient * traits[trait];
      for (let kind = 0; kind < OVERLAP_COUNT; kind++)
        change[FIRST_OVERLAP + kind] += gradient * overlaps[OVERLAP_COUNT * at + kind];
      if (abs(gradient) < MIN_GRADIENT) return;
      for (const key of keys) ranker.update(features, key, gradient);
      for (const key of shapeKeys) ranker.update(shape, key, gradient);
      const row = meanings.rows[synset];
      const meaning = meanings.values.subarray(row * pull.length, (row + 1) * pull.length);
      addScaled(pull, meaning, gradient);
      meaningSquares[row] += gradient * gradient;
      addScaled(meaning, scorer.surroundings, (MEANING_RATE * gradient) / sqrt(meaningSquares[row]));
    });
    const { values, scales } = scorer.vectors.matrix;
    change[Slot.Sentence] = dot(pull, question.gist);
    change[Slot.Topic] = dot(pull, question.topic);
    for (const { slot, row, weight } of cues)
      change[slot] += weight * scales[row] * dot(pull, values, row * pull.length);
    const weights = source.balance[POS_NUMBER[question.pos]];
    const squares = source.squares[POS_NUMBER[question.pos]];
    change.forEach((gradient, at) => {
      squares[at] += gradient * gradient;
      weights[at] += (BALANCE_RATE * gradient) / sqrt(1 + squares[at]);
    });
  }
}
