import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export type PatternsModels = Record<never, never>;

export const patternsResolvers = { Query: {} } satisfies SomeResolvers;
