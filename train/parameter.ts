import type { Heap, Matrix } from '../src/learn/heap.js';
import { floatLinear, type Linear } from '../src/learn/linear.js';
import type { Random } from '../src/learn/random.js';

/** A matrix of weights, with what it takes to train it. */
export class Parameter {
  readonly value: Matrix;
  readonly gradient: Matrix;
  /** Multiplies by the transpose: from the gradients of the outputs to those of the inputs. */
  readonly backward: Linear;
  private readonly transposed: Matrix;
  private readonly mean: Matrix;
  private readonly variance: Matrix;

  constructor(
    private readonly heap: Heap,
    readonly name: string,
    rows: number,
    columns: number,
  ) {
    this.value = heap.matrix(rows, columns);
    this.gradient = heap.matrix(rows, columns);
    this.mean = heap.matrix(rows, columns);
    this.variance = heap.matrix(rows, columns);
    this.transposed = heap.matrix(columns, rows);
    this.backward = floatLinear(heap, this.transposed);
  }

  randomize(range: number, random: Random): void {
    this.value.data.set(this.value.data.map(() => (2 * random() - 1) * range));
    this.transpose();
  }

  /** Adds to the gradient, from `length` rows of inputs and of the gradients of their outputs. */
  accumulate(inputs: number, inputStride: number, gradients: number, gradientStride: number, length: number): void {
    const { address, stride, rows, columns } = this.gradient;
    this.heap.kernels.multiply(
      address,
      stride,
      inputs,
      4,
      inputStride,
      gradients,
      gradientStride,
      rows,
      length,
      columns,
    );
  }

  update(rate: number, decay: number): void {
    this.updateRows(0, this.value.rows, rate, decay);
    this.transpose();
  }

  /** For a table of embeddings, of which a batch touches few rows. */
  updateRows(first: number, count: number, rate: number, decay: number): void {
    const { value, gradient, mean, variance } = this;
    this.heap.kernels.adam(
      value.at(first),
      gradient.at(first),
      mean.at(first),
      variance.at(first),
      count * value.columns,
      rate,
      1 - rate * decay,
    );
  }

  transpose(): void {
    this.heap.kernels.transpose(this.transposed.address, this.value.address, this.value.rows, this.value.columns);
  }
}
