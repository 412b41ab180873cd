/** A log-linear model that ranks candidates by hashed features (Weinberger et al. 2009), trained with AdaGrad. */
import { PackedMatrix } from './packed.js';
import { seededRandom, shuffle } from './random.js';

const { abs, exp, imul, max, sqrt } = Math;

/** Smaller gradients are skipped: they cost time and would fill the table with noise. */
export const MIN_GRADIENT = 0.01;

/** Hashes two integers into one feature. The order matters. The result fits V8's small integers. */
export function mix(a: number, b: number): number {
  const bits = imul(a ^ imul(b + 1, 0x9e3779b1), 0x85ebca6b);
  return (bits ^ (bits >>> 15)) & 0x3fffffff;
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: number[]): number[] {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = max(best, scores[at]);
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    scores[at] = exp(scores[at] - best);
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}

/** For each candidate, the gradient of the log-probability that the choice is among the `correct` ones. */
export function choiceGradients(probabilities: readonly number[], correct: readonly number[]): number[] {
  const mass = correct.reduce((sum, at) => sum + probabilities[at], Number.MIN_VALUE);
  return probabilities.map((probability, at) => (correct.includes(at) ? probability / mass : 0) - probability);
}

export class Ranker {
  /** The number of `weights` is a power of two. */
  constructor(
    protected readonly weights: Int8Array | Float32Array,
    private readonly scale = 1,
  ) {}

  static unpack({ values, scales }: PackedMatrix): Ranker {
    return new Ranker(values, scales[0]);
  }

  /**
   * The sum of the features' weights. Each `key` gives the same features other weights, so a classifier hashes its
   * features once and passes each label's number. Neighbouring keys are neighbours in memory.
   */
  score(features: readonly number[], key = 0): number {
    const { weights } = this;
    const mask = weights.length - 1;
    let sum = 0;
    for (let at = 0; at < features.length; at++) sum += weights[(features[at] + key) & mask];
    return sum * this.scale;
  }
}

export class RankerInTraining extends Ranker {
  private readonly squares: Float32Array;

  constructor(
    bits: number,
    private readonly rate: number,
  ) {
    super(new Float32Array(2 ** bits));
    this.squares = new Float32Array(2 ** bits).fill(1);
  }

  /** Moves `score(features, key)` in the direction of the gradient. */
  update(features: readonly number[], key: number, gradient: number): void {
    if (abs(gradient) < MIN_GRADIENT) return;
    const { weights, squares, rate } = this;
    for (const feature of features) {
      const at = (feature + key) & (weights.length - 1);
      squares[at] += gradient * gradient;
      weights[at] += (rate * gradient) / sqrt(squares[at]);
    }
  }

  /** One byte a weight, for `writeModel` and `Ranker.unpack`. */
  pack(): PackedMatrix {
    return PackedMatrix.pack(Float32Array.from(this.weights), this.weights.length);
  }
}

/** A training example: the candidates, and the positions of those that are right. */
export interface Choice {
  candidates: { features: readonly number[]; key?: number }[];
  correct: number[];
}

export interface RankerOptions {
  /** The table has 2 to this power weights. */
  bits: number;
  epochs: number;
  rate: number;
}

export function trainRanker(choices: readonly Choice[], { bits, epochs, rate }: RankerOptions): RankerInTraining {
  const ranker = new RankerInTraining(bits, rate);
  const random = seededRandom(1);
  const order = [...choices];
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { candidates, correct } of shuffle(order, random)) {
      const probabilities = softmax(candidates.map(({ features, key }) => ranker.score(features, key)));
      choiceGradients(probabilities, correct).forEach((gradient, at) => {
        ranker.update(candidates[at].features, candidates[at].key ?? 0, gradient);
      });
    }
  }
  return ranker;
}
