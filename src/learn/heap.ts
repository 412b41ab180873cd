import { readFileSync } from 'node:fs';
import { packagePath } from '../core/paths.js';

/** Each is described beside its source in `assembly/`. All arguments are addresses, sizes or scalars. */
export type Kernels = Record<
  | 'multiply'
  | 'transpose'
  | 'quantize'
  | 'multiplyIntegers'
  | 'addScaled'
  | 'product'
  | 'adam'
  | 'cellForward'
  | 'cellBackward'
  | 'addBytes'
  | 'fillChart'
  | 'pairHidden'
  | 'pairBackward',
  (...values: number[]) => void
> &
  Record<'dot' | 'dotBytes' | 'pairScore', (...values: number[]) => number>;

/** The part of the WebAssembly API that is used here; Node's type definitions leave it out. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

const PAGE = 65_536;
const CACHE_LINE = 64;

/** Row-major floats that both TypeScript (`data`) and the kernels (`at`) can reach. */
export class Matrix {
  readonly address: number;
  /** Bytes from one row to the next. */
  readonly stride: number;

  constructor(
    readonly data: Float32Array,
    readonly rows: number,
    readonly columns: number,
  ) {
    this.address = data.byteOffset;
    this.stride = columns * 4;
  }

  at(row: number, column = 0): number {
    return this.address + row * this.stride + column * 4;
  }

  row(row: number): Float32Array {
    return this.data.subarray(row * this.columns, (row + 1) * this.columns);
  }
}

/** The kernels with a memory of their own. It never grows, so views stay valid; pages cost nothing until touched. */
export class Heap {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private readonly bytes: Uint8Array;
  private used = PAGE;

  constructor(megabytes: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil((megabytes * 2 ** 20) / PAGE) });
    const module = new WebAssembly.Module(readFileSync(packagePath('dist', 'data', 'kernels.wasm')));
    this.kernels = new WebAssembly.Instance(module, { env: { memory } }).exports;
    this.buffer = memory.buffer;
    this.bytes = new Uint8Array(this.buffer);
  }

  matrix(rows: number, columns: number): Matrix {
    return new Matrix(new Float32Array(this.buffer, this.reserve(rows * columns * 4), rows * columns), rows, columns);
  }

  shorts(length: number): Int16Array {
    return new Int16Array(this.buffer, this.reserve(length * 2), length);
  }

  doubles(length: number): Float64Array {
    return new Float64Array(this.buffer, this.reserve(length * 8), length);
  }

  /** Copies bytes in, and gives their address. */
  store(values: Int8Array): number {
    const address = this.reserve(values.length);
    this.bytes.set(values, address);
    return address;
  }

  copy(to: number, from: number, bytes: number): void {
    this.bytes.copyWithin(to, from, from + bytes);
  }

  private reserve(bytes: number): number {
    const address = this.used;
    this.used += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    return address;
  }
}
