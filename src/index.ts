export type { Visual } from './core/activity.js';
export type { DocumentId } from './core/document.js';
export { type ErrorCode, TacitError } from './core/errors.js';
export type { Evidence, Fact, Origin } from './core/fact.js';
export { RELATIONS, type Relation } from './core/relations.js';
export type {
  ActivityArgument,
  ActivityForm,
  CoinedForm,
  Form,
  QuantityForm,
  StateForm,
  Term,
  Unit,
} from './core/term.js';
export { FORMATS, type Format } from './export/formats.js';
export type { ExportManifest } from './export/manifest.js';
export {
  type AnalyzeInput,
  type AnalyzeOptions,
  analyze,
  analyzeAsConllu,
  type TextAnalysis,
} from './language/analyze.js';
export {
  type DiscourseOptions,
  type DiscourseStreamOptions,
  discourse,
  discourseOfEach,
} from './language/discourse/discourse.js';
export type { Discourse, DiscourseRelation } from './language/discourse/results.js';
export { type KnowledgeBase, open } from './library.js';
export { discoverPatterns } from './patterns/discover.js';
export type { PatternOptions } from './patterns/plan.js';
export type { Discovery, EventRecord, FoundPattern, GradedDocument } from './patterns/results.js';
export { scenarioSeeds } from './patterns/scenarios.js';
export type { Duration } from './query/activities/duration.js';
export type { Ordering } from './query/activities/order.js';
export type { ActivityFilter } from './query/activities/reverse.js';
export type { Answer, Judgement } from './query/asking/results.js';
export type { Entry, Match } from './query/entries.js';
export type { ActivityFrame, ConceptFrame } from './query/frames.js';
export type { Subgraph } from './query/graph.js';
export type { OpenOptions } from './query/kb.js';
export type { Page } from './query/paging.js';
export type { FactFilter } from './query/selection.js';
export type { Source, Statistics } from './query/statistics.js';
export type { Comparison } from './query/things/compare.js';
export { type ExtractInput, type ExtractOptions, extract } from './relations/extract.js';
export type {
  ExtractedSentence,
  Extraction,
  Phrase,
  RelationArgument,
  RelationContext,
  Triple,
} from './relations/extraction.js';
export type { StoredFact } from './store/store.js';
export { type Model, type ReasonOptions, reason } from './story/reasoner/reason.js';
export type { PronounChoice, StoryAnswer, StoryReading, TimelineEntry } from './story/results.js';
export type { StoryOptions } from './story/story.js';
export { compareTopics } from './topics/compare.js';
export { topicDocument, topics } from './topics/library.js';
export type {
  Snippet,
  TopicComparison,
  TopicDocument,
  TopicEdge,
  TopicGraph,
  TopicNode,
  TopicOptions,
  TopicReading,
  TopicText,
} from './topics/results.js';
