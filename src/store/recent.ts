/** A cache of bounded weight. When its newer half fills, the older half goes: no list is kept in order of use. */
export class RecentCache<Key, Value> {
  private newer = new Map<Key, { value: Value; weight: number }>();
  private older = new Map<Key, { value: Value; weight: number }>();
  private weight = 0;

  constructor(private readonly capacity: number) {}

  get(key: Key): Value | undefined {
    const recent = this.newer.get(key);
    if (recent) return recent.value;
    const old = this.older.get(key);
    return old && this.set(key, old.value, old.weight);
  }

  set(key: Key, value: Value, weight = 1): Value {
    if (this.weight + weight > this.capacity / 2) {
      this.older = this.newer;
      this.newer = new Map();
      this.weight = 0;
    }
    this.newer.set(key, { value, weight });
    this.weight += weight;
    return value;
  }
}

/** Remembers a result for as long as its argument lives. Stored facts share their terms and their lists of sources. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) {
      value = compute(key);
      values.set(key, value);
    }
    return value;
  };
}
