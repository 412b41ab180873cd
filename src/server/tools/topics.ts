import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export type TopicsModels = Record<never, never>;

export const topicsResolvers = { Query: {} } satisfies SomeResolvers;
