// Small tools for counting over numbered things.

export class Numbering {
  readonly names: string[] = [];
  private readonly numbers = new Map<string, number>();

  add(name: string): number {
    let number = this.numbers.get(name);
    if (number === undefined) {
      number = this.names.push(name) - 1;
      this.numbers.set(name, number);
    }
    return number;
  }

  /** -1 if it was never added. */
  find(name: string): number {
    return this.numbers.get(name) ?? -1;
  }
}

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

/** The value at a key, made if there is none. */
export function ensure<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** The `count` items with the highest positive rank, best first. Ties keep their order. */
export function best<Item>(items: Iterable<Item>, count: number, rank: (item: Item) => number): Item[] {
  const kept: Item[] = [];
  const ranks: number[] = [];
  for (const item of items) {
    const value = rank(item);
    if (!(value > (ranks[count - 1] ?? 0))) continue;
    let place = Math.min(kept.length, count - 1);
    for (; place > 0 && ranks[place - 1] < value; place--) {
      kept[place] = kept[place - 1];
      ranks[place] = ranks[place - 1];
    }
    kept[place] = item;
    ranks[place] = value;
  }
  return kept;
}

/** Pointwise mutual information, shrunk towards 0 where counts are small. */
export function lift(seen: number, expected: number, prior = 0.5): number {
  return Math.log((seen + prior) / (expected + prior));
}
