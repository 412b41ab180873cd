// A conditional random field that picks some stretches out of a sequence, by hashed features.
import { Chain, EDGE, type Transition } from './crf.js';
import { seededRandom, shuffle } from './random.js';
import { type Ranker, RankerInTraining, type RankerOptions } from './ranker.js';

/** The features that count when a position is picked, when it opens a stretch and when it closes one. */
export interface Position {
  inside: number[];
  opening: number[];
  closing: number[];
}

export interface Selection {
  picked: boolean[];
  logProbability: number;
}

/** "Outside" is two labels, so that a second stretch has its own cost and picking nothing is impossible. */
const [BEFORE, BEGIN, INSIDE, END, SINGLE, AFTER] = [0, 1, 2, 3, 4, 5];
const LABELS = 6;

const FOLLOWERS: [from: number, to: number[]][] = [
  [EDGE, [BEFORE, BEGIN, SINGLE]],
  [BEFORE, [BEFORE, BEGIN, SINGLE]],
  [BEGIN, [INSIDE, END]],
  [INSIDE, [INSIDE, END]],
  [END, [AFTER, EDGE]],
  [SINGLE, [AFTER, EDGE]],
  [AFTER, [AFTER, BEGIN, SINGLE, EDGE]],
];
const TRANSITIONS = FOLLOWERS.flatMap(([from, followers]) => followers.map((to): Transition => ({ from, to })));

/** A transition's weight is that of the feature with its number. */
const chainOf = (weights: Ranker): Chain =>
  new Chain(
    LABELS,
    TRANSITIONS,
    TRANSITIONS.map((_, index) => weights.score([index])),
  );

function emissionsOf(weights: Ranker, positions: readonly Position[]): number[] {
  const emissions: number[] = [];
  for (const position of positions) {
    const inside = weights.score(position.inside);
    const opening = weights.score(position.opening);
    const closing = weights.score(position.closing);
    emissions.push(0, inside + opening, inside, inside + closing, inside + opening + closing, 0);
  }
  return emissions;
}

export class SpanField {
  private readonly chain: Chain;

  constructor(private readonly weights: Ranker) {
    this.chain = chainOf(weights);
  }

  /** Up to `count` selections whose log-probability is within `margin` of the best, best first. */
  select(positions: readonly Position[], count: number, margin?: number): Selection[] {
    if (positions.length === 0) return [{ picked: [], logProbability: 0 }];
    const emissions = emissionsOf(this.weights, positions);
    const logPartition = this.chain.logPartition(emissions);
    return this.chain.best(emissions, count, margin).map(({ labels, score }) => ({
      picked: labels.map((label) => label !== BEFORE && label !== AFTER),
      logProbability: score - logPartition,
    }));
  }
}

/** At least one position is picked. */
export interface SpanExample {
  positions: readonly Position[];
  picked: readonly boolean[];
}

function labelsOf(picked: readonly boolean[]): number[] {
  const first = picked.indexOf(true);
  return picked.map((isPicked, at) => {
    if (!isPicked) return at < first ? BEFORE : AFTER;
    if (picked[at - 1]) return picked[at + 1] ? INSIDE : END;
    return picked[at + 1] ? BEGIN : SINGLE;
  });
}

class DecayingRanker extends RankerInTraining {
  /** The step of an L2 penalty. */
  decay(share: number): void {
    for (let at = 0; at < this.weights.length; at++) this.weights[at] *= 1 - share;
  }
}

function learn(weights: RankerInTraining, { positions, picked }: SpanExample): void {
  const expected = chainOf(weights).marginals(emissionsOf(weights, positions));
  const labels = labelsOf(picked);
  const counts = expected.transitions.map((count) => -count);
  [...labels, EDGE].forEach((label, at) => {
    counts[TRANSITIONS.findIndex(({ from, to }) => from === (labels[at - 1] ?? EDGE) && to === label)]++;
  });
  counts.forEach((gradient, index) => {
    weights.update([index], 0, gradient);
  });
  positions.forEach(({ inside, opening, closing }, at) => {
    const gradient = (label: number): number => Number(labels[at] === label) - expected.labels[at * LABELS + label];
    weights.update(inside, 0, -gradient(BEFORE) - gradient(AFTER));
    weights.update(opening, 0, gradient(BEGIN) + gradient(SINGLE));
    weights.update(closing, 0, gradient(END) + gradient(SINGLE));
  });
}

/** Maximises the likelihood with AdaGrad. Every weight loses the share `decay` of itself before each epoch. */
export function trainSpanField(
  examples: readonly SpanExample[],
  { bits, epochs, rate, decay }: RankerOptions & { decay: number },
): RankerInTraining {
  const weights = new DecayingRanker(bits, rate);
  const random = seededRandom(1);
  const order = [...examples];
  for (let epoch = 0; epoch < epochs; epoch++) {
    weights.decay(decay);
    for (const example of shuffle(order, random)) learn(weights, example);
  }
  return weights;
}
