import type { Heap } from './heap.js';
import type { PackedMatrix } from './packed.js';

/** A packed matrix where the kernels can reach it. Its columns are a multiple of 4, and vectors lie in the same heap. */
export class PackedRows {
  private readonly address: number;

  constructor(
    private readonly heap: Heap,
    private readonly matrix: PackedMatrix,
  ) {
    this.address = heap.store(matrix.values);
  }

  /** Gives what `PackedMatrix.addRow` does. */
  addRow(row: number, out: Float32Array, weight: number): void {
    const { columns, scales } = this.matrix;
    this.heap.kernels.addBytes(out.byteOffset, this.address + row * columns, scales[row] * weight, columns);
  }

  dot(row: number, vector: Float32Array): number {
    const { columns, scales } = this.matrix;
    return this.heap.kernels.dotBytes(vector.byteOffset, this.address + row * columns, columns) * scales[row];
  }
}
