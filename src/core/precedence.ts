// Which of two activities comes first, as a sum of smoothed log-odds over their parts. A build counts; a query sums.

/** For one part of an activity, the log-odds in tenths that it comes before each other part whose key sorts later. */
export type PrecedenceRow = Record<string, number>;

/** In a row, how early in its passages the part tends to stand. */
export const EARLINESS = '@';
export const TENTHS = 10;

/** A part's key is one of these letters, then its words. */
export const PART_KINDS = ['a', 'l', 'o', 'v', 's'] as const;
export type PartKind = (typeof PART_KINDS)[number];

/** The keys of an activity's parts. Null for a part that it lacks. */
export type Parts<Key> = Record<PartKind, Key | null>;

/**
 * The whole activity, its verb with its link, its object, and its verb. The last is the verb with its link
 * again, counted only against those that share its object: one opens a door and then closes it.
 */
export function partKeys({ verb, link, object }: { verb: string; link: string; object: string }): Parts<string> {
  return {
    a: object ? `a${verb} ${link} ${object}` : null,
    l: `l${verb} ${link}`,
    o: object ? `o${object}` : null,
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
