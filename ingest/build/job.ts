import type { Warn } from '../readers/options.js';
import type { Cache } from './cache.js';
import type { Crew } from './crew.js';
import type { Miner } from './miners.js';

/** `done` and `total` count words, in the stage that can tell. */
export interface Progress {
  stage: string;
  done?: number;
  total?: number;
}

/** What the stages of one build share. */
export interface Job {
  kb: string;
  cache: Cache;
  miners: Miner[];
  workers: number;
  crew: Crew;
  unfiltered: boolean;
  force: boolean;
  report: (progress: Progress) => void;
  warn: Warn;
}
