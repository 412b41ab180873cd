// Generated from schema.graphql by `npm run build:types`. Do not edit.
import type { Models } from './models.js';
import type { GraphQLResolveInfo } from 'graphql';
export type Maybe<T> = T | null | undefined;
export type InputMaybe<T> = T | null | undefined;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type ResolverFn<TResult, TParent, TContext, TArgs> = { model: TParent; args: TArgs; context: TContext; result: TResult }
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string | number; output: string | number; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
};

export type Query = {
  readonly concept?: Maybe<Concept>;
  readonly concepts: ReadonlyArray<Maybe<Concept>>;
  readonly sense?: Maybe<SenseChoice>;
  readonly activity?: Maybe<Activity>;
  readonly activities: ReadonlyArray<Match>;
  readonly suggest: ReadonlyArray<Term>;
  readonly compare: Comparison;
  readonly ask: Answer;
  readonly judge: Judgement;
  readonly order: Ordering;
  readonly facts: FactConnection;
  readonly fact?: Maybe<Fact>;
  readonly search: ReadonlyArray<Term>;
  readonly things: ReadonlyArray<Match>;
  readonly related: ReadonlyArray<Match>;
  readonly relatedness?: Maybe<Scalars['Float']['output']>;
  readonly neighbourhood: Subgraph;
  readonly path?: Maybe<ReadonlyArray<Fact>>;
  readonly sentences: ReadonlyArray<Scalars['String']['output']>;
  readonly relations: ReadonlyArray<Relation>;
  readonly relation?: Maybe<Relation>;
  readonly statistics: Statistics;
  readonly story?: Maybe<Story>;
  readonly discourse: ReadonlyArray<DiscourseRelation>;
  readonly extract: ReadonlyArray<ExtractedSentence>;
  readonly analyze: Analysis;
  readonly patterns: PatternDiscovery;
  readonly topics: TopicGraph;
  readonly topicDocument?: Maybe<TopicDocument>;
};


export type QueryConceptArgs = {
  name: Scalars['String']['input'];
};


export type QueryConceptsArgs = {
  names: ReadonlyArray<Scalars['String']['input']>;
};


export type QuerySenseArgs = {
  word: Scalars['String']['input'];
  sentence: Scalars['String']['input'];
};


export type QueryActivityArgs = {
  name: Scalars['String']['input'];
};


