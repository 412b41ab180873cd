import type { ActivityRecord } from './activity.js';
import type { Fact } from './fact.js';
import type { PrecedenceRow } from './precedence.js';

/** What a KB keeps beside its facts: named tables of JSON values, looked up by key. */
export interface Tables {
  /** By activity id. */
  activities: ActivityRecord;
  /** By the key of a part of an activity. */
  precedence: PrecedenceRow;
  /** By the id of a fact that the KB's owner has retracted. */
  retracted: true;
  /** By noun, the id of the sense that the KB's owner has made its usual one. */
  senses: string;
}

/** What a miner finds, and what a generation stores. */
export interface Knowledge {
  facts: Fact[];
  tables: { [Name in keyof Tables]?: Map<string, Tables[Name]> };
  /** How much of the input gave no fact, by cause. It is reported, and not stored. */
  dropped?: Map<string, number>;
}
