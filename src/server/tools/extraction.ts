import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export type ExtractionModels = Record<never, never>;

export const extractionResolvers = { Query: {} } satisfies SomeResolvers;