export type QueryActivitiesArgs = {
  agent?: InputMaybe<Scalars['String']['input']>;
  participant?: InputMaybe<Scalars['String']['input']>;
  instrument?: InputMaybe<Scalars['String']['input']>;
  location?: InputMaybe<Scalars['String']['input']>;
  time?: InputMaybe<Scalars['String']['input']>;
  property?: InputMaybe<Scalars['String']['input']>;
  precondition?: InputMaybe<Scalars['String']['input']>;
  effect?: InputMaybe<Scalars['String']['input']>;
  goal?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QuerySuggestArgs = {
  name: Scalars['String']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryCompareArgs = {
  a: Scalars['String']['input'];
  b: Scalars['String']['input'];
  dimension: Scalars['String']['input'];
};


export type QueryAskArgs = {
  question: Scalars['String']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryJudgeArgs = {
  statement: Scalars['String']['input'];
};


export type QueryOrderArgs = {
  a: Scalars['String']['input'];
  b: Scalars['String']['input'];
};


export type QueryFactsArgs = {
  subject?: InputMaybe<Scalars['String']['input']>;
  relation?: InputMaybe<Scalars['String']['input']>;
  object?: InputMaybe<Scalars['String']['input']>;
  minScore?: InputMaybe<Scalars['Float']['input']>;
  origin?: InputMaybe<Origin>;
  source?: InputMaybe<Scalars['String']['input']>;
  licence?: InputMaybe<Licence>;
  first?: InputMaybe<Scalars['Int']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
};


export type QueryFactArgs = {
  id: Scalars['ID']['input'];
};


export type QuerySearchArgs = {
  text: Scalars['String']['input'];
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryThingsArgs = {
  with: ReadonlyArray<Scalars['String']['input']>;
  relation?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryRelatedArgs = {
  names: ReadonlyArray<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryRelatednessArgs = {
  a: Scalars['String']['input'];
  b: Scalars['String']['input'];
};


export type QueryNeighbourhoodArgs = {
  names: ReadonlyArray<Scalars['String']['input']>;
  depth?: InputMaybe<Scalars['Int']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  relations?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  minScore?: InputMaybe<Scalars['Float']['input']>;
};


export type QueryPathArgs = {
  from: Scalars['String']['input'];
  to: Scalars['String']['input'];
  maxLength?: InputMaybe<Scalars['Int']['input']>;
  relations?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  minScore?: InputMaybe<Scalars['Float']['input']>;
};


export type QuerySentencesArgs = {
  names: ReadonlyArray<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryRelationArgs = {
  name: Scalars['String']['input'];
};


export type QueryStoryArgs = {
  text: Scalars['String']['input'];
  questions?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  pronouns?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  towns?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  lines?: InputMaybe<ReadonlyArray<ReadonlyArray<Scalars['String']['input']>>>;
  lang?: InputMaybe<Scalars['String']['input']>;
};


export type QueryDiscourseArgs = {
  text: Scalars['String']['input'];
  lang?: InputMaybe<Scalars['String']['input']>;
};


export type QueryExtractArgs = {
  text: Scalars['String']['input'];
  lang?: InputMaybe<Scalars['String']['input']>;
  referents?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryAnalyzeArgs = {
  text: Scalars['String']['input'];
  lang?: InputMaybe<Scalars['String']['input']>;
};


export type QueryPatternsArgs = {
  seeds?: InputMaybe<Scalars['String']['input']>;
  rounds?: InputMaybe<Scalars['Int']['input']>;
  rivals?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  vetoes?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  relevant?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  words?: InputMaybe<Scalars['Boolean']['input']>;
  texts?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};


export type QueryTopicsArgs = {
  query: Scalars['String']['input'];
  reading?: InputMaybe<Scalars['String']['input']>;
  expand?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  more?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  less?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  exclude?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  lang?: InputMaybe<Scalars['String']['input']>;
  size?: InputMaybe<Scalars['Int']['input']>;
  texts?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};


export type QueryTopicDocumentArgs = {
  key: Scalars['String']['input'];
};

export type Concept = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly coined: Scalars['Boolean']['output'];
  readonly gloss?: Maybe<Scalars['String']['output']>;
  readonly senseKey?: Maybe<Scalars['String']['output']>;
  readonly lemmas: ReadonlyArray<Scalars['String']['output']>;
  readonly senses: ReadonlyArray<Concept>;
  readonly ancestors: ReadonlyArray<Concept>;
  readonly kinds: ReadonlyArray<Entry>;
  readonly properties: ReadonlyArray<Entry>;
  readonly parts: ReadonlyArray<Entry>;
  readonly wholes: ReadonlyArray<Entry>;
  readonly members: ReadonlyArray<Entry>;
  readonly materials: ReadonlyArray<Entry>;
  readonly locations: ReadonlyArray<Entry>;
  readonly uses: ReadonlyArray<Entry>;
  readonly abilities: ReadonlyArray<Entry>;
  readonly measures: ReadonlyArray<Entry>;
  readonly comparisons: ReadonlyArray<Entry>;
};


export type ConceptAncestorsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptKindsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptPropertiesArgs = {
  relation?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptPartsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptWholesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptMembersArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptMaterialsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptLocationsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptUsesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptAbilitiesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptMeasuresArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ConceptComparisonsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type Activity = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly verb: Term;
  readonly object?: Maybe<Term>;
  readonly arguments: ReadonlyArray<Argument>;
  readonly support: Scalars['Int']['output'];
  readonly synonyms: ReadonlyArray<Scalars['String']['output']>;
  readonly visuals: ReadonlyArray<Visual>;
  readonly participants: ReadonlyArray<Entry>;
  readonly agents: ReadonlyArray<Entry>;
  readonly instruments: ReadonlyArray<Entry>;
  readonly locations: ReadonlyArray<Entry>;
  readonly times: ReadonlyArray<Entry>;
  readonly properties: ReadonlyArray<Entry>;
  readonly preconditions: ReadonlyArray<Entry>;
  readonly effects: ReadonlyArray<Entry>;
  readonly goals: ReadonlyArray<Entry>;
  readonly plan: ReadonlyArray<Entry>;
  readonly duration?: Maybe<Duration>;
  readonly previous: ReadonlyArray<Entry>;
  readonly next: ReadonlyArray<Entry>;
  readonly steps: ReadonlyArray<Entry>;
  readonly parents: ReadonlyArray<Entry>;
  readonly children: ReadonlyArray<Entry>;
  readonly similar: ReadonlyArray<Entry>;
};


export type ActivityVisualsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityParticipantsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityAgentsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityInstrumentsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityLocationsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityTimesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityPropertiesArgs = {
  relation?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityPreconditionsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityEffectsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityGoalsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityPreviousArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityNextArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityStepsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityParentsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivityChildrenArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type ActivitySimilarArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type Argument = {
  readonly role: Scalars['String']['output'];
  readonly preposition: Scalars['String']['output'];
  readonly term: Term;
};

export type State = {
  readonly aspect: Scalars['String']['output'];
  readonly holder?: Maybe<Term>;
  readonly preposition: Scalars['String']['output'];
  readonly value?: Maybe<Term>;
  readonly negated: Scalars['Boolean']['output'];
};

export type Quantity = {
  readonly low: Scalars['Float']['output'];
  readonly high: Scalars['Float']['output'];
  readonly unit: Scalars['String']['output'];
};

export type Duration = {
  readonly seconds: Scalars['Float']['output'];
  readonly low: Scalars['Float']['output'];
  readonly high: Scalars['Float']['output'];
  readonly text: Scalars['String']['output'];
  readonly fact: Fact;
};

export type Entry = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly score: Scalars['Float']['output'];
  readonly inferred: Scalars['Boolean']['output'];
  readonly concept?: Maybe<Concept>;
  readonly activity?: Maybe<Activity>;
  readonly state?: Maybe<State>;
  readonly quantity?: Maybe<Quantity>;
  readonly fact: Fact;
};

export type Term = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly concept?: Maybe<Concept>;
  readonly activity?: Maybe<Activity>;
  readonly state?: Maybe<State>;
  readonly quantity?: Maybe<Quantity>;
};

export type Match = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly score: Scalars['Float']['output'];
  readonly concept?: Maybe<Concept>;
  readonly activity?: Maybe<Activity>;
  readonly because: ReadonlyArray<Fact>;
};

export type Fact = {
  readonly id: Scalars['ID']['output'];
  readonly subject: Term;
  readonly relation: Scalars['String']['output'];
  readonly object: Term;
  readonly dimension?: Maybe<Scalars['String']['output']>;
  readonly negated: Scalars['Boolean']['output'];
  readonly score: Scalars['Float']['output'];
  readonly typicality: Scalars['Float']['output'];
  readonly support: Scalars['Int']['output'];
  readonly origin: Origin;
  readonly sources: ReadonlyArray<Scalars['String']['output']>;
  readonly evidence: ReadonlyArray<Evidence>;
  readonly premises: ReadonlyArray<Fact>;
  readonly cardinality?: Maybe<Scalars['String']['output']>;
  readonly visible?: Maybe<Scalars['Boolean']['output']>;
  readonly position?: Maybe<Scalars['Float']['output']>;
  readonly rule?: Maybe<Scalars['String']['output']>;
  readonly sentence: Scalars['String']['output'];
};

export type Origin =
  | 'mined'
  | 'inferred'
  | 'wordnet'
  | 'user'
  | 'imported';

export type Evidence = {
  readonly source: Scalars['String']['output'];
  readonly document: Scalars['ID']['output'];
  readonly text?: Maybe<Scalars['String']['output']>;
  readonly link?: Maybe<Scalars['String']['output']>;
  readonly licence?: Maybe<Scalars['String']['output']>;
};

export type Visual = {
  readonly source: Scalars['String']['output'];
  readonly document: Scalars['ID']['output'];
  readonly image?: Maybe<Scalars['String']['output']>;
  readonly plays?: Maybe<TimeRange>;
};

export type TimeRange = {
  readonly from: Scalars['Float']['output'];
  readonly to: Scalars['Float']['output'];
};

export type Comparison = {
  readonly verdict: Direction;
  readonly score?: Maybe<Scalars['Float']['output']>;
  readonly because: ReadonlyArray<Fact>;
  readonly reasons: ReadonlyArray<Scalars['String']['output']>;
};

export type Answer = {
  readonly understood: Scalars['Boolean']['output'];
  readonly answers: ReadonlyArray<Scalars['String']['output']>;
  readonly facts: ReadonlyArray<Fact>;
};

export type Judgement = {
  readonly verdict: Likelihood;
  readonly score: Scalars['Float']['output'];
  readonly because: ReadonlyArray<Fact>;
};

export type Likelihood =
  | 'LIKELY'
  | 'UNLIKELY'
  | 'UNKNOWN';

export type Direction =
  | 'MORE'
  | 'LESS'
  | 'UNKNOWN';

export type Ordering = {
  readonly verdict: Order;
  readonly score?: Maybe<Scalars['Float']['output']>;
  readonly because: ReadonlyArray<Fact>;
  readonly reasons: ReadonlyArray<Scalars['String']['output']>;
};

export type Order =
  | 'BEFORE'
  | 'AFTER'
  | 'UNKNOWN';

export type SenseChoice = {
  readonly concept: Concept;
  readonly probability?: Maybe<Scalars['Float']['output']>;
  readonly guessed: Scalars['Boolean']['output'];
};

export type FactConnection = {
  readonly totalCount: Scalars['Int']['output'];
  readonly nodes: ReadonlyArray<Fact>;
  readonly pageInfo: PageInfo;
};

export type PageInfo = {
  readonly hasNextPage: Scalars['Boolean']['output'];
  readonly endCursor?: Maybe<Scalars['String']['output']>;
};

export type Subgraph = {
  readonly nodes: ReadonlyArray<Term>;
  readonly facts: ReadonlyArray<Fact>;
  readonly truncated: Scalars['Boolean']['output'];
  readonly unknown: ReadonlyArray<Scalars['String']['output']>;
};

export type Relation = {
  readonly name: Scalars['String']['output'];
  readonly family: Scalars['String']['output'];
  readonly count: Scalars['Int']['output'];
  readonly domain: ReadonlyArray<Usage>;
  readonly range: ReadonlyArray<Usage>;
};


export type RelationDomainArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type RelationRangeArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type Usage = {
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly score: Scalars['Float']['output'];
  readonly count: Scalars['Int']['output'];
  readonly concept?: Maybe<Concept>;
  readonly activity?: Maybe<Activity>;
};

export type Statistics = {
  readonly format: Scalars['Int']['output'];
  readonly wordnet: Scalars['String']['output'];
  readonly generation: Scalars['String']['output'];
  readonly facts: Scalars['Int']['output'];
  readonly concepts: Scalars['Int']['output'];
  readonly activities: Scalars['Int']['output'];
  readonly relations: ReadonlyArray<Relation>;
  readonly origins: ReadonlyArray<OriginCount>;
  readonly sources: ReadonlyArray<Source>;
};

export type OriginCount = {
  readonly name: Origin;
  readonly count: Scalars['Int']['output'];
};

export type Source = {
  readonly name: Scalars['String']['output'];
  readonly description: Scalars['String']['output'];
  readonly licence: Licence;
  readonly documents: Scalars['Int']['output'];
  readonly words: Scalars['Float']['output'];
};

export type Licence =
  | 'open'
  | 'unclear'
  | 'unstated';

export type Story = {
  readonly consistent: Scalars['Boolean']['output'];
  readonly conflict: ReadonlyArray<Scalars['Int']['output']>;
  readonly timeline: ReadonlyArray<StoryEvent>;
  readonly notUnderstood: ReadonlyArray<Misunderstanding>;
  readonly answers: ReadonlyArray<StoryAnswer>;
};

export type StoryEvent = {
  readonly step: Scalars['Int']['output'];
  readonly status: Scalars['String']['output'];
  readonly sentence?: Maybe<Scalars['Int']['output']>;
  readonly text: Scalars['String']['output'];
  readonly effects: ReadonlyArray<Scalars['String']['output']>;
  readonly presumed: ReadonlyArray<Scalars['String']['output']>;
  readonly pronouns: ReadonlyArray<PronounChoice>;
};

export type PronounChoice = {
  readonly id: Scalars['String']['output'];
  readonly word: Scalars['String']['output'];
  readonly means: Scalars['String']['output'];
  readonly alternatives: ReadonlyArray<Scalars['String']['output']>;
};

export type Misunderstanding = {
  readonly sentence: Scalars['Int']['output'];
  readonly text: Scalars['String']['output'];
  readonly reason: Scalars['String']['output'];
};

export type StoryAnswer = {
  readonly question: Scalars['String']['output'];
  readonly logical?: Maybe<Scalars['String']['output']>;
  readonly commonsense?: Maybe<Scalars['Boolean']['output']>;
  readonly answer?: Maybe<ReadonlyArray<Scalars['String']['output']>>;
  readonly because: ReadonlyArray<Scalars['String']['output']>;
};

export type DiscourseRelation = {
  readonly connective: DiscoursePhrase;
  readonly sense: Scalars['String']['output'];
  readonly class: Scalars['String']['output'];
  readonly meaning: Scalars['String']['output'];
  readonly arg1: DiscoursePhrase;
  readonly arg2: DiscoursePhrase;
  readonly score: Scalars['Float']['output'];
};

export type DiscoursePhrase = {
  readonly text: Scalars['String']['output'];
  readonly spans: ReadonlyArray<ReadonlyArray<Scalars['Int']['output']>>;
};

export type ExtractedSentence = {
  readonly sentence: Scalars['Int']['output'];
  readonly start: Scalars['Int']['output'];
  readonly end: Scalars['Int']['output'];
  readonly text: Scalars['String']['output'];
  readonly relations: ReadonlyArray<Extraction>;
  readonly triples: ReadonlyArray<ReadonlyArray<Scalars['String']['output']>>;
  readonly skipped?: Maybe<Scalars['String']['output']>;
};

export type Extraction = {
  readonly clause: Scalars['Int']['output'];
  readonly parent?: Maybe<Scalars['Int']['output']>;
  readonly relation: RelationPhrase;
  readonly arguments: ReadonlyArray<RelationArgument>;
  readonly lemmas: RelationLemmas;
  readonly negated: Scalars['Boolean']['output'];
  readonly context?: Maybe<RelationContext>;
  readonly score: Scalars['Float']['output'];
};

export type RelationPhrase = {
  readonly text: Scalars['String']['output'];
  readonly spans: ReadonlyArray<ReadonlyArray<Scalars['Int']['output']>>;
};

export type RelationArgument = {
  readonly role: Scalars['String']['output'];
  readonly text: Scalars['String']['output'];
  readonly spans: ReadonlyArray<ReadonlyArray<Scalars['Int']['output']>>;
  readonly lemma: Scalars['String']['output'];
  readonly preposition?: Maybe<Scalars['String']['output']>;
  readonly referent?: Maybe<RelationPhrase>;
};

export type RelationLemmas = {
  readonly subject?: Maybe<Scalars['String']['output']>;
  readonly relation: Scalars['String']['output'];
  readonly object?: Maybe<Scalars['String']['output']>;
};

export type RelationContext = {
  readonly kind: Scalars['String']['output'];
  readonly condition?: Maybe<RelationPhrase>;
  readonly speaker?: Maybe<RelationPhrase>;
};

export type Analysis = {
  readonly lang: Scalars['String']['output'];
  readonly sentences: ReadonlyArray<AnalyzedSentence>;
};

export type AnalyzedSentence = {
  readonly start: Scalars['Int']['output'];
  readonly end: Scalars['Int']['output'];
  readonly text: Scalars['String']['output'];
  readonly tokens: ReadonlyArray<Token>;
};

export type Token = {
  readonly start: Scalars['Int']['output'];
  readonly end: Scalars['Int']['output'];
  readonly form: Scalars['String']['output'];
  readonly lemma: Scalars['String']['output'];
  readonly upos: Scalars['String']['output'];
  readonly xpos: Scalars['String']['output'];
  readonly feats?: Maybe<Scalars['String']['output']>;
  readonly head: Scalars['Int']['output'];
  readonly deprel: Scalars['String']['output'];
  readonly ner: Scalars['String']['output'];
  readonly entry: Scalars['String']['output'];
  readonly senses: ReadonlyArray<TokenSense>;
  readonly antecedents: ReadonlyArray<Antecedent>;
};

export type TokenSense = {
  readonly id: Scalars['ID']['output'];
  readonly key: Scalars['String']['output'];
  readonly gloss: Scalars['String']['output'];
  readonly probability: Scalars['Float']['output'];
};

export type Antecedent = {
  readonly sentence: Scalars['Int']['output'];
  readonly token: Scalars['Int']['output'];
  readonly text: Scalars['String']['output'];
  readonly probability: Scalars['Float']['output'];
};

export type PatternDiscovery = {
  readonly patterns: ReadonlyArray<FoundPattern>;
  readonly documents: ReadonlyArray<GradedDocument>;
  readonly events: ReadonlyArray<EventRecord>;
  readonly rivals: ReadonlyArray<RivalScenario>;
  readonly stopped: PatternStop;
  readonly warnings: ReadonlyArray<Scalars['String']['output']>;
  readonly file: Scalars['String']['output'];
};


export type PatternDiscoveryDocumentsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  minRelevance?: InputMaybe<Scalars['Float']['input']>;
};


export type PatternDiscoveryEventsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type FoundPattern = {
  readonly pattern: Scalars['String']['output'];
  readonly compound?: Maybe<Scalars['String']['output']>;
  readonly round: Scalars['Int']['output'];
  readonly score: Scalars['Float']['output'];
  readonly confidence: Scalars['Float']['output'];
  readonly matches: Scalars['Int']['output'];
  readonly event: Scalars['Boolean']['output'];
  readonly examples: ReadonlyArray<PatternExample>;
};

export type PatternExample = {
  readonly document: Scalars['ID']['output'];
  readonly sentence: Scalars['String']['output'];
};

export type GradedDocument = {
  readonly id: Scalars['ID']['output'];
  readonly relevance: Scalars['Float']['output'];
  readonly byPatterns: Scalars['Float']['output'];
};

export type EventRecord = {
  readonly document: Scalars['ID']['output'];
  readonly sentence: Scalars['String']['output'];
  readonly pattern: Scalars['String']['output'];
  readonly action: Scalars['String']['output'];
  readonly who: ReadonlyArray<Scalars['String']['output']>;
  readonly whom: ReadonlyArray<Scalars['String']['output']>;
  readonly what: ReadonlyArray<Scalars['String']['output']>;
  readonly instrument: ReadonlyArray<Scalars['String']['output']>;
  readonly where: ReadonlyArray<Scalars['String']['output']>;
  readonly when: ReadonlyArray<Scalars['String']['output']>;
  readonly context?: Maybe<Scalars['String']['output']>;
};

export type RivalScenario = {
  readonly patterns: ReadonlyArray<FoundPattern>;
};

export type PatternStop = {
  readonly reason: Scalars['String']['output'];
  readonly message: Scalars['String']['output'];
};

export type TopicGraph = {
  readonly query: Scalars['String']['output'];
  readonly lang: Scalars['String']['output'];
  readonly reading?: Maybe<Scalars['String']['output']>;
  readonly matches: Scalars['Int']['output'];
  readonly readings: ReadonlyArray<TopicReading>;
  readonly clusters: ReadonlyArray<Scalars['String']['output']>;
  readonly nodes: ReadonlyArray<TopicNode>;
  readonly edges: ReadonlyArray<TopicEdge>;
  readonly snippets: ReadonlyArray<Snippet>;
  readonly compareWith: TopicComparison;
};


export type TopicGraphCompareWithArgs = {
  query: Scalars['String']['input'];
  reading?: InputMaybe<Scalars['String']['input']>;
  expand?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  more?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  less?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  exclude?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  lang?: InputMaybe<Scalars['String']['input']>;
  size?: InputMaybe<Scalars['Int']['input']>;
};

export type TopicReading = {
  readonly id: Scalars['String']['output'];
  readonly label: Scalars['String']['output'];
  readonly origin: Scalars['String']['output'];
  readonly gloss?: Maybe<Scalars['String']['output']>;
  readonly keywords: ReadonlyArray<Scalars['String']['output']>;
  readonly count: Scalars['Int']['output'];
  readonly snippets: ReadonlyArray<Scalars['Int']['output']>;
  readonly documents: ReadonlyArray<Scalars['ID']['output']>;
};

export type TopicNode = {
  readonly id: Scalars['String']['output'];
  readonly label: Scalars['String']['output'];
  readonly weight: Scalars['Float']['output'];
  readonly cluster: Scalars['Int']['output'];
  readonly via?: Maybe<Scalars['String']['output']>;
  readonly statement?: Maybe<Scalars['String']['output']>;
  readonly snippets: ReadonlyArray<Scalars['Int']['output']>;
  readonly documents: ReadonlyArray<Scalars['ID']['output']>;
};

export type TopicEdge = {
  readonly source: Scalars['String']['output'];
  readonly target: Scalars['String']['output'];
  readonly weight: Scalars['Float']['output'];
  readonly relations: ReadonlyArray<Scalars['String']['output']>;
  readonly snippets: ReadonlyArray<Scalars['Int']['output']>;
  readonly documents: ReadonlyArray<Scalars['ID']['output']>;
};

export type Snippet = {
  readonly id: Scalars['Int']['output'];
  readonly document: Scalars['ID']['output'];
  readonly key: Scalars['String']['output'];
  readonly source: Scalars['String']['output'];
  readonly title?: Maybe<Scalars['String']['output']>;
  readonly link?: Maybe<Scalars['String']['output']>;
  readonly text: Scalars['String']['output'];
  readonly start: Scalars['Int']['output'];
  readonly end: Scalars['Int']['output'];
};

export type TopicDocument = {
  readonly id: Scalars['ID']['output'];
  readonly source: Scalars['String']['output'];
  readonly title?: Maybe<Scalars['String']['output']>;
  readonly link?: Maybe<Scalars['String']['output']>;
  readonly text: Scalars['String']['output'];
};

export type TopicComparison = {
  readonly similarity: Scalars['Float']['output'];
  readonly shared: ReadonlyArray<ComparedNode>;
  readonly onlyFirst: ReadonlyArray<ComparedNode>;
  readonly onlySecond: ReadonlyArray<ComparedNode>;
  readonly sharedEdges: ReadonlyArray<ComparedEdge>;
};

export type ComparedNode = {
  readonly id: Scalars['String']['output'];
  readonly label: Scalars['String']['output'];
  readonly first: Scalars['Float']['output'];
  readonly second: Scalars['Float']['output'];
};

export type ComparedEdge = {
  readonly source: Scalars['String']['output'];
  readonly target: Scalars['String']['output'];
};



export type ResolverTypeWrapper<T> = T;

export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs>;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Query: ResolverTypeWrapper<Models['Query']>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Concept: ResolverTypeWrapper<Models['Concept']>;
  Activity: ResolverTypeWrapper<Models['Activity']>;
  Argument: ResolverTypeWrapper<Models['Argument']>;
  State: ResolverTypeWrapper<Models['State']>;
  Quantity: ResolverTypeWrapper<Models['Quantity']>;
  Duration: ResolverTypeWrapper<Models['Duration']>;
  Entry: ResolverTypeWrapper<Models['Entry']>;
  Term: ResolverTypeWrapper<Models['Term']>;
  Match: ResolverTypeWrapper<Models['Match']>;
  Fact: ResolverTypeWrapper<Models['Fact']>;
  Origin: Origin;
  Evidence: ResolverTypeWrapper<Models['Evidence']>;
  Visual: ResolverTypeWrapper<Models['Visual']>;
  TimeRange: ResolverTypeWrapper<Models['TimeRange']>;
  Comparison: ResolverTypeWrapper<Models['Comparison']>;
  Answer: ResolverTypeWrapper<Models['Answer']>;
  Judgement: ResolverTypeWrapper<Models['Judgement']>;
  Likelihood: Likelihood;
  Direction: Direction;
  Ordering: ResolverTypeWrapper<Models['Ordering']>;
  Order: Order;
  SenseChoice: ResolverTypeWrapper<Models['SenseChoice']>;
  FactConnection: ResolverTypeWrapper<Models['FactConnection']>;
  PageInfo: ResolverTypeWrapper<Models['PageInfo']>;
  Subgraph: ResolverTypeWrapper<Models['Subgraph']>;
  Relation: ResolverTypeWrapper<Models['Relation']>;
  Usage: ResolverTypeWrapper<Models['Usage']>;
  Statistics: ResolverTypeWrapper<Models['Statistics']>;
  OriginCount: ResolverTypeWrapper<Models['OriginCount']>;
  Source: ResolverTypeWrapper<Models['Source']>;
  Licence: Licence;
  Story: ResolverTypeWrapper<Models['Story']>;
  StoryEvent: ResolverTypeWrapper<Models['StoryEvent']>;
  PronounChoice: ResolverTypeWrapper<Models['PronounChoice']>;
  Misunderstanding: ResolverTypeWrapper<Models['Misunderstanding']>;
  StoryAnswer: ResolverTypeWrapper<Models['StoryAnswer']>;
  DiscourseRelation: ResolverTypeWrapper<Models['DiscourseRelation']>;
  DiscoursePhrase: ResolverTypeWrapper<Models['DiscoursePhrase']>;
  ExtractedSentence: ResolverTypeWrapper<Models['ExtractedSentence']>;
  Extraction: ResolverTypeWrapper<Models['Extraction']>;
  RelationPhrase: ResolverTypeWrapper<Models['RelationPhrase']>;
  RelationArgument: ResolverTypeWrapper<Models['RelationArgument']>;
  RelationLemmas: ResolverTypeWrapper<Models['RelationLemmas']>;
  RelationContext: ResolverTypeWrapper<Models['RelationContext']>;
  Analysis: ResolverTypeWrapper<Models['Analysis']>;
  AnalyzedSentence: ResolverTypeWrapper<Models['AnalyzedSentence']>;
  Token: ResolverTypeWrapper<Models['Token']>;
  TokenSense: ResolverTypeWrapper<Models['TokenSense']>;
  Antecedent: ResolverTypeWrapper<Models['Antecedent']>;
  PatternDiscovery: ResolverTypeWrapper<Models['PatternDiscovery']>;
  FoundPattern: ResolverTypeWrapper<Models['FoundPattern']>;
  PatternExample: ResolverTypeWrapper<Models['PatternExample']>;
  GradedDocument: ResolverTypeWrapper<Models['GradedDocument']>;
  EventRecord: ResolverTypeWrapper<Models['EventRecord']>;
  RivalScenario: ResolverTypeWrapper<Models['RivalScenario']>;
  PatternStop: ResolverTypeWrapper<Models['PatternStop']>;
  TopicGraph: ResolverTypeWrapper<Models['TopicGraph']>;
  TopicReading: ResolverTypeWrapper<Models['TopicReading']>;
  TopicNode: ResolverTypeWrapper<Models['TopicNode']>;
  TopicEdge: ResolverTypeWrapper<Models['TopicEdge']>;
  Snippet: ResolverTypeWrapper<Models['Snippet']>;
  TopicDocument: ResolverTypeWrapper<Models['TopicDocument']>;
  TopicComparison: ResolverTypeWrapper<Models['TopicComparison']>;
  ComparedNode: ResolverTypeWrapper<Models['ComparedNode']>;
  ComparedEdge: ResolverTypeWrapper<Models['ComparedEdge']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Query: Models['Query'];
  String: Scalars['String']['output'];
  Float: Scalars['Float']['output'];
  ID: Scalars['ID']['output'];
  Boolean: Scalars['Boolean']['output'];
  Concept: Models['Concept'];
  Activity: Models['Activity'];
  Argument: Models['Argument'];
  State: Models['State'];
  Quantity: Models['Quantity'];
  Duration: Models['Duration'];
  Entry: Models['Entry'];
  Term: Models['Term'];
  Match: Models['Match'];
  Fact: Models['Fact'];
  Evidence: Models['Evidence'];
  Visual: Models['Visual'];
  TimeRange: Models['TimeRange'];
  Comparison: Models['Comparison'];
  Answer: Models['Answer'];
  Judgement: Models['Judgement'];
  Ordering: Models['Ordering'];
  SenseChoice: Models['SenseChoice'];
  FactConnection: Models['FactConnection'];
  PageInfo: Models['PageInfo'];
  Subgraph: Models['Subgraph'];
  Relation: Models['Relation'];
  Usage: Models['Usage'];
  Statistics: Models['Statistics'];
  OriginCount: Models['OriginCount'];
  Source: Models['Source'];
  Story: Models['Story'];
  StoryEvent: Models['StoryEvent'];
  PronounChoice: Models['PronounChoice'];
  Misunderstanding: Models['Misunderstanding'];
  StoryAnswer: Models['StoryAnswer'];
  DiscourseRelation: Models['DiscourseRelation'];
  DiscoursePhrase: Models['DiscoursePhrase'];
  ExtractedSentence: Models['ExtractedSentence'];
  Extraction: Models['Extraction'];
  RelationPhrase: Models['RelationPhrase'];
  RelationArgument: Models['RelationArgument'];
  RelationLemmas: Models['RelationLemmas'];
  RelationContext: Models['RelationContext'];
  Analysis: Models['Analysis'];
  AnalyzedSentence: Models['AnalyzedSentence'];
  Token: Models['Token'];
  TokenSense: Models['TokenSense'];
  Antecedent: Models['Antecedent'];
  PatternDiscovery: Models['PatternDiscovery'];
  FoundPattern: Models['FoundPattern'];
  PatternExample: Models['PatternExample'];
  GradedDocument: Models['GradedDocument'];
  EventRecord: Models['EventRecord'];
  RivalScenario: Models['RivalScenario'];
  PatternStop: Models['PatternStop'];
  TopicGraph: Models['TopicGraph'];
  TopicReading: Models['TopicReading'];
  TopicNode: Models['TopicNode'];
  TopicEdge: Models['TopicEdge'];
  Snippet: Models['Snippet'];
  TopicDocument: Models['TopicDocument'];
  TopicComparison: Models['TopicComparison'];
  ComparedNode: Models['ComparedNode'];
  ComparedEdge: Models['ComparedEdge'];
  Int: Scalars['Int']['output'];
};

export type CostDirectiveArgs = {
  weight: Scalars['Int']['input'];
};

export type CostDirectiveResolver<Result, Parent, ContextType = any, Args = CostDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type QueryResolvers<ContextType = any, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  concept?: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType, RequireFields<QueryConceptArgs, 'name'>>;
  concepts?: Resolver<ReadonlyArray<Maybe<ResolversTypes['Concept']>>, ParentType, ContextType, RequireFields<QueryConceptsArgs, 'names'>>;
  sense?: Resolver<Maybe<ResolversTypes['SenseChoice']>, ParentType, ContextType, RequireFields<QuerySenseArgs, 'word' | 'sentence'>>;
  activity?: Resolver<Maybe<ResolversTypes['Activity']>, ParentType, ContextType, RequireFields<QueryActivityArgs, 'name'>>;
  activities?: Resolver<ReadonlyArray<ResolversTypes['Match']>, ParentType, ContextType, Partial<QueryActivitiesArgs>>;
  suggest?: Resolver<ReadonlyArray<ResolversTypes['Term']>, ParentType, ContextType, RequireFields<QuerySuggestArgs, 'name'>>;
  compare?: Resolver<ResolversTypes['Comparison'], ParentType, ContextType, RequireFields<QueryCompareArgs, 'a' | 'b' | 'dimension'>>;
  ask?: Resolver<ResolversTypes['Answer'], ParentType, ContextType, RequireFields<QueryAskArgs, 'question'>>;
  judge?: Resolver<ResolversTypes['Judgement'], ParentType, ContextType, RequireFields<QueryJudgeArgs, 'statement'>>;
  order?: Resolver<ResolversTypes['Ordering'], ParentType, ContextType, RequireFields<QueryOrderArgs, 'a' | 'b'>>;
  facts?: Resolver<ResolversTypes['FactConnection'], ParentType, ContextType, Partial<QueryFactsArgs>>;
  fact?: Resolver<Maybe<ResolversTypes['Fact']>, ParentType, ContextType, RequireFields<QueryFactArgs, 'id'>>;
  search?: Resolver<ReadonlyArray<ResolversTypes['Term']>, ParentType, ContextType, RequireFields<QuerySearchArgs, 'text'>>;
  things?: Resolver<ReadonlyArray<ResolversTypes['Match']>, ParentType, ContextType, RequireFields<QueryThingsArgs, 'with'>>;
  related?: Resolver<ReadonlyArray<ResolversTypes['Match']>, ParentType, ContextType, RequireFields<QueryRelatedArgs, 'names'>>;
  relatedness?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType, RequireFields<QueryRelatednessArgs, 'a' | 'b'>>;
  neighbourhood?: Resolver<ResolversTypes['Subgraph'], ParentType, ContextType, RequireFields<QueryNeighbourhoodArgs, 'names'>>;
  path?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Fact']>>, ParentType, ContextType, RequireFields<QueryPathArgs, 'from' | 'to'>>;
  sentences?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType, RequireFields<QuerySentencesArgs, 'names'>>;
  relations?: Resolver<ReadonlyArray<ResolversTypes['Relation']>, ParentType, ContextType>;
  relation?: Resolver<Maybe<ResolversTypes['Relation']>, ParentType, ContextType, RequireFields<QueryRelationArgs, 'name'>>;
  statistics?: Resolver<ResolversTypes['Statistics'], ParentType, ContextType>;
  story?: Resolver<Maybe<ResolversTypes['Story']>, ParentType, ContextType, RequireFields<QueryStoryArgs, 'text'>>;
  discourse?: Resolver<ReadonlyArray<ResolversTypes['DiscourseRelation']>, ParentType, ContextType, RequireFields<QueryDiscourseArgs, 'text'>>;
  extract?: Resolver<ReadonlyArray<ResolversTypes['ExtractedSentence']>, ParentType, ContextType, RequireFields<QueryExtractArgs, 'text'>>;
  analyze?: Resolver<ResolversTypes['Analysis'], ParentType, ContextType, RequireFields<QueryAnalyzeArgs, 'text'>>;
  patterns?: Resolver<ResolversTypes['PatternDiscovery'], ParentType, ContextType, Partial<QueryPatternsArgs>>;
  topics?: Resolver<ResolversTypes['TopicGraph'], ParentType, ContextType, RequireFields<QueryTopicsArgs, 'query'>>;
  topicDocument?: Resolver<Maybe<ResolversTypes['TopicDocument']>, ParentType, ContextType, RequireFields<QueryTopicDocumentArgs, 'key'>>;
};

export type ConceptResolvers<ContextType = any, ParentType extends ResolversParentTypes['Concept'] = ResolversParentTypes['Concept']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  coined: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  gloss: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  senseKey: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lemmas: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  senses: Resolver<ReadonlyArray<ResolversTypes['Concept']>, ParentType, ContextType>;
  ancestors: Resolver<ReadonlyArray<ResolversTypes['Concept']>, ParentType, ContextType, Partial<ConceptAncestorsArgs>>;
  kinds: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptKindsArgs>>;
  properties: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptPropertiesArgs>>;
  parts: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptPartsArgs>>;
  wholes: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptWholesArgs>>;
  members: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptMembersArgs>>;
  materials: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptMaterialsArgs>>;
  locations: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptLocationsArgs>>;
  uses: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptUsesArgs>>;
  abilities: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptAbilitiesArgs>>;
  measures: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptMeasuresArgs>>;
  comparisons: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ConceptComparisonsArgs>>;
};

export type ActivityResolvers<ContextType = any, ParentType extends ResolversParentTypes['Activity'] = ResolversParentTypes['Activity']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  verb: Resolver<ResolversTypes['Term'], ParentType, ContextType>;
  object: Resolver<Maybe<ResolversTypes['Term']>, ParentType, ContextType>;
  arguments: Resolver<ReadonlyArray<ResolversTypes['Argument']>, ParentType, ContextType>;
  support: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  synonyms: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  visuals: Resolver<ReadonlyArray<ResolversTypes['Visual']>, ParentType, ContextType, Partial<ActivityVisualsArgs>>;
  participants: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityParticipantsArgs>>;
  agents: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityAgentsArgs>>;
  instruments: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityInstrumentsArgs>>;
  locations: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityLocationsArgs>>;
  times: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityTimesArgs>>;
  properties: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityPropertiesArgs>>;
  preconditions: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityPreconditionsArgs>>;
  effects: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityEffectsArgs>>;
  goals: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityGoalsArgs>>;
  plan: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType>;
  duration: Resolver<Maybe<ResolversTypes['Duration']>, ParentType, ContextType>;
  previous: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityPreviousArgs>>;
  next: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityNextArgs>>;
  steps: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityStepsArgs>>;
  parents: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityParentsArgs>>;
  children: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivityChildrenArgs>>;
  similar: Resolver<ReadonlyArray<ResolversTypes['Entry']>, ParentType, ContextType, Partial<ActivitySimilarArgs>>;
};

