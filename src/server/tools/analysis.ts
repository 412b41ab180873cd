import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export type AnalysisModels = Record<never, never>;

export const analysisResolvers = { Query: {} } satisfies SomeResolvers;
