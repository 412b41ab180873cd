export type { Document } from '../src/core/document.js';
export type { Source } from './build/batches.js';
export { type BuildOptions, type BuildReport, build, buildSources } from './build/build.js';
export { type ListedSource, listSources, removeSources } from './build/inventory.js';
export type { Progress } from './build/job.js';
export { type Damage, type Verification, verify } from './build/verify.js';
export type { Counts, Infer, Observation, Observe, Tally } from './mining/miner.js';
export type { ReadOptions } from './readers/options.js';
export { readDocuments } from './readers/read.js';
