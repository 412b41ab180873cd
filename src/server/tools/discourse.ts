import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export type DiscourseModels = Record<never, never>;

export const discourseResolvers = { Query: {} } satisfies SomeResolvers;
