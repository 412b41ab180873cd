import type { Heap, Matrix } from './heap.js';

/** Adds the product of `rows` input rows and some fixed weights to as many output rows. Takes addresses and strides. */
export type Linear = (output: number, outputStride: number, input: number, inputStride: number, rows: number) => void;

/** Reads the weights afresh at each call, so they may be trained meanwhile. */
export function floatLinear({ kernels }: Heap, weights: Matrix): Linear {
  const { address, stride, rows: depth, columns } = weights;
  return (output, outputStride, input, inputStride, rows) =>
    kernels.multiply(output, outputStride, input, inputStride, 4, address, stride, rows, depth, columns);
}

/** With these ranges a sum of 512 products cannot overflow 32 bits. */
const INPUT_RANGE = 2047;
const WEIGHT_RANGE = 2047;
const PANEL = 16;

/** Works in 16-bit integers, on inputs within [-1, 1]. The weights have up to 512 rows, and a multiple of 16 columns. */
export function integerLinear(heap: Heap, weights: Matrix, maxRows: number): Linear {
  const { data, rows: depth, columns } = weights;
  const packed = heap.shorts(depth * columns);
  const scales = heap.matrix(1, columns);
  for (let column = 0; column < columns; column++) {
    let largest = Number.MIN_VALUE;
    for (let row = 0; row < depth; row++) largest = Math.max(largest, Math.abs(data[row * columns + column]));
    scales.data[column] = largest / WEIGHT_RANGE / INPUT_RANGE;
    const first = (column - (column % PANEL)) * depth + (column % PANEL) * 2;
    for (let row = 0; row < depth; row++) {
      packed[first + (row >> 1) * PANEL * 2 + (row & 1)] = Math.round(
        (data[row * columns + column] / largest) * WEIGHT_RANGE,
      );
    }
  }
  const rounded = heap.shorts(maxRows * depth).byteOffset;
  const address = packed.byteOffset;
  const { quantize, multiplyIntegers } = heap.kernels;
  return (output, outputStride, input, inputStride, rows) => {
    quantize(rounded, input, inputStride, rows, depth, INPUT_RANGE);
    multiplyIntegers(output, outputStride, rounded, address, scales.address, rows, depth, columns);
  };
}
