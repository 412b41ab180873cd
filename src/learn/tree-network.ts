// A stacked BiLSTM that tags words and scores every pair of them as dependent and head
// (the graph-based parser of Kiperwasser and Goldberg 2016, with a learnt vector for each distance).
import type { Heap, Matrix } from './heap.js';
import { floatLinear, type Linear } from './linear.js';

export interface NetworkShape {
  input: number;
  /** The width of each direction of each layer. */
  hidden: number;
  layers: number;
  /** The width of the hidden layer of a pair. */
  pair: number;
  /** A multiple of 16. */
  tags: number;
  /** A multiple of 8. */
  labels: number;
}

/** The most words that the network reads at once. */
export const MAX_WORDS = 128;
const MAX_DISTANCE = 16;

/** A layer's weights, or their gradients. Columns hold the left-to-right gates and then the right-to-left ones. */
export interface LayerWeights {
  input: Matrix;
  bias: Matrix;
  recurrent: [Matrix, Matrix];
}

export interface NetworkWeights {
  layers: LayerWeights[];
  /** From a word's state to its vector as a dependent, its vector as a head, and its tag scores. */
  output: Matrix;
  outputBias: Matrix;
  distances: Matrix;
  arc: Matrix;
  label: Matrix;
  labelBias: Matrix;
}

/** Lays out the network's matrices, asking `make` for each. */
export function networkWeights(
  shape: NetworkShape,
  make: (name: string, rows: number, columns: number) => Matrix,
): NetworkWeights {
  const { input, hidden, pair, tags, labels } = shape;
  return {
    layers: Array.from({ length: shape.layers }, (_, layer) => ({
      input: make(`input${layer}`, layer === 0 ? input : 2 * hidden, 8 * hidden),
      bias: make(`bias${layer}`, 1, 8 * hidden),
      recurrent: [make(`rightward${layer}`, hidden, 4 * hidden), make(`leftward${layer}`, hidden, 4 * hidden)],
    })),
    output: make('output', 2 * hidden, 2 * pair + tags),
    outputBias: make('outputBias', 1, 2 * pair + tags),
    distances: make('distances', 2 * MAX_DISTANCE + 1, pair),
    arc: make('arc', 1, pair),
    label: make('label', pair, labels),
    labelBias: make('labelBias', 1, labels),
  };
}

/** The row of `distances` for a pair. A word paired with itself stands for the root. */
export function distanceRow(dependent: number, head: number): number {
  return MAX_DISTANCE + Math.max(-MAX_DISTANCE, Math.min(MAX_DISTANCE, head - dependent));
}

/** A layer's activations, one row a word. */
export interface Layer {
  gates: Matrix;
  cells: Matrix;
  states: Matrix;
}

export class TreeNetwork {
  readonly layers: Layer[];
  readonly outputs: Matrix;
  readonly pairs: Matrix;
  readonly labelScores: Matrix;
  /** The cell before the first word. */
  readonly emptyCell: Matrix;
  /** At `dependent * length + head`. */
  readonly arcScores = new Float32Array(MAX_WORDS * MAX_WORDS);
  private readonly inputs: Linear[];
  private readonly recurrences: Linear[][];
  private readonly output: Linear;
  private readonly label: Linear;

  /** `linear` makes the products whose inputs are LSTM states, which are bounded. */
  constructor(
    private readonly heap: Heap,
    readonly shape: NetworkShape,
    readonly weights: NetworkWeights,
    linear: (weights: Matrix) => Linear,
  ) {
    const { hidden } = shape;
    this.layers = weights.layers.map(() => ({
      gates: heap.matrix(MAX_WORDS, 8 * hidden),
      cells: heap.matrix(MAX_WORDS, 2 * hidden),
      states: heap.matrix(MAX_WORDS, 2 * hidden),
    }));
    this.outputs = heap.matrix(MAX_WORDS, weights.output.columns);
    this.pairs = heap.matrix(MAX_WORDS, shape.pair);
    this.labelScores = heap.matrix(MAX_WORDS, shape.labels);
    this.emptyCell = heap.matrix(1, hidden);
    this.inputs = weights.layers.map(({ input }, layer) => (layer === 0 ? floatLinear(heap, input) : linear(input)));
    this.recurrences = weights.layers.map(({ recurrent }) => recurrent.map(linear));
    this.output = linear(weights.output);
    this.label = floatLinear(heap, weights.label);
  }

  /** Fills the first layer's gates. Each row depends on its word alone, so a caller may cache it. */
  project(words: Matrix, length: number, gates = this.layers[0].gates): void {
    this.affine(this.inputs[0], this.weights.layers[0].bias, words, gates, length);
  }

  /** Runs from the first layer's gates to `outputs` and `arcScores`. Training drops out between layers through `pass`. */
  encode(length: number, pass?: (states: Matrix, layer: number) => Matrix): void {
    const { layers, weights, outputs, arcScores } = this;
    layers.forEach(({ states }, layer) => {
      this.sweep(layer, 0, length);
      this.sweep(layer, 1, length);
      const passed = pass?.(states, layer) ?? states;
      const next = layer + 1;
      if (next < layers.length)
        this.affine(this.inputs[next], weights.layers[next].bias, passed, layers[next].gates, length);
      else this.affine(this.output, weights.outputBias, passed, outputs, length);
    });
    const { pair } = this.shape;
    const { pairScore } = this.heap.kernels;
    for (let dependent = 0; dependent < length; dependent++) {
      for (let head = 0; head < length; head++) {
        const distance = weights.distances.at(distanceRow(dependent, head));
        arcScores[dependent * length + head] = pairScore(
          outputs.at(dependent),
          outputs.at(head, pair),
          distance,
          weights.arc.address,
          pair,
        );
      }
    }
  }

  /** Where a word's tag scores start in `outputs.data`. */
  tagOffset(word: number): number {
    return word * this.outputs.columns + 2 * this.shape.pair;
  }

  /** Writes the hidden layer of one pair to `address`. */
  joinPair(address: number, dependent: number, head: number): void {
    const { outputs, shape, weights } = this;
    this.heap.kernels.pairHidden(
      address,
      outputs.at(dependent),
      outputs.at(head, shape.pair),
      weights.distances.at(distanceRow(dependent, head)),
      shape.pair,
    );
  }

  /** Fills `labelScores` for the chosen arcs. */
  scoreLabels(heads: ArrayLike<number>, length: number): void {
    for (let word = 0; word < length; word++) this.joinPair(this.pairs.at(word), word, heads[word]);
    this.affine(this.label, this.weights.labelBias, this.pairs, this.labelScores, length);
  }

  private affine(linear: Linear, bias: Matrix, input: Matrix, output: Matrix, length: number): void {
    for (let word = 0; word < length; word++) this.heap.copy(output.at(word), bias.address, bias.stride);
    linear(output.address, output.stride, input.address, input.stride, length);
  }

  private sweep(layer: number, direction: number, length: number): void {
    const { hidden } = this.shape;
    const { gates, cells, states } = this.layers[layer];
    const recur = this.recurrences[layer][direction];
    const column = direction * hidden;
    const step = direction === 0 ? 1 : -1;
    for (let done = 0, word = direction * (length - 1); done < length; done++, word += step) {
      const gate = gates.at(word, 4 * column);
      if (done > 0) recur(gate, 0, states.at(word - step, column), 0, 1);
      const previous = done > 0 ? cells.at(word - step, column) : this.emptyCell.address;
      this.heap.kernels.cellForward(gate, previous, cells.at(word, column), states.at(word, column), hidden);
    }
  }
}