export type ArgumentResolvers<ContextType = any, ParentType extends ResolversParentTypes['Argument'] = ResolversParentTypes['Argument']> = {
  role: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  preposition: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  term: Resolver<ResolversTypes['Term'], ParentType, ContextType>;
};

export type StateResolvers<ContextType = any, ParentType extends ResolversParentTypes['State'] = ResolversParentTypes['State']> = {
  aspect: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  holder: Resolver<Maybe<ResolversTypes['Term']>, ParentType, ContextType>;
  preposition: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  value: Resolver<Maybe<ResolversTypes['Term']>, ParentType, ContextType>;
  negated: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type QuantityResolvers<ContextType = any, ParentType extends ResolversParentTypes['Quantity'] = ResolversParentTypes['Quantity']> = {
  low: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  high: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  unit: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type DurationResolvers<ContextType = any, ParentType extends ResolversParentTypes['Duration'] = ResolversParentTypes['Duration']> = {
  seconds: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  low: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  high: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  fact: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
};

export type EntryResolvers<ContextType = any, ParentType extends ResolversParentTypes['Entry'] = ResolversParentTypes['Entry']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  inferred: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  concept: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  activity: Resolver<Maybe<ResolversTypes['Activity']>, ParentType, ContextType>;
  state: Resolver<Maybe<ResolversTypes['State']>, ParentType, ContextType>;
  quantity: Resolver<Maybe<ResolversTypes['Quantity']>, ParentType, ContextType>;
  fact: Resolver<ResolversTypes['Fact'], ParentType, ContextType>;
};

export type TermResolvers<ContextType = any, ParentType extends ResolversParentTypes['Term'] = ResolversParentTypes['Term']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  concept: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  activity: Resolver<Maybe<ResolversTypes['Activity']>, ParentType, ContextType>;
  state: Resolver<Maybe<ResolversTypes['State']>, ParentType, ContextType>;
  quantity: Resolver<Maybe<ResolversTypes['Quantity']>, ParentType, ContextType>;
};

