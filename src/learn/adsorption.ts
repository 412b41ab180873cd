/** Modified Adsorption (Talukdar and Crammer 2009): label propagation that lets hubs and strangers abstain. */

const { abs, log, log2, max, min, sqrt } = Math;

/** An undirected edge between two nodes, which are numbered from 0. */
export interface Edge {
  from: number;
  to: number;
  weight: number;
}

/** Scores by label. Labels are numbered from 0. */
export type Labels = ReadonlyMap<number, number>;

export interface AdsorptionOptions {
  /** What it costs to depart from the starters, from the neighbours, and from "no evidence". */
  mu: readonly [number, number, number];
  maxRounds: number;
  /** Stops once no node's total moves by more than this. */
  tolerance: number;
  /** Each node keeps only its best so many labels. */
  maxLabels: number;
}

const DEFAULTS: AdsorptionOptions = { mu: [1, 0.01, 0.01], maxRounds: 100, tolerance: 1e-6, maxLabels: 32 };
const BETA = 2;
/** A starter with a single edge has no entropy, and would otherwise ignore its own labels. */
const LEAF_STARTER = { proceed: 0.01, inject: 0.99 };

/** The labels of every node. The scores are not probabilities. */
export class Estimate {
  readonly counts: Uint16Array;
  readonly labels: Int32Array;
  readonly scores: Float32Array;
  /** The score of "no evidence". */
  readonly dummy: Float32Array;

  constructor(
    size: number,
    readonly width: number,
  ) {
    this.counts = new Uint16Array(size);
    this.labels = new Int32Array(size * width);
    this.scores = new Float32Array(size * width);
    this.dummy = new Float32Array(size);
  }

  score(node: number, label: number): number {
    for (let at = node * this.width, end = at + this.counts[node]; at < end; at++) {
      if (this.labels[at] === label) return this.scores[at];
    }
    return 0;
  }

  /** Best first. */
  ranked(node: number): { label: number; score: number }[] {
    const start = node * this.width;
    return Array.from({ length: this.counts[node] }, (_, at) => ({
      label: this.labels[start + at],
      score: this.scores[start + at],
    })).sort((a, b) => b.score - a.score || a.label - b.label);
  }
}

/** Sums sparse label vectors in a dense scratch array. */
class Accumulator {
  private readonly sums: Float64Array;
  private readonly touched: number[] = [];

  constructor(labelCount: number) {
    this.sums = new Float64Array(labelCount);
  }

  add(label: number, amount: number): void {
    if (amount <= 0) return;
    if (this.sums[label] === 0) this.touched.push(label);
    this.sums[label] += amount;
  }

  /** Moves the largest sums into a node, starts afresh, and gives their total. */
  flush(estimate: Estimate, node: number, divisor: number): number {
    const { sums, touched } = this;
    if (touched.length > estimate.width) this.bringForward(estimate.width);
    const count = min(touched.length, estimate.width);
    let total = 0;
    for (let place = 0, at = node * estimate.width; place < count; place++, at++) {
      estimate.labels[at] = touched[place];
      estimate.scores[at] = sums[touched[place]] / divisor;
      total += estimate.scores[at];
    }
    estimate.counts[node] = count;
    for (const label of touched) sums[label] = 0;
    touched.length = 0;
    return total;
  }

  /** Puts the `count` largest first, in order. Most of a hub's labels are turned away by one comparison. */
  private bringForward(count: number): void {
    const { sums, touched } = this;
    for (let at = 1; at < touched.length; at++) {
      const label = touched[at];
      let place = min(at, count);
      touched[at] = touched[place];
      for (; place > 0 && (sums[label] - sums[touched[place - 1]] || touched[place - 1] - label) > 0; place--) {
        touched[place] = touched[place - 1];
      }
      touched[place] = label;
    }
  }
}

/** Compressed sparse rows: the neighbours of a node lie from `starts[node]` to `starts[node + 1]`. */
function toRows(
  size: number,
  edges: readonly Edge[],
): { starts: Uint32Array; neighbours: Uint32Array; weights: Float32Array } {
  const starts = new Uint32Array(size + 1);
  for (const { from, to } of edges) {
    starts[from + 1]++;
    starts[to + 1]++;
  }
  for (let node = 0; node < size; node++) starts[node + 1] += starts[node];
  const free = starts.slice();
  const neighbours = new Uint32Array(2 * edges.length);
  const weights = new Float32Array(2 * edges.length);
  for (const { from, to, weight } of edges) {
    neighbours[free[from]] = to;
    weights[free[from]++] = weight;
    neighbours[free[to]] = from;
    weights[free[to]++] = weight;
  }
  return { starts, neighbours, weights };
}

/** The chances that a random walk goes on from a node, or stops there and takes its starter labels. */
function walkAt(weights: Float32Array, isStarter: boolean): { proceed: number; inject: number } {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const entropy = weights.reduce(
    (sum, weight) => (weight > 0 ? sum - (weight / total) * log2(weight / total) : sum),
    0,
  );
  if (isStarter && entropy === 0) return LEAF_STARTER;
  const proceed = log(BETA) / log(BETA + entropy);
  const inject = isStarter ? (1 - proceed) * sqrt(entropy) : 0;
  const scale = max(proceed + inject, 1);
  return { proceed: proceed / scale, inject: inject / scale };
}

/** Spreads the starters' labels over a graph of `size` nodes. */
export function adsorb(
  size: number,
  edges: readonly Edge[],
  starters: ReadonlyMap<number, Labels>,
  options: Partial<AdsorptionOptions> = {},
): Estimate {
  const { mu, maxRounds, tolerance, maxLabels } = { ...DEFAULTS, ...options };
  const { starts, neighbours, weights } = toRows(size, edges);
  const walks = Array.from({ length: size }, (_, node) =>
    walkAt(weights.subarray(starts[node], starts[node + 1]), starters.has(node)),
  );
  let labelCount = 0;
  for (const labels of starters.values()) for (const label of labels.keys()) labelCount = max(labelCount, label + 1);
  const sum = new Accumulator(labelCount);
  const width = min(maxLabels, labelCount);
  let [estimate, next] = [new Estimate(size, width), new Estimate(size, width)];
  const totals = new Float64Array(size);
  for (const [node, labels] of starters) {
    for (const [label, score] of labels) sum.add(label, score);
    totals[node] = sum.flush(estimate, node, 1);
  }

  for (let round = 0, change = Infinity; round < maxRounds && change > tolerance; round++) {
    change = 0;
    for (let node = 0; node < size; node++) {
      const { proceed, inject } = walks[node];
      let divisor = mu[0] * inject + mu[2];
      let dummy = mu[2] * max(0, 1 - proceed - inject);
      for (const [label, score] of starters.get(node) ?? []) sum.add(label, mu[0] * inject * score);
      for (let edge = starts[node]; edge < starts[node + 1]; edge++) {
        const other = neighbours[edge];
        const pull = mu[1] * weights[edge] * (proceed + walks[other].proceed);
        divisor += pull;
        dummy += pull * estimate.dummy[other];
        for (let at = other * width, end = at + estimate.counts[other]; at < end; at++) {
          sum.add(estimate.labels[at], pull * estimate.scores[at]);
        }
      }
      next.dummy[node] = dummy / divisor;
      const total = sum.flush(next, node, divisor) + next.dummy[node];
      change = max(change, abs(total - totals[node]));
      totals[node] = total;
    }
    [estimate, next] = [next, estimate];
  }
  return estimate;
}
