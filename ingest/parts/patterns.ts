import { packagePath } from '../../src/core/paths.js';
import { readRows } from '../../src/core/rows.js';

export const PATTERNS_PATH = packagePath('kb', 'models', 'part-patterns.tsv');

export const PART_LISTS = ['parts', 'members', 'materials'] as const;
export type PartList = (typeof PART_LISTS)[number];

/** These say in so many words what the relation is. */
export const EXPLICIT_PATTERNS = /\b(is (make|build|carve|compose)|consist|part|member|component|ingredient)\b/;

/** One meaning of a construction such as "A of the B". */
export interface PatternMeaning {
  list: PartList;
  /** B is the whole. */
  reversed: boolean;
  /** From 0 to 1, how surely the construction means this, once the types agree. */
  trust: number;
}

export function readPatterns(): Map<string, PatternMeaning[]> {
  const patterns = new Map<string, PatternMeaning[]>();
  for (const [list, pattern, whole, trust] of readRows(PATTERNS_PATH)) {
    const meaning = { list: list as PartList, reversed: whole === 'B', trust: Number(trust) };
    patterns.set(pattern, [...(patterns.get(pattern) ?? []), meaning]);
  }
  return patterns;
}
