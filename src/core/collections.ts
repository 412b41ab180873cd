/** The value at a key, made if there is none. */
export function ensure<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) ensure(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function addCount<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** How often each value occurs, in the order in which they first do. */
export function countsOf<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) addCount(counts, value);
  return counts;
}

/** The first of the items that score highest. */
export function maxBy<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

/** The `count` items with the highest positive rank, best first. Ties keep their order. */
export function topK<Item>(items: Iterable<Item>, count: number, rank: (item: Item) => number): Item[] {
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

/** Numbers names from 0, in the order in which they are added. */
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

/** The words of a list that is written with spaces. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));
