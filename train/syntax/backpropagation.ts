import type { Heap, Matrix } from '../../src/learn/heap.js';
import { floatLinear } from '../../src/learn/linear.js';
import type { Random } from '../../src/learn/random.js';
import {
  distanceRow,
  MAX_WORDS,
  type NetworkShape,
  networkWeights,
  TreeNetwork,
} from '../../src/learn/tree-network.js';
import { Parameter } from '../parameter.js';

const { exp, log, floor } = Math;

/** The right answers for a sentence. The root is its own head, and -1 is a tag or label that is not known. */
export interface Targets {
  tags: number[];
  heads: number[];
  labels: number[];
}

/** Arcs whose gradient is smaller than this are passed over: most of them, once the network has learnt a little. */
const NEGLIGIBLE = 1e-3;

/** Replaces scores by the gradient of their cross-entropy, and returns it. */
function crossEntropy(scores: Float32Array, target: number): number {
  if (target < 0) {
    scores.fill(0);
    return 0;
  }
  let largest = -Infinity;
  for (let at = 0; at < scores.length; at++) if (scores[at] > largest) largest = scores[at];
  let total = 0;
  for (let at = 0; at < scores.length; at++) {
    scores[at] = exp(Math.max(-30, scores[at] - largest));
    total += scores[at];
  }
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  const loss = -log(scores[target]);
  scores[target] -= 1;
  return loss;
}

/** Runs a `TreeNetwork` with dropout, and adds up the gradients of its loss. */
export class Backpropagation {
  readonly network: TreeNetwork;
  readonly parameters = new Map<Matrix, Parameter>();
  /** The caller writes the words' vectors here, and reads their gradients from `inputGradients`. */
  readonly inputs: Matrix;
  readonly inputGradients: Matrix;
  /** The input of each layer, and then of the outputs, after dropout. */
  private readonly dropped: Matrix[];
  private readonly maskAddresses: number[] = [];
  private readonly masks: Matrix;
  private readonly stateGradients: Matrix;
  private readonly outputGradients: Matrix;
  private readonly pairGradients: Matrix;
  private readonly cellGradient: Matrix;
  private readonly scratch: Matrix;

  constructor(
    private readonly heap: Heap,
    shape: NetworkShape,
    dropout: number,
    private readonly random: Random,
  ) {
    const weights = networkWeights(shape, (name, rows, columns) => {
      const parameter = new Parameter(heap, name, rows, columns);
      parameter.randomize(
        rows > 1 || name === 'arc' ? Math.sqrt(6 / (rows + Math.min(columns, 2 * shape.hidden))) : 0,
        random,
      );
      this.parameters.set(parameter.value, parameter);
      return parameter.value;
    });
    // Forget gates start open.
    for (const { bias } of weights.layers)
      for (const gate of [1, 5]) bias.data.fill(1, gate * shape.hidden, (gate + 1) * shape.hidden);
    this.network = new TreeNetwork(heap, shape, weights, (matrix) => floatLinear(heap, matrix));
    const rows = (columns: number): Matrix => heap.matrix(MAX_WORDS, columns);
    this.inputs = rows(shape.input);
    this.inputGradients = rows(shape.input);
    this.dropped = [shape.input, ...weights.layers.map(() => 2 * shape.hidden)].map(rows);
    this.stateGradients = rows(2 * shape.hidden);
    this.outputGradients = rows(weights.output.columns);
    this.pairGradients = rows(shape.pair);
    this.cellGradient = heap.matrix(1, shape.hidden);
    this.scratch = heap.matrix(1, shape.pair);
    this.masks = heap.matrix(2, MAX_WORDS * Math.max(shape.input, 2 * shape.hidden));
    this.masks.data.set(this.masks.data.map(() => (random() < dropout ? 0 : 1 / (1 - dropout))));
  }

  /** Learns from the sentence in `inputs`, and returns its loss. */
  learn(targets: Targets): number {
    const { network, dropped } = this;
    const { weights } = network;
    const { length } = targets.heads;
    network.project(this.drop(this.inputs, 0, length), length);
    network.encode(length, (states, layer) => this.drop(states, layer + 1, length));
    network.scoreLabels(targets.heads, length);

    this.outputGradients.data.fill(0, 0, length * this.outputGradients.columns);
    const loss = this.learnTags(targets) + this.learnArcs(targets) + this.learnLabels(targets);
    this.backAffine(
      weights.output,
      weights.outputBias,
      dropped[weights.layers.length],
      this.outputGradients,
      this.stateGradients,
      length,
    );
    for (let layer = weights.layers.length - 1; layer >= 0; layer--) {
      this.mask(this.stateGradients, this.stateGradients, layer + 1, length);
      this.backSweep(layer, 0, length);
      this.backSweep(layer, 1, length);
      const { input, bias } = weights.layers[layer];
      this.backAffine(
        input,
        bias,
        dropped[layer],
        network.layers[layer].gates,
        layer === 0 ? this.inputGradients : this.stateGradients,
        length,
      );
    }
    this.mask(this.inputGradients, this.inputGradients, 0, length);
    return loss;
  }

