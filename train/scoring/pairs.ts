/** Trains a `PairModel` with Adam. */
import { countsOf, ensure, groupBy } from '../../src/core/collections.js';
import { logistic, rounded } from '../../src/core/numbers.js';
import { Heap, type Matrix } from '../../src/learn/heap.js';
import { PackedMatrix, type PackedModel } from '../../src/learn/packed.js';
import { type Evidence, type PairHeader, PairModel, type Side, WIDTH } from '../../src/learn/pair-model.js';
import { seededRandom, shuffle } from '../../src/learn/random.js';
import { Parameter } from '../parameter.js';

export interface Pair {
  head: string;
  /** The pairs of one group are learnt from together. Equal sides are one object. */
  group: string;
  sides: [Side, Side];
  evidence: Evidence;
  target: number;
}

const EPOCHS = 10;
/** Small slopes fall under Adam's epsilon, so that a rare tag learns little. */
const SLOPE_SCALE = 0.005;
const GROUPS_AT_ONCE = 32;
const DROPOUT = 0.3;
/** A tag that fewer pairs have is left out. */
const MIN_TAG = 6;
const MAX_EVIDENCE = 64;
const RATE = { slots: 0.008, tags: 0.003, heads: 0.01, evidence: 0.01 };
const DECAY = { slots: 0.1, tags: 0.3, heads: 0.01, evidence: 0.01 };

const valuesOf = (evidence: Evidence): number[] => evidence.flatMap(Object.values);

/** The names of a head's evidence, and what gives each a mean of 0 and a spread of 1. */
function describeEvidence(pairs: readonly Pair[]): { name: string; mean: number; spread: number }[] {
  const rows = pairs.map(({ evidence }) => valuesOf(evidence));
  return pairs[0].evidence.flatMap(Object.keys).map((name, at) => {
    const mean = rows.reduce((sum, row) => sum + row[at], 0) / rows.length;
    const variance = rows.reduce((sum, row) => sum + (row[at] - mean) ** 2, 0) / rows.length;
    // A rare flag would otherwise loom large.
    return { name, mean, spread: Math.max(0.1, Math.sqrt(variance)) };
  });
}

interface Example extends Pair {
  row: number;
  /** The standardised evidence, after a 1 for the bias. */
  inputs: Float32Array;
}

/** A side as one batch sees it. */
interface Embedded {
  side: Side;
  embedding: Float32Array;
  gradient: Float32Array;
}

class PairTrainer {
  private readonly heap = new Heap(256);
  private readonly random = seededRandom(1);
  private readonly parameters: Record<keyof typeof RATE, Parameter>;
  private readonly model: PairModel;
  private readonly input: Matrix;
  private readonly output: Matrix;

  constructor(private readonly header: PairHeader) {
    const { heap, random } = this;
    const questions = Object.keys(header.heads).length;
    const slots = new Parameter(heap, 'slots', header.slots.length * header.depth, WIDTH);
    const tags = new Parameter(heap, 'tags', header.tags.length, WIDTH);
    const heads = new Parameter(heap, 'heads', questions, 2 * WIDTH);
    slots.randomize(0.1, random);
    heads.randomize(0.2, random);
    for (let row = 0; row < questions; row++) heads.value.row(row).fill(1, 0, WIDTH);
    this.parameters = { slots, tags, heads, evidence: new Parameter(heap, 'evidence', questions, MAX_EVIDENCE) };
    this.model = new PairModel(heap, header, { slots: slots.value, tags: tags.value, heads: heads.value });
    this.input = heap.matrix(1, header.depth);
    this.output = heap.matrix(1, WIDTH);
  }

