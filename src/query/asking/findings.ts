import type { StoredFact } from '../../store/store.js';

/** What some facts say of a statement, taken without its negation. */
export interface Finding {
  probability: number;
  facts: StoredFact[];
}

/** How often each way of reasoning is right. */
export const TRUST = {
  /** A fact says it, or denies it. */
  stated: 0.96,
  /** A fact says something very like it. */
  alike: 0.8,
  /** A fact gives a value that excludes it. */
  excluded: 0.92,
  /** What fills its role is well known, and all of another sort. */
  atypical: 0.82,
  /** Things of its sort fill its roles. */
  typical: 0.72,
};

export const speaksFor = (trust: number, facts: StoredFact[]): Finding => ({ probability: trust, facts });
export const speaksAgainst = (trust: number, facts: StoredFact[]): Finding => ({ probability: 1 - trust, facts });

export interface Weighing {
  finding?: Finding;
  /** How well the statement's words go together: about 0 for a usual one. */
  coherence: number;
}
