export type { Document } from '../src/core/document.js';
export type { Source } from './build/batches.js';
export { type BuildOptions, type BuildReport, build, buildSources, type Progress } from './build/build.js';
export type { Counts, Infer, Observation, Observe, Tally } from './mining/miner.js';
export { type ReadOptions, readDocuments } from './readers/read.js';
