// Small tools for counting over numbered things.

/** Sums positive amounts by number. Clearing costs only as much as was added, so one serves many rounds. */
export class Sums {
  readonly values: Float64Array;
  /** In the order in which they were first added to. */
  readonly keys: number[] = [];
  /** For each key, the `origin` of its largest amount. */
  readonly origins: Int32Array;
  private readonly largest: Float64Array;
  /** A bit for each source, modulo 32. */
  private readonly sourceBits: Int32Array;
  total = 0;

  constructor(size: number) {
    this.values = new Float64Array(size);
    this.largest = new Float64Array(size);
    this.sourceBits = new Int32Array(size);
    this.origins = new Int32Array(size);
  }

  add(key: number, amount: number, origin = 0, source = 0): void {
    this.sourceBits[key] |= 1 << source;
    if (this.values[key] === 0) this.keys.push(key);
    this.values[key] += amount;
    this.total += amount;
    if (amount <= this.largest[key]) return;
    this.largest[key] = amount;
    this.origins[key] = origin;
  }

  /** How many sources added to a key. What one source alone repeats is often its own habit. */
  sources(key: number): number {
    let count = 0;
    for (let bits = this.sourceBits[key] ?? 0; bits !== 0; bits &= bits - 1) count++;
    return count;
  }

  clear(): void {
    for (const key of this.keys) this.values[key] = this.largest[key] = this.sourceBits[key] = 0;
    this.keys.length = 0;
    this.total = 0;
  }
}

/** Pointwise mutual information, shrunk towards 0 where counts are small. */
export function lift(seen: number, expected: number, prior = 0.5): number {
  return Math.log((seen + prior) / (expected + prior));
}
