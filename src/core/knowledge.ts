import type { ActivityRecord, Task } from './activity.js';
import type { Fact } from './fact.js';
import type { PrecedenceRow } from './precedence.js';
import type { ScaleRecord } from './things.js';

/** What a KB keeps beside its facts: named tables of JSON values, looked up by key. */
export interface Tables {
  /** By activity id. */
  activities: ActivityRecord;
  /** By the key of a part of an activity. */
  precedence: PrecedenceRow;
  /** By a noun: the tasks that it marks most. */
  tasks: Task[];
  /** By `heritageKey`: for the far end of each fact that a class passes down, the share of its kinds that have it. */
  heritage: Record<string, number>;
  /** By sense id. */
  scales: ScaleRecord;
  /** By the id of a fact that the KB's owner has retracted. */
  retracted: true;
}

/** What a miner finds, and what a generation stores. */
export interface Knowledge {
  facts: Fact[];
  tables: { [Name in keyof Tables]?: Map<string, Tables[Name]> };
}
