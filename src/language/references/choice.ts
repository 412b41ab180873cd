import type { Mention } from './mention.js';

/** Weights under key 0 serve every kind of anaphor; each kind adds those under its own key. */
export const KEY = { shared: 0, personal: 1, it: 2, they: 3, name: 4, definite: 5 } as const;

/** The choice of an antecedent for one anaphor. */
export interface AntecedentChoice {
  anaphor: Mention;
  key: number;
  candidates: Mention[];
  /** One list for each candidate, and a last one for having no antecedent among them. */
  features: number[][];
  /** What each candidate scores before its features are weighed, if anything. */
  priors?: number[];
}

/** 0, 1, 2, 3, 4 for 4 to 5, 5 for 6 to 7, 6 for 8 to 11, and so on by half-octaves. */
export function bucket(count: number): number {
  if (count < 4) return count;
  const octave = 31 - Math.clz32(count);
  return 2 * octave + ((count >> (octave - 1)) & 1);
}
