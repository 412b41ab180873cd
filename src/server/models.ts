import type { Visual } from '../core/activity.js';
import type { TimeRange } from '../core/document.js';
import type { Evidence } from '../core/fact.js';
import type { ActivityArgument, QuantityForm, StateForm, Term } from '../core/term.js';
import type { Activity } from '../query/activities/activity.js';
import type { Duration } from '../query/activities/duration.js';
import type { Ordering } from '../query/activities/order.js';
import type { Answer, Judgement } from '../query/asking/results.js';
import type { SenseChoice } from '../query/disambiguate.js';
import type { Entry, Match } from '../query/entries.js';
import type { Subgraph } from '../query/graph.js';
import type { Kb } from '../query/kb.js';
import type { Page, PageInfo } from '../query/paging.js';
import type { RelationSummary, Source, Statistics, Usage } from '../query/statistics.js';
import type { Comparison } from '../query/things/compare.js';
import type { Concept } from '../query/things/concept.js';
import type { StoredFact } from '../store/store.js';
import type { Misunderstanding, PronounChoice, StoryAnswer, StoryReading, TimelineEntry } from '../story/results.js';
import type { Budget } from './budget.js';
import type { Resolvers as Fields } from './schema-types.js';
import type { AnalysisModels } from './tools/analysis.js';
import type { DiscourseModels } from './tools/discourse.js';
import type { ExtractionModels } from './tools/extraction.js';
import type { PatternsModels } from './tools/patterns.js';
import type { TopicsModels } from './tools/topics.js';

/** The value that stands behind each type of the schema. */
export interface Models extends AnalysisModels, ExtractionModels, DiscourseModels, TopicsModels, PatternsModels {
  Query: unknown;
  Activity: Activity;
  Answer: Answer;
  Argument: ActivityArgument;
  Comparison: Comparison;
  Concept: Concept;
  Duration: Duration;
  Entry: Entry;
  Evidence: Evidence;
  Fact: StoredFact;
  FactConnection: Page<StoredFact>;
  Judgement: Judgement;
  Match: Match;
  Misunderstanding: Misunderstanding;
  PronounChoice: PronounChoice;
  Ordering: Ordering;
  OriginCount: Statistics['origins'][number];
  PageInfo: PageInfo;
  Quantity: QuantityForm;
  Relation: RelationSummary;
  SenseChoice: SenseChoice;
  Source: Source;
  State: StateForm;
  Statistics: Statistics;
  Story: StoryReading;
  StoryAnswer: StoryAnswer;
  StoryEvent: TimelineEntry;
  Subgraph: Subgraph;
  Term: Term;
  TimeRange: TimeRange;
  Usage: Usage;
  Visual: Visual;
}

export interface Context {
  kb: Kb;
  budget: Budget;
  /** Aborted if the client leaves. */
  signal?: AbortSignal;
}

type Resolver<Model, Field> = Field extends { args: infer Args; result: infer Result }
  ? (model: Model, args: Args, context: Context) => Result | Promise<Result>
  : never;

/** The fields that a model cannot answer with a property of the same name. */
type Computed<Model, Type> = {
  [Name in keyof Type]: Type[Name] extends { args: Record<PropertyKey, never>; result: infer Result }
    ? Name extends keyof Model
      ? Model[Name] extends Result
        ? never
        : Name
      : Name
    : Name;
}[keyof Type];

type ResolversOf<Model, Type> = { [Name in Computed<Model, Type>]: Resolver<Model, Type[Name]> };

/** Exactly the resolvers that schema.graphql needs: one missing, spare or mistyped fails the type check. */
export type Resolvers = {
  [Type in keyof Fields as [Computed<Models[Type], Fields[Type]>] extends [never] ? never : Type]: ResolversOf<
    Models[Type],
    Fields[Type]
  >;
};

/** The resolvers that one tool adds. */
export type SomeResolvers = { [Type in keyof Resolvers]?: Partial<Resolvers[Type]> };