export type MatchResolvers<ContextType = any, ParentType extends ResolversParentTypes['Match'] = ResolversParentTypes['Match']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  concept: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  activity: Resolver<Maybe<ResolversTypes['Activity']>, ParentType, ContextType>;
  because: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
};

export type FactResolvers<ContextType = any, ParentType extends ResolversParentTypes['Fact'] = ResolversParentTypes['Fact']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  subject: Resolver<ResolversTypes['Term'], ParentType, ContextType>;
  relation: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  object: Resolver<ResolversTypes['Term'], ParentType, ContextType>;
  dimension: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  negated: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  typicality: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  support: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  origin: Resolver<ResolversTypes['Origin'], ParentType, ContextType>;
  sources: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  evidence: Resolver<ReadonlyArray<ResolversTypes['Evidence']>, ParentType, ContextType>;
  premises: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
  cardinality: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  visible: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  position: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  rule: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  sentence: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type EvidenceResolvers<ContextType = any, ParentType extends ResolversParentTypes['Evidence'] = ResolversParentTypes['Evidence']> = {
  source: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  document: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  text: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  link: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  licence: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type VisualResolvers<ContextType = any, ParentType extends ResolversParentTypes['Visual'] = ResolversParentTypes['Visual']> = {
  source: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  document: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  image: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  plays: Resolver<Maybe<ResolversTypes['TimeRange']>, ParentType, ContextType>;
};

export type TimeRangeResolvers<ContextType = any, ParentType extends ResolversParentTypes['TimeRange'] = ResolversParentTypes['TimeRange']> = {
  from: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  to: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ComparisonResolvers<ContextType = any, ParentType extends ResolversParentTypes['Comparison'] = ResolversParentTypes['Comparison']> = {
  verdict: Resolver<ResolversTypes['Direction'], ParentType, ContextType>;
  score: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  because: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
  reasons: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type AnswerResolvers<ContextType = any, ParentType extends ResolversParentTypes['Answer'] = ResolversParentTypes['Answer']> = {
  understood: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  answers: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  facts: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
};

export type JudgementResolvers<ContextType = any, ParentType extends ResolversParentTypes['Judgement'] = ResolversParentTypes['Judgement']> = {
  verdict: Resolver<ResolversTypes['Likelihood'], ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  because: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
};

export type OrderingResolvers<ContextType = any, ParentType extends ResolversParentTypes['Ordering'] = ResolversParentTypes['Ordering']> = {
  verdict: Resolver<ResolversTypes['Order'], ParentType, ContextType>;
  score: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  because: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
  reasons: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SenseChoiceResolvers<ContextType = any, ParentType extends ResolversParentTypes['SenseChoice'] = ResolversParentTypes['SenseChoice']> = {
  concept: Resolver<ResolversTypes['Concept'], ParentType, ContextType>;
  probability: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  guessed: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type FactConnectionResolvers<ContextType = any, ParentType extends ResolversParentTypes['FactConnection'] = ResolversParentTypes['FactConnection']> = {
  totalCount: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
  pageInfo: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = any, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  hasNextPage: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  endCursor: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SubgraphResolvers<ContextType = any, ParentType extends ResolversParentTypes['Subgraph'] = ResolversParentTypes['Subgraph']> = {
  nodes: Resolver<ReadonlyArray<ResolversTypes['Term']>, ParentType, ContextType>;
  facts: Resolver<ReadonlyArray<ResolversTypes['Fact']>, ParentType, ContextType>;
  truncated: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  unknown: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RelationResolvers<ContextType = any, ParentType extends ResolversParentTypes['Relation'] = ResolversParentTypes['Relation']> = {
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  family: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  count: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  domain: Resolver<ReadonlyArray<ResolversTypes['Usage']>, ParentType, ContextType, Partial<RelationDomainArgs>>;
  range: Resolver<ReadonlyArray<ResolversTypes['Usage']>, ParentType, ContextType, Partial<RelationRangeArgs>>;
};

export type UsageResolvers<ContextType = any, ParentType extends ResolversParentTypes['Usage'] = ResolversParentTypes['Usage']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  count: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  concept: Resolver<Maybe<ResolversTypes['Concept']>, ParentType, ContextType>;
  activity: Resolver<Maybe<ResolversTypes['Activity']>, ParentType, ContextType>;
};

export type StatisticsResolvers<ContextType = any, ParentType extends ResolversParentTypes['Statistics'] = ResolversParentTypes['Statistics']> = {
  format: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  wordnet: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  generation: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  facts: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  concepts: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  activities: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  relations: Resolver<ReadonlyArray<ResolversTypes['Relation']>, ParentType, ContextType>;
  origins: Resolver<ReadonlyArray<ResolversTypes['OriginCount']>, ParentType, ContextType>;
  sources: Resolver<ReadonlyArray<ResolversTypes['Source']>, ParentType, ContextType>;
};

export type OriginCountResolvers<ContextType = any, ParentType extends ResolversParentTypes['OriginCount'] = ResolversParentTypes['OriginCount']> = {
  name: Resolver<ResolversTypes['Origin'], ParentType, ContextType>;
  count: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SourceResolvers<ContextType = any, ParentType extends ResolversParentTypes['Source'] = ResolversParentTypes['Source']> = {
  name: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  description: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  licence: Resolver<ResolversTypes['Licence'], ParentType, ContextType>;
  documents: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  words: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type StoryResolvers<ContextType = any, ParentType extends ResolversParentTypes['Story'] = ResolversParentTypes['Story']> = {
  consistent: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  conflict: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  timeline: Resolver<ReadonlyArray<ResolversTypes['StoryEvent']>, ParentType, ContextType>;
  notUnderstood: Resolver<ReadonlyArray<ResolversTypes['Misunderstanding']>, ParentType, ContextType>;
  answers: Resolver<ReadonlyArray<ResolversTypes['StoryAnswer']>, ParentType, ContextType>;
};

export type StoryEventResolvers<ContextType = any, ParentType extends ResolversParentTypes['StoryEvent'] = ResolversParentTypes['StoryEvent']> = {
  step: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  status: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sentence: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  effects: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  presumed: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  pronouns: Resolver<ReadonlyArray<ResolversTypes['PronounChoice']>, ParentType, ContextType>;
};

export type PronounChoiceResolvers<ContextType = any, ParentType extends ResolversParentTypes['PronounChoice'] = ResolversParentTypes['PronounChoice']> = {
  id: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  word: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  means: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  alternatives: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type MisunderstandingResolvers<ContextType = any, ParentType extends ResolversParentTypes['Misunderstanding'] = ResolversParentTypes['Misunderstanding']> = {
  sentence: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reason: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type StoryAnswerResolvers<ContextType = any, ParentType extends ResolversParentTypes['StoryAnswer'] = ResolversParentTypes['StoryAnswer']> = {
  question: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  logical: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  commonsense: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  answer: Resolver<Maybe<ReadonlyArray<ResolversTypes['String']>>, ParentType, ContextType>;
  because: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DiscourseRelationResolvers<ContextType = any, ParentType extends ResolversParentTypes['DiscourseRelation'] = ResolversParentTypes['DiscourseRelation']> = {
  connective: Resolver<ResolversTypes['DiscoursePhrase'], ParentType, ContextType>;
  sense: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  class: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  meaning: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  arg1: Resolver<ResolversTypes['DiscoursePhrase'], ParentType, ContextType>;
  arg2: Resolver<ResolversTypes['DiscoursePhrase'], ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type DiscoursePhraseResolvers<ContextType = any, ParentType extends ResolversParentTypes['DiscoursePhrase'] = ResolversParentTypes['DiscoursePhrase']> = {
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  spans: Resolver<ReadonlyArray<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
};

export type ExtractedSentenceResolvers<ContextType = any, ParentType extends ResolversParentTypes['ExtractedSentence'] = ResolversParentTypes['ExtractedSentence']> = {
  sentence: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  end: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  relations: Resolver<ReadonlyArray<ResolversTypes['Extraction']>, ParentType, ContextType>;
  triples: Resolver<ReadonlyArray<ReadonlyArray<ResolversTypes['String']>>, ParentType, ContextType>;
  skipped: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ExtractionResolvers<ContextType = any, ParentType extends ResolversParentTypes['Extraction'] = ResolversParentTypes['Extraction']> = {
  clause: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  parent: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  relation: Resolver<ResolversTypes['RelationPhrase'], ParentType, ContextType>;
  arguments: Resolver<ReadonlyArray<ResolversTypes['RelationArgument']>, ParentType, ContextType>;
  lemmas: Resolver<ResolversTypes['RelationLemmas'], ParentType, ContextType>;
  negated: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  context: Resolver<Maybe<ResolversTypes['RelationContext']>, ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type RelationPhraseResolvers<ContextType = any, ParentType extends ResolversParentTypes['RelationPhrase'] = ResolversParentTypes['RelationPhrase']> = {
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  spans: Resolver<ReadonlyArray<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
};

export type RelationArgumentResolvers<ContextType = any, ParentType extends ResolversParentTypes['RelationArgument'] = ResolversParentTypes['RelationArgument']> = {
  role: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  spans: Resolver<ReadonlyArray<ReadonlyArray<ResolversTypes['Int']>>, ParentType, ContextType>;
  lemma: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  preposition: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  referent: Resolver<Maybe<ResolversTypes['RelationPhrase']>, ParentType, ContextType>;
};

export type RelationLemmasResolvers<ContextType = any, ParentType extends ResolversParentTypes['RelationLemmas'] = ResolversParentTypes['RelationLemmas']> = {
  subject: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  relation: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  object: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RelationContextResolvers<ContextType = any, ParentType extends ResolversParentTypes['RelationContext'] = ResolversParentTypes['RelationContext']> = {
  kind: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  condition: Resolver<Maybe<ResolversTypes['RelationPhrase']>, ParentType, ContextType>;
  speaker: Resolver<Maybe<ResolversTypes['RelationPhrase']>, ParentType, ContextType>;
};

export type AnalysisResolvers<ContextType = any, ParentType extends ResolversParentTypes['Analysis'] = ResolversParentTypes['Analysis']> = {
  lang: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sentences: Resolver<ReadonlyArray<ResolversTypes['AnalyzedSentence']>, ParentType, ContextType>;
};

export type AnalyzedSentenceResolvers<ContextType = any, ParentType extends ResolversParentTypes['AnalyzedSentence'] = ResolversParentTypes['AnalyzedSentence']> = {
  start: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  end: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tokens: Resolver<ReadonlyArray<ResolversTypes['Token']>, ParentType, ContextType>;
};

export type TokenResolvers<ContextType = any, ParentType extends ResolversParentTypes['Token'] = ResolversParentTypes['Token']> = {
  start: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  end: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  form: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  lemma: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  upos: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  xpos: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  feats: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  head: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  deprel: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  ner: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  entry: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  senses: Resolver<ReadonlyArray<ResolversTypes['TokenSense']>, ParentType, ContextType>;
  antecedents: Resolver<ReadonlyArray<ResolversTypes['Antecedent']>, ParentType, ContextType>;
};

export type TokenSenseResolvers<ContextType = any, ParentType extends ResolversParentTypes['TokenSense'] = ResolversParentTypes['TokenSense']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  key: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  gloss: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  probability: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type AntecedentResolvers<ContextType = any, ParentType extends ResolversParentTypes['Antecedent'] = ResolversParentTypes['Antecedent']> = {
  sentence: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  token: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  probability: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type PatternDiscoveryResolvers<ContextType = any, ParentType extends ResolversParentTypes['PatternDiscovery'] = ResolversParentTypes['PatternDiscovery']> = {
  patterns: Resolver<ReadonlyArray<ResolversTypes['FoundPattern']>, ParentType, ContextType>;
  documents: Resolver<ReadonlyArray<ResolversTypes['GradedDocument']>, ParentType, ContextType, Partial<PatternDiscoveryDocumentsArgs>>;
  events: Resolver<ReadonlyArray<ResolversTypes['EventRecord']>, ParentType, ContextType, Partial<PatternDiscoveryEventsArgs>>;
  rivals: Resolver<ReadonlyArray<ResolversTypes['RivalScenario']>, ParentType, ContextType>;
  stopped: Resolver<ResolversTypes['PatternStop'], ParentType, ContextType>;
  warnings: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  file: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type FoundPatternResolvers<ContextType = any, ParentType extends ResolversParentTypes['FoundPattern'] = ResolversParentTypes['FoundPattern']> = {
  pattern: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  compound: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  round: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  confidence: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  matches: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  event: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  examples: Resolver<ReadonlyArray<ResolversTypes['PatternExample']>, ParentType, ContextType>;
};

export type PatternExampleResolvers<ContextType = any, ParentType extends ResolversParentTypes['PatternExample'] = ResolversParentTypes['PatternExample']> = {
  document: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  sentence: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type GradedDocumentResolvers<ContextType = any, ParentType extends ResolversParentTypes['GradedDocument'] = ResolversParentTypes['GradedDocument']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  relevance: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  byPatterns: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type EventRecordResolvers<ContextType = any, ParentType extends ResolversParentTypes['EventRecord'] = ResolversParentTypes['EventRecord']> = {
  document: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  sentence: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pattern: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  action: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  who: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  whom: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  what: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  instrument: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  where: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  when: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  context: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type RivalScenarioResolvers<ContextType = any, ParentType extends ResolversParentTypes['RivalScenario'] = ResolversParentTypes['RivalScenario']> = {
  patterns: Resolver<ReadonlyArray<ResolversTypes['FoundPattern']>, ParentType, ContextType>;
};

export type PatternStopResolvers<ContextType = any, ParentType extends ResolversParentTypes['PatternStop'] = ResolversParentTypes['PatternStop']> = {
  reason: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  message: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TopicGraphResolvers<ContextType = any, ParentType extends ResolversParentTypes['TopicGraph'] = ResolversParentTypes['TopicGraph']> = {
  query: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  lang: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  reading: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  matches: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  readings: Resolver<ReadonlyArray<ResolversTypes['TopicReading']>, ParentType, ContextType>;
  clusters: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  nodes: Resolver<ReadonlyArray<ResolversTypes['TopicNode']>, ParentType, ContextType>;
  edges: Resolver<ReadonlyArray<ResolversTypes['TopicEdge']>, ParentType, ContextType>;
  snippets: Resolver<ReadonlyArray<ResolversTypes['Snippet']>, ParentType, ContextType>;
  compareWith: Resolver<ResolversTypes['TopicComparison'], ParentType, ContextType, RequireFields<TopicGraphCompareWithArgs, 'query'>>;
};

export type TopicReadingResolvers<ContextType = any, ParentType extends ResolversParentTypes['TopicReading'] = ResolversParentTypes['TopicReading']> = {
  id: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  origin: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  gloss: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  keywords: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  count: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  snippets: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  documents: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type TopicNodeResolvers<ContextType = any, ParentType extends ResolversParentTypes['TopicNode'] = ResolversParentTypes['TopicNode']> = {
  id: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  weight: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  cluster: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  via: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  statement: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  snippets: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  documents: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type TopicEdgeResolvers<ContextType = any, ParentType extends ResolversParentTypes['TopicEdge'] = ResolversParentTypes['TopicEdge']> = {
  source: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  target: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  weight: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  relations: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  snippets: Resolver<ReadonlyArray<ResolversTypes['Int']>, ParentType, ContextType>;
  documents: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
};

export type SnippetResolvers<ContextType = any, ParentType extends ResolversParentTypes['Snippet'] = ResolversParentTypes['Snippet']> = {
  id: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  document: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  key: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  source: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  link: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  start: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  end: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TopicDocumentResolvers<ContextType = any, ParentType extends ResolversParentTypes['TopicDocument'] = ResolversParentTypes['TopicDocument']> = {
  id: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  source: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  link: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  text: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type TopicComparisonResolvers<ContextType = any, ParentType extends ResolversParentTypes['TopicComparison'] = ResolversParentTypes['TopicComparison']> = {
  similarity: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  shared: Resolver<ReadonlyArray<ResolversTypes['ComparedNode']>, ParentType, ContextType>;
  onlyFirst: Resolver<ReadonlyArray<ResolversTypes['ComparedNode']>, ParentType, ContextType>;
  onlySecond: Resolver<ReadonlyArray<ResolversTypes['ComparedNode']>, ParentType, ContextType>;
  sharedEdges: Resolver<ReadonlyArray<ResolversTypes['ComparedEdge']>, ParentType, ContextType>;
};

export type ComparedNodeResolvers<ContextType = any, ParentType extends ResolversParentTypes['ComparedNode'] = ResolversParentTypes['ComparedNode']> = {
  id: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  label: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  first: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  second: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ComparedEdgeResolvers<ContextType = any, ParentType extends ResolversParentTypes['ComparedEdge'] = ResolversParentTypes['ComparedEdge']> = {
  source: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  target: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type Resolvers<ContextType = any> = {
  Query: QueryResolvers<ContextType>;
  Concept: ConceptResolvers<ContextType>;
  Activity: ActivityResolvers<ContextType>;
  Argument: ArgumentResolvers<ContextType>;
  State: StateResolvers<ContextType>;
  Quantity: QuantityResolvers<ContextType>;
  Duration: DurationResolvers<ContextType>;
  Entry: EntryResolvers<ContextType>;
  Term: TermResolvers<ContextType>;
  Match: MatchResolvers<ContextType>;
  Fact: FactResolvers<ContextType>;
  Evidence: EvidenceResolvers<ContextType>;
  Visual: VisualResolvers<ContextType>;
  TimeRange: TimeRangeResolvers<ContextType>;
  Comparison: ComparisonResolvers<ContextType>;
  Answer: AnswerResolvers<ContextType>;
  Judgement: JudgementResolvers<ContextType>;
  Ordering: OrderingResolvers<ContextType>;
  SenseChoice: SenseChoiceResolvers<ContextType>;
  FactConnection: FactConnectionResolvers<ContextType>;
  PageInfo: PageInfoResolvers<ContextType>;
  Subgraph: SubgraphResolvers<ContextType>;
  Relation: RelationResolvers<ContextType>;
  Usage: UsageResolvers<ContextType>;
  Statistics: StatisticsResolvers<ContextType>;
  OriginCount: OriginCountResolvers<ContextType>;
  Source: SourceResolvers<ContextType>;
  Story: StoryResolvers<ContextType>;
  StoryEvent: StoryEventResolvers<ContextType>;
  PronounChoice: PronounChoiceResolvers<ContextType>;
  Misunderstanding: MisunderstandingResolvers<ContextType>;
  StoryAnswer: StoryAnswerResolvers<ContextType>;
  DiscourseRelation: DiscourseRelationResolvers<ContextType>;
  DiscoursePhrase: DiscoursePhraseResolvers<ContextType>;
  ExtractedSentence: ExtractedSentenceResolvers<ContextType>;
  Extraction: ExtractionResolvers<ContextType>;
  RelationPhrase: RelationPhraseResolvers<ContextType>;
  RelationArgument: RelationArgumentResolvers<ContextType>;
  RelationLemmas: RelationLemmasResolvers<ContextType>;
  RelationContext: RelationContextResolvers<ContextType>;
  Analysis: AnalysisResolvers<ContextType>;
  AnalyzedSentence: AnalyzedSentenceResolvers<ContextType>;
  Token: TokenResolvers<ContextType>;
  TokenSense: TokenSenseResolvers<ContextType>;
  Antecedent: AntecedentResolvers<ContextType>;
  PatternDiscovery: PatternDiscoveryResolvers<ContextType>;
  FoundPattern: FoundPatternResolvers<ContextType>;
  PatternExample: PatternExampleResolvers<ContextType>;
  GradedDocument: GradedDocumentResolvers<ContextType>;
  EventRecord: EventRecordResolvers<ContextType>;
  RivalScenario: RivalScenarioResolvers<ContextType>;
  PatternStop: PatternStopResolvers<ContextType>;
  TopicGraph: TopicGraphResolvers<ContextType>;
  TopicReading: TopicReadingResolvers<ContextType>;
  TopicNode: TopicNodeResolvers<ContextType>;
  TopicEdge: TopicEdgeResolvers<ContextType>;
  Snippet: SnippetResolvers<ContextType>;
  TopicDocument: TopicDocumentResolvers<ContextType>;
  TopicComparison: TopicComparisonResolvers<ContextType>;
  ComparedNode: ComparedNodeResolvers<ContextType>;
  ComparedEdge: ComparedEdgeResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = any> = {
  cost: CostDirectiveResolver<any, any, ContextType>;
};

