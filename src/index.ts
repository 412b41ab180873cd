export type { Visual } from './core/activity.js';
export { type ErrorCode, TacitError } from './core/errors.js';
export type { Evidence, Fact, Origin, Term } from './core/fact.js';
export { RELATIONS, type Relation } from './core/relations.js';
export { FORMATS, type Format } from './export/formats.js';
export {
  type AnalyzeInput,
  type AnalyzeOptions,
  analyze,
  analyzeAsConllu,
  type TextAnalysis,
} from './language/analyze.js';
export { type KnowledgeBase, open } from './library.js';
export type { Ordering } from './query/activities/order.js';
export type { Entry, Match } from './query/entries.js';
export type { ActivityFrame, ConceptFrame } from './query/frames.js';
export type { Subgraph } from './query/graph.js';
export type { Page } from './query/paging.js';
export type { FactFilter } from './query/selection.js';
export type { Statistics } from './query/statistics.js';
export type { Comparison } from './query/things/compare.js';
export type { StoredFact } from './store/store.js';
export { type Model, type ReasonOptions, reason } from './story/reasoner/reason.js';
export type { StoryAnswer, StoryReading, TimelineEntry } from './story/results.js';
export type { StoryOptions } from './story/story.js';
