import type { ActivityRecord } from './activity.js';
import type { Fact } from './fact.js';

/** What a KB keeps beside its facts: named tables of JSON values, looked up by key. */
export interface Tables {
  /** By activity id. */
  activities: ActivityRecord;
}

/** What a miner finds, and what a generation stores. */
export interface Knowledge {
  facts: Fact[];
  tables: { [Name in keyof Tables]?: Map<string, Tables[Name]> };
}
