// Which of two activities comes first, as a sum of smoothed log-odds over their parts. A build counts; a query sums.

/** For one part of an activity, the log-odds in tenths that it comes before each other part whose key sorts later. */
export type PrecedenceRow = Record<string, number>;

/** In a row, how early in its passages the part tends to stand. */
export const EARLINESS = '@';
export const TENTHS = 10;

/** A part's key is one of these letters, then its words. */
export const PART_KINDS = ['a', 'l', 'o', 'v', 's'] as const;
export type PartKind = (typeof PART_KINDS)[number];

type Words = Record<'verb' | 'link' | 'object', string>;

/** The keys of an activity's parts. Null for a part that it lacks. */
export type Parts<Key> = Record<PartKind, Key | null>;

/**
 * The whole activity, its verb with its link, its object, and its verb. The last is the verb with its link
 * again, counted only against those that share its object: one opens a door and then closes it.
 */
export function partKeys({ verb, link, object }: Words): Parts<string> {
  const head = object.slice(object.lastIndexOf(' ') + 1);
  return {
    a: head ? `a${verb} ${link} ${head}` : null,
    l: `l${verb} ${link}`,
    o: head ? `o${head}` : null,
    v: `v${verb}`,
    s: `s${verb} ${link}`,
  };
}

/** The kinds of part that are counted against each other, with the weight of each in the sum. */
export const PAIRINGS: readonly (readonly [PartKind, PartKind, number])[] = [
  ['a', 'a', 1],
  ['a', 'o', 0.5],
  ['a', 'v', 0.5],
  ['l', 'l', 0.7],
  ['l', 'o', 0.5],
  ['o', 'o', 0.7],
  ['v', 'v', 0.7],
  ['s', 's', 1],
];
const EARLINESS_WEIGHT = 0.2;

/** Steps further apart than this in an account say nothing of each other. */
const WINDOW = 8;
const SMOOTHING = 1;
/** A cell needs this weight of accounts, unless it is of two whole activities or of one object. */
const LEAST_WEIGHT = 1.5;

/** For each key of an account's steps, the later-sorting keys that it comes before (`+`) or after (`-`), and its place. */
export function writePrecedents(steps: readonly Words[]): Map<string, string> {
  const keys = steps.map(partKeys);
  const items = new Map<string, Set<string>>();
  const note = (key: string, item: string): void => void items.set(key, (items.get(key) ?? new Set()).add(item));
  keys.forEach((first, at) => {
    for (const key of Object.values(first))
      if (key && steps.length > 2) note(key, `${EARLINESS}${(1 - (2 * at) / (steps.length - 1)).toFixed(1)}`);
    for (const second of keys.slice(at + 1, at + 1 + WINDOW)) {
      for (const [a, b] of PAIRINGS) {
        if (a === 's' && (first.o === null || first.o !== second.o)) continue;
        for (const [x, y] of [
          [first[a], second[b]],
          [first[b], second[a]],
        ])
          if (x && y && x !== y) note(...((x < y ? [x, `+${y}`] : [y, `-${x}`]) as [string, string]));
      }
    }
  });
  return new Map(Array.from(items, ([key, set]) => [key, [...set].join(',')]));
}

/** A key's row, from what `writePrecedents` gave for each account and that account's weight. */
export function sumPrecedents(key: string, accounts: readonly [string, number][]): PrecedenceRow | undefined {
  const counts = new Map<string, [before: number, after: number]>();
  for (const [precedents, weight] of accounts) {
    for (const item of precedents.split(',')) {
      const other = item[0] === EARLINESS ? EARLINESS : item.slice(1);
      const earlier = other === EARLINESS ? (1 + Number(item.slice(1))) / 2 : Number(item[0] === '+');
      const [before, after] = counts.get(other) ?? [0, 0];
      counts.set(other, [before + weight * earlier, after + weight * (1 - earlier)]);
    }
  }
  const row: PrecedenceRow = {};
  for (const [other, [before, after]] of counts) {
    const odds = Math.round(TENTHS * Math.log((before + SMOOTHING) / (after + SMOOTHING)));
    const isSpecific = other[0] === key[0] && /[as]/.test(key[0]);
    if (odds !== 0 && (isSpecific || before + after >= LEAST_WEIGHT)) row[other] = odds;
  }
  return Object.keys(row).length > 0 ? row : undefined;
}

/** The counts, in tenths of log-odds. */
export interface PrecedenceCounts<Key> {
  before(a: Key, b: Key): number;
  earliness(key: Key): number;
}

/** Positive if the first activity tends to come first. Swapping the two changes only its sign. */
export function precedence<Key>(first: Parts<Key>, second: Parts<Key>, counts: PrecedenceCounts<Key>): number {
  const before = (a: Key | null, b: Key | null): number => (a === null || b === null ? 0 : counts.before(a, b));
  const earliness = (key: Key | null): number => (key === null ? 0 : counts.earliness(key));
  const sharesObject = first.o !== null && first.o === second.o;
  let sum = 0;
  for (const [a, b, weight] of PAIRINGS) {
    if (a !== 's' || sharesObject)
      sum += weight * (before(first[a], second[b]) + (a === b ? 0 : before(first[b], second[a])));
  }
  for (const kind of PART_KINDS) sum += EARLINESS_WEIGHT * (earliness(first[kind]) - earliness(second[kind]));
  return sum / TENTHS;
}
