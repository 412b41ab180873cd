// Scores a pair, such as an activity and a noun that may be its instrument. It is logistic regression on the evidence
// for the pair, plus a factorised term (as in DistMult) for how well two such things go together.
import { logistic } from '../core/numbers.js';
import { Heap, type Matrix } from './heap.js';
import { type PackedModel, readModel } from './packed.js';

/** The length of an embedding. */
export const WIDTH = 48;

/** No evidence makes a pair surer than this. */
const CERTAIN = 0.99;

/** What is known of one side of a pair, whatever the other: word vectors by the name of their slot, and tags. */
export interface Side {
  vectors: Record<string, Float32Array>;
  tags: readonly string[];
}

/** Evidence in groups, so that what several pairs share needs no copying. One head's pairs all have the same names. */
export type Evidence = readonly Record<string, number>[];

export interface PairHeader {
  /** The length of a word vector. */
  depth: number;
  slots: string[];
  tags: string[];
  /** For each question that is asked of pairs, the weights of the evidence, and a `bias`. */
  heads: Record<string, Record<string, number>>;
}

export interface PairWeights {
  /** `depth` rows for each slot. */
  slots: Matrix;
  tags: Matrix;
  /** For each head, what it multiplies the first side by, and then what it adds to it. */
  heads: Matrix;
}

/** One question about pairs. It takes the embeddings of their sides. */
export class Head {
  private ordered: number[] | undefined;

  constructor(
    private readonly weights: Record<string, number>,
    private readonly factors: Float32Array,
  ) {}

  affinity(first: Float32Array, second: Float32Array): number {
    const { factors } = this;
    let sum = 0;
    for (let at = 0; at < WIDTH; at++) sum += (factors[at] * first[at] + factors[WIDTH + at]) * second[at];
    return sum;
  }

  probability(first: Float32Array, second: Float32Array, evidence: Evidence): number {
    this.ordered ??= evidence.flatMap(Object.keys).map((name) => this.weights[name] ?? 0);
    const { ordered } = this;
    let logit = this.weights.bias + this.affinity(first, second);
    let at = 0;
    for (const group of evidence) for (const name in group) logit += group[name] * ordered[at++];
    return Math.min(CERTAIN, logistic(logit));
  }
}

const numbered = (names: readonly string[]): Map<string, number> => new Map(names.map((name, at) => [name, at]));

export class PairModel {
  readonly slotNumbers: ReadonlyMap<string, number>;
  readonly tagRows: ReadonlyMap<string, number>;
  readonly heads: Record<string, Head>;
  private readonly input: Matrix;
  private readonly output: Matrix;

  constructor(
    private readonly heap: Heap,
    private readonly header: PairHeader,
    private readonly weights: PairWeights,
  ) {
    this.slotNumbers = numbered(header.slots);
    this.tagRows = numbered(header.tags);
    this.heads = Object.fromEntries(
      Object.entries(header.heads).map(([name, own], row) => [name, new Head(own, weights.heads.row(row))]),
    );
    this.input = heap.matrix(1, header.depth);
    this.output = heap.matrix(1, WIDTH);
  }

  static read(path: string): PairModel {
    return PairModel.unpack(readModel(path));
  }

  static unpack({ header, matrices }: PackedModel<PairHeader>): PairModel {
    const heap = new Heap(16);
    const [slots, tags, heads] = [matrices.slots, matrices.tags, matrices.heads].map((packed) => {
      const matrix = heap.matrix(packed.rows, packed.columns);
      packed.unpack(matrix.data);
      return matrix;
    });
    return new PairModel(heap, header, { slots, tags, heads });
  }

  /** Slots and tags that the model has not learnt count for nothing. */
  embed({ vectors, tags }: Side): Float32Array {
    const { input, output, weights } = this;
    const { multiply, addScaled } = this.heap.kernels;
    const { depth } = this.header;
    output.data.fill(0);
    for (const name in vectors) {
      const slot = this.slotNumbers.get(name);
      if (slot === undefined) continue;
      input.data.set(vectors[name]);
      multiply(output.address, 0, input.address, 0, 4, weights.slots.at(slot * depth), output.stride, 1, depth, WIDTH);
    }
    for (const tag of tags) {
      const row = this.tagRows.get(tag);
      if (row !== undefined) addScaled(output.address, weights.tags.at(row), 1, WIDTH);
    }
    return output.data.slice();
  }
}
