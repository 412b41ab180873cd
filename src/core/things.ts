import type { Evidence } from './fact.js';

/** The lists of a thing whose facts a class may pass down to its kinds. */
export type HeritableList = 'properties' | 'parts' | 'members' | 'materials' | 'locations' | 'uses' | 'abilities';

export function heritageKey(list: HeritableList, id: string): string {
  return `${list}:${id}`;
}

/** Where a thing stands on a dimension. Positions are log-odds: the difference of two says how surely one is greater. */
export interface Placement {
  position: number;
  /** What in the text put it there, as it reads after the thing's name: "is held or carried". */
  reason?: string;
}

/** What is kept of a thing for comparisons that no sentence makes. */
export interface ScaleRecord {
  /** By dimension. */
  placements: Record<string, Placement>;
  /** A pointer to one of the documents behind it. */
  evidence: Evidence;
}

const FLOOR = { small: 0.05, large: 0.7 };
/** The powers of ten between which an input goes from a few sentences to a corpus. */
const SIZES = { small: 3, large: 6 };

/** From 0 for a few sentences to 1 for a corpus. `size` counts sightings. */
export function largeness(size: number): number {
  return Math.max(0, Math.min(1, (Math.log10(size + 1) - SIZES.small) / (SIZES.large - SIZES.small)));
}

/** The least score worth listing. In a few sentences whatever is said counts; in a corpus, chance says nearly everything once. */
export function scoreFloor(size: number, large = FLOOR.large): number {
  return FLOOR.small + (large - FLOOR.small) * largeness(size) ** 2;
}