  train(groups: Example[][]): Record<keyof typeof RATE, Matrix> {
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      shuffle(groups, this.random);
      for (let first = 0; first < groups.length; first += GROUPS_AT_ONCE) {
        this.learn(groups.slice(first, first + GROUPS_AT_ONCE).flat());
        const left = 1 - (epoch + first / groups.length) / EPOCHS;
        for (const name of Object.keys(RATE) as (keyof typeof RATE)[]) {
          const parameter = this.parameters[name];
          parameter.updateRows(0, parameter.value.rows, RATE[name] * left, DECAY[name]);
        }
      }
    }
    const { slots, tags, heads, evidence } = this.parameters;
    return { slots: slots.value, tags: tags.value, heads: heads.value, evidence: evidence.value };
  }

  private learn(batch: readonly Example[]): void {
    const { heads, evidence } = this.parameters;
    const embedded = new Map<Side, Embedded>();
    for (const { head, row, sides, inputs, target } of batch) {
      const first = ensure(embedded, sides[0], () => this.embed(this.thin(sides[0])));
      const second = ensure(embedded, sides[1], () => this.embed(sides[1]));
      const [weights, weightSlopes] = [evidence.value.row(row), evidence.gradient.row(row)];
      let logit = this.model.heads[head].affinity(first.embedding, second.embedding);
      for (let at = 0; at < inputs.length; at++) logit += inputs[at] * weights[at];
      const error = SLOPE_SCALE * (logistic(logit) - target);
      for (let at = 0; at < inputs.length; at++) weightSlopes[at] += error * inputs[at];
      const [factors, factorSlopes] = [heads.value.row(row), heads.gradient.row(row)];
      for (let at = 0; at < WIDTH; at++) {
        const slope = error * second.embedding[at];
        first.gradient[at] += slope * factors[at];
        second.gradient[at] += error * (factors[at] * first.embedding[at] + factors[WIDTH + at]);
        factorSlopes[at] += slope * first.embedding[at];
        factorSlopes[WIDTH + at] += slope;
      }
    }
    for (const item of embedded.values()) this.backward(item);
  }

  /** Dropout. */
  private thin({ vectors, tags }: Side): Side {
    const { random } = this;
    const thinned = Object.entries(vectors).map(([slot, vector]) => {
      const kept = new Float32Array(vector.length);
      for (let at = 0; at < kept.length; at++) if (random() >= DROPOUT) kept[at] = vector[at] / (1 - DROPOUT);
      return [slot, kept];
    });
    return { vectors: Object.fromEntries(thinned), tags };
  }

  private embed(side: Side): Embedded {
    return { side, embedding: this.model.embed(side), gradient: new Float32Array(WIDTH) };
  }

  private backward({ side, gradient }: Embedded): void {
    const { input, output, model } = this;
    const { slots, tags } = this.parameters;
    const { multiply, addScaled } = this.heap.kernels;
    const { depth } = this.header;
    output.data.set(gradient);
    for (const [name, vector] of Object.entries(side.vectors)) {
      input.data.set(vector);
      const rows = slots.gradient.at((model.slotNumbers.get(name) as number) * depth);
      multiply(rows, output.stride, input.address, 4, 0, output.address, 0, depth, 1, WIDTH);
    }
    for (const tag of side.tags) {
      const row = model.tagRows.get(tag);
      if (row !== undefined) addScaled(tags.gradient.at(row), output.address, 1, WIDTH);
    }
  }
}

export function fitPairs(pairs: readonly Pair[]): PackedModel<PairHeader> {
  const byHead = [...groupBy(pairs, ({ head }) => head)].map(([head, own]) => ({
    head,
    own,
    columns: describeEvidence(own),
  }));
  const sides = pairs.flatMap((pair) => pair.sides);
  const vectors = new Map([...new Set(sides)].flatMap((side) => Object.entries(side.vectors)));
  const header: PairHeader = {
    depth: [...vectors.values()][0].length,
    slots: [...vectors.keys()].sort(),
    tags: [...countsOf(sides.flatMap(({ tags }) => tags))].flatMap(([tag, count]) => (count < MIN_TAG ? [] : tag)),
    heads: Object.fromEntries(byHead.map(({ head }) => [head, {}])),
  };
  const examples = byHead.flatMap(({ own, columns }, row) =>
    own.map((pair): Example => {
      const standard = valuesOf(pair.evidence).map((value, at) => (value - columns[at].mean) / columns[at].spread);
      return { ...pair, row, inputs: Float32Array.of(1, ...standard) };
    }),
  );
  const { evidence, ...factors } = new PairTrainer(header).train([...groupBy(examples, ({ group }) => group).values()]);
  byHead.forEach(({ head, columns }, row) => {
    const [bias, ...standard] = evidence.row(row);
    const weights = columns.map(({ spread }, at) => standard[at] / spread);
    header.heads[head] = Object.fromEntries([
      ['bias', rounded(bias - columns.reduce((sum, { mean }, at) => sum + mean * weights[at], 0), 3)],
      ...columns.map(({ name }, at) => [name, rounded(weights[at], 3)]),
    ]);
  });
  const packed = Object.entries(factors).map(([name, { data, columns }]) => [name, PackedMatrix.pack(data, columns)]);
  return { header, matrices: Object.fromEntries(packed) };
}
