// Which of two activities comes first, as a sum of smoothed log-odds over their parts. A build counts; a query sums.

/** For one part of an activity, the log-odds in tenths that it comes before each other part whose key sorts later. */
export type PrecedenceRow = Record<string, number>;

/** In a row, how early in its passages the part tends to stand. */
export const EARLINESS = '@';
export const TENTHS = 10;

/** A part's key is one of these letters, then its words. */
export const PART_KINDS = ['a', 'l', 'o', 'v'] as const;
export type PartKind = (typeof PART_KINDS)[number];

/** The whole activity, its verb with its link, its object, and its verb. Empty for an object that it lacks. */
export function partKeys({
  verb,
  link,
  object,
}: {
  verb: string;
  link: string;
  object: string;
}): Record<PartKind, string> {
  return { a: object && `a${verb} ${link} ${object}`, l: `l${verb} ${link}`, o: object && `o${object}`, v: `v${verb}` };
}

/** The kinds of part that are counted against each other, with the weight of each in the sum. */
export const PAIRINGS: readonly (readonly [PartKind, PartKind, number])[] = [
  ['a', 'a', 1],
  ['a', 'o', 0.5],
  ['a', 'v', 0.5],
  ['l', 'l', 0.7],
  ['o', 'o', 0.7],
  ['v', 'v', 0.7],
];
/** Verbs are counted apart where they share their object: one opens a door and then closes it. */
export const sharedKey = (linkedVerb: string): string => `s${linkedVerb}`;
const SHARED_WEIGHT = 1;
const EARLINESS_WEIGHT = 0.2;

/** Positive if the first activity tends to come first. Swapping the two changes only its sign. */
export function precedence(
  first: Record<PartKind, string>,
  second: Record<PartKind, string>,
  rowOf: (key: string) => PrecedenceRow | null | undefined,
): number {
  const lookUp = (key: string, other: string): number => (key === '' || other === '' ? 0 : (rowOf(key)?.[other] ?? 0));
  const odds = (a: string, b: string): number => (a < b ? lookUp(a, b) : -lookUp(b, a));
  let sum = first.o !== '' && first.o === second.o ? SHARED_WEIGHT * odds(sharedKey(first.l), sharedKey(second.l)) : 0;
  for (const [a, b, weight] of PAIRINGS)
    sum += weight * (odds(first[a], second[b]) + (a === b ? 0 : odds(first[b], second[a])));
  for (const kind of PART_KINDS)
    sum += EARLINESS_WEIGHT * (lookUp(first[kind], EARLINESS) - lookUp(second[kind], EARLINESS));
  return sum / TENTHS;
}