  private parameter(weights: Matrix): Parameter {
    return this.parameters.get(weights) as Parameter;
  }

  /** A window at a random place in one long mask costs far less than a fresh mask. */
  private drop(source: Matrix, stage: number, length: number): Matrix {
    this.maskAddresses[stage] = this.masks.at(0, floor(this.random() * this.masks.columns));
    this.mask(this.dropped[stage], source, stage, length);
    return this.dropped[stage];
  }

  private mask(out: Matrix, source: Matrix, stage: number, length: number): void {
    this.heap.kernels.product(out.address, source.address, this.maskAddresses[stage], length * source.columns);
  }

  private learnTags({ tags }: Targets): number {
    const { network, outputGradients } = this;
    return tags.reduce((loss, tag, word) => {
      const offset = network.tagOffset(word);
      const scores = outputGradients.data.subarray(offset, offset + network.shape.tags);
      scores.set(network.outputs.data.subarray(offset, offset + scores.length));
      return loss + crossEntropy(scores, tag);
    }, 0);
  }

  private learnArcs({ heads }: Targets): number {
    const { network, scratch } = this;
    const { arc } = network.weights;
    const arcGradient = this.parameter(arc).gradient.address;
    return heads.reduce((loss, right, dependent) => {
      const scores = network.arcScores.subarray(dependent * heads.length, (dependent + 1) * heads.length);
      const added = crossEntropy(scores, right);
      // The gradients that are kept must still sum to zero, or all scores would drift upwards.
      scores[right] = 0;
      for (let head = 0; head < heads.length; head++) {
        if (scores[head] < NEGLIGIBLE) scores[head] = 0;
      }
      scores[right] = -scores.reduce((sum, score) => sum + score, 0);
      for (let head = 0; head < heads.length; head++) {
        if (scores[head] === 0) continue;
        network.joinPair(scratch.address, dependent, head);
        this.heap.kernels.addScaled(arcGradient, scratch.address, scores[head], scratch.columns);
        this.backPair(scratch.address, arc.address, scores[head], dependent, head);
      }
      return loss + added;
    }, 0);
  }

  private learnLabels({ heads, labels }: Targets): number {
    const { pairs, labelScores, weights } = this.network;
    const loss = labels.reduce((sum, label, word) => sum + crossEntropy(labelScores.row(word), label), 0);
    this.backAffine(weights.label, weights.labelBias, pairs, labelScores, this.pairGradients, heads.length);
    for (const [word, head] of heads.entries())
      this.backPair(pairs.at(word), this.pairGradients.at(word), 1, word, head);
    return loss;
  }

  private backPair(activations: number, gradient: number, scale: number, dependent: number, head: number): void {
    const { pairBackward, addScaled } = this.heap.kernels;
    const { address, columns } = this.scratch;
    pairBackward(address, activations, gradient, scale, columns);
    addScaled(this.outputGradients.at(dependent), address, 1, columns);
    addScaled(this.outputGradients.at(head, columns), address, 1, columns);
    addScaled(
      this.parameter(this.network.weights.distances).gradient.at(distanceRow(dependent, head)),
      address,
      1,
      columns,
    );
  }

  private backAffine(
    weights: Matrix,
    bias: Matrix,
    input: Matrix,
    gradients: Matrix,
    inputGradients: Matrix,
    length: number,
  ): void {
    const parameter = this.parameter(weights);
    parameter.accumulate(input.address, input.stride, gradients.address, gradients.stride, length);
    const biasGradient = this.parameter(bias).gradient.address;
    for (let word = 0; word < length; word++)
      this.heap.kernels.addScaled(biasGradient, gradients.at(word), 1, bias.columns);
    inputGradients.data.fill(0, 0, length * inputGradients.columns);
    parameter.backward(inputGradients.address, inputGradients.stride, gradients.address, gradients.stride, length);
  }

  /** Walks one direction of a layer against the order in which it was read, leaving gradients in its gates. */
  private backSweep(layer: number, direction: number, length: number): void {
    const { network, stateGradients, cellGradient } = this;
    const { hidden } = network.shape;
    const { gates, cells, states } = network.layers[layer];
    const recurrent = this.parameter(network.weights.layers[layer].recurrent[direction]);
    const column = direction * hidden;
    const back = direction === 0 ? -1 : 1;
    cellGradient.data.fill(0);
    for (let left = length - 1, word = (1 - direction) * left; left >= 0; left--, word += back) {
      const gate = gates.at(word, 4 * column);
      const previous = left > 0 ? cells.at(word + back, column) : network.emptyCell.address;
      this.heap.kernels.cellBackward(
        gate,
        previous,
        cells.at(word, column),
        stateGradients.at(word, column),
        cellGradient.address,
        hidden,
      );
      if (left > 0) recurrent.backward(stateGradients.at(word + back, column), 0, gate, 0, 1);
    }
    recurrent.accumulate(
      states.at(direction, column),
      states.stride,
      gates.at(1 - direction, 4 * column),
      gates.stride,
      length - 1,
    );
  }
}
