// Generated from schema.graphql by `npm run build:types`. Do not edit.
import type { Models } from './models.js';

export interface Fields {
  Query: {
    concept: { args: { name: string }; result: Models['Concept'] | null | undefined };
    concepts: { args: { names: ReadonlyArray<string> }; result: ReadonlyArray<Models['Concept'] | null | undefined> };
    sense: { args: { word: string; sentence: string }; result: Models['SenseChoice'] | null | undefined };
    activity: { args: { name: string }; result: Models['Activity'] | null | undefined };
    activities: { args: { agent?: string | null | undefined; participant?: string | null | undefined; instrument?: string | null | undefined; location?: string | null | undefined; time?: string | null | undefined; property?: string | null | undefined; first?: number | null | undefined }; result: ReadonlyArray<Models['Match']> };
    suggest: { args: { name: string; first?: number | null | undefined }; result: ReadonlyArray<Models['Term']> };
    compare: { args: { a: string; b: string; dimension: string }; result: Models['Comparison'] };
    order: { args: { a: string; b: string }; result: Models['Ordering'] };
    facts: { args: { subject?: string | null | undefined; relation?: string | null | undefined; object?: string | null | undefined; minScore?: number | null | undefined; origin?: 'mined' | 'inferred' | 'wordnet' | 'user' | 'imported' | null | undefined; source?: string | null | undefined; licence?: 'open' | 'unclear' | 'unstated' | null | undefined; first?: number | null | undefined; after?: string | null | undefined }; result: Models['FactConnection'] };
    fact: { args: { id: string | number }; result: Models['Fact'] | null | undefined };
    search: { args: { text: string; first?: number | null | undefined }; result: ReadonlyArray<Models['Term']> };
    things: { args: { with: ReadonlyArray<string>; relation?: string | null | undefined; first?: number | null | undefined }; result: ReadonlyArray<Models['Match']> };
    related: { args: { names: ReadonlyArray<string>; first?: number | null | undefined }; result: ReadonlyArray<Models['Match']> };
    relatedness: { args: { a: string; b: string }; result: number | null | undefined };
    neighbourhood: { args: { names: ReadonlyArray<string>; depth?: number | null | undefined; first?: number | null | undefined; relations?: ReadonlyArray<string> | null | undefined; minScore?: number | null | undefined }; result: Models['Subgraph'] };
    path: { args: { from: string; to: string; maxLength?: number | null | undefined; relations?: ReadonlyArray<string> | null | undefined; minScore?: number | null | undefined }; result: ReadonlyArray<Models['Fact']> | null | undefined };
    sentences: { args: { names: ReadonlyArray<string>; first?: number | null | undefined }; result: ReadonlyArray<string> };
    relations: { args: unknown; result: ReadonlyArray<Models['Relation']> };
    relation: { args: { name: string }; result: Models['Relation'] | null | undefined };
    statistics: { args: unknown; result: Models['Statistics'] };
    story: { args: { text: string; questions?: ReadonlyArray<string> | null | undefined; pronouns?: ReadonlyArray<string> | null | undefined; towns?: ReadonlyArray<string> | null | undefined; lines?: ReadonlyArray<ReadonlyArray<string>> | null | undefined }; result: Models['Story'] | null | undefined };
    discourse: { args: { text: string; lang?: string | null | undefined }; result: ReadonlyArray<Models['DiscourseRelation']> };
    extract: { args: { text: string; lang?: string | null | undefined; referents?: boolean | null | undefined }; result: ReadonlyArray<Models['ExtractedSentence']> };
    analyze: { args: { text: string; lang?: string | null | undefined }; result: Models['Analysis'] };
    patterns: { args: { seeds?: string | null | undefined; rounds?: number | null | undefined; rivals?: ReadonlyArray<string> | null | undefined; vetoes?: ReadonlyArray<string> | null | undefined; relevant?: ReadonlyArray<string> | null | undefined; words?: boolean | null | undefined; texts?: ReadonlyArray<string> | null | undefined }; result: Models['PatternDiscovery'] };
    topics: { args: { query: string; reading?: string | null | undefined; expand?: ReadonlyArray<string> | null | undefined; more?: ReadonlyArray<string> | null | undefined; less?: ReadonlyArray<string> | null | undefined; exclude?: ReadonlyArray<string> | null | undefined; lang?: string | null | undefined; size?: number | null | undefined; texts?: ReadonlyArray<string> | null | undefined }; result: Models['TopicGraph'] };
    topicDocument: { args: { key: string }; result: Models['TopicDocument'] | null | undefined };
  };
  Concept: {
    id: { args: unknown; result: string | number };
    name: { args: unknown; result: string };
    gloss: { args: unknown; result: string | null | undefined };
    senseKey: { args: unknown; result: string };
    lemmas: { args: unknown; result: ReadonlyArray<string> };
    senses: { args: unknown; result: ReadonlyArray<Models['Concept']> };
    ancestors: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Concept']> };
    properties: { args: { relation?: string | null | undefined; first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    parts: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    wholes: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    members: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    materials: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    locations: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    uses: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    abilities: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    measures: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
  };
  Activity: {
    id: { args: unknown; result: string | number };
    name: { args: unknown; result: string };
    verb: { args: unknown; result: Models['Term'] };
    object: { args: unknown; result: Models['Term'] | null | undefined };
    support: { args: unknown; result: number };
    synonyms: { args: unknown; result: ReadonlyArray<string> };
    visuals: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Visual']> };
    participants: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    agents: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    instruments: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    locations: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    times: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    properties: { args: { relation?: string | null | undefined; first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    preconditions: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    effects: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    goals: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    plan: { args: unknown; result: ReadonlyArray<Models['Entry']> };
    duration: { args: unknown; result: Models['Duration'] | null | undefined };
    previous: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    next: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    steps: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    parents: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    children: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
    similar: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Entry']> };
  };
  Duration: {
    seconds: { args: unknown; result: number };
    low: { args: unknown; result: number };
    high: { args: unknown; result: number };
    text: { args: unknown; result: string };
    fact: { args: unknown; result: Models['Fact'] };
  };
  Entry: {
    id: { args: unknown; result: string | number };
    name: { args: unknown; result: string };
    score: { args: unknown; result: number };
    inferred: { args: unknown; result: boolean };
    concept: { args: unknown; result: Models['Concept'] | null | undefined };
    activity: { args: unknown; result: Models['Activity'] | null | undefined };
    fact: { args: unknown; result: Models['Fact'] };
  };
  Term: {
    id: { args: unknown; result: string | number };
    name: { args: unknown; result: string };
    concept: { args: unknown; result: Models['Concept'] | null | undefined };
    activity: { args: unknown; result: Models['Activity'] | null | undefined };
  };
  Match: {
    id: { args: unknown; result: string | number };
    name: { args: unknown; result: string };
    score: { args: unknown; result: number };
    concept: { args: unknown; result: Models['Concept'] | null | undefined };
    activity: { args: unknown; result: Models['Activity'] | null | undefined };
    because: { args: unknown; result: ReadonlyArray<Models['Fact']> };
  };
  Fact: {
    id: { args: unknown; result: string | number };
    subject: { args: unknown; result: Models['Term'] };
    relation: { args: unknown; result: string };
    object: { args: unknown; result: Models['Term'] };
    dimension: { args: unknown; result: string | null | undefined };
    negated: { args: unknown; result: boolean };
    score: { args: unknown; result: number };
    typicality: { args: unknown; result: number };
    support: { args: unknown; result: number };
    origin: { args: unknown; result: 'mined' | 'inferred' | 'wordnet' | 'user' | 'imported' };
    sources: { args: unknown; result: ReadonlyArray<string> };
    evidence: { args: unknown; result: ReadonlyArray<Models['Evidence']> };
    premises: { args: unknown; result: ReadonlyArray<Models['Fact']> };
    cardinality: { args: unknown; result: string | null | undefined };
    visible: { args: unknown; result: boolean | null | undefined };
    sentence: { args: unknown; result: string };
  };
  Evidence: {
    source: { args: unknown; result: string };
    document: { args: unknown; result: string | number };
    text: { args: unknown; result: string | null | undefined };
    link: { args: unknown; result: string | null | undefined };
  };
  Visual: {
    source: { args: unknown; result: string };
    document: { args: unknown; result: string | number };
    image: { args: unknown; result: string | null | undefined };
    plays: { args: unknown; result: Models['TimeRange'] | null | undefined };
  };
  TimeRange: {
    from: { args: unknown; result: number };
    to: { args: unknown; result: number };
  };
  Comparison: {
    verdict: { args: unknown; result: 'MORE' | 'LESS' | 'UNKNOWN' };
    score: { args: unknown; result: number | null | undefined };
    because: { args: unknown; result: ReadonlyArray<Models['Fact']> };
    reasons: { args: unknown; result: ReadonlyArray<string> };
  };
  Ordering: {
    verdict: { args: unknown; result: 'BEFORE' | 'AFTER' | 'UNKNOWN' };
    score: { args: unknown; result: number | null | undefined };
    because: { args: unknown; result: ReadonlyArray<Models['Fact']> };
    reasons: { args: unknown; result: ReadonlyArray<string> };
  };
  SenseChoice: {
    concept: { args: unknown; result: Models['Concept'] };
    probability: { args: unknown; result: number | null | undefined };
    guessed: { args: unknown; result: boolean };
  };
  FactConnection: {
    totalCount: { args: unknown; result: number };
    nodes: { args: unknown; result: ReadonlyArray<Models['Fact']> };
    pageInfo: { args: unknown; result: Models['PageInfo'] };
  };
  PageInfo: {
    hasNextPage: { args: unknown; result: boolean };
    endCursor: { args: unknown; result: string | null | undefined };
  };
  Subgraph: {
    nodes: { args: unknown; result: ReadonlyArray<Models['Term']> };
    facts: { args: unknown; result: ReadonlyArray<Models['Fact']> };
    truncated: { args: unknown; result: boolean };
    unknown: { args: unknown; result: ReadonlyArray<string> };
  };
  Relation: {
    name: { args: unknown; result: string };
    family: { args: unknown; result: string };
    count: { args: unknown; result: number };
    domain: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Usage']> };
    range: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['Usage']> };
  };
  Usage: {
    id: { args: unknown; result: string | number };
    name: { args: unknown; result: string };
    score: { args: unknown; result: number };
    count: { args: unknown; result: number };
    concept: { args: unknown; result: Models['Concept'] | null | undefined };
    activity: { args: unknown; result: Models['Activity'] | null | undefined };
  };
  Statistics: {
    format: { args: unknown; result: number };
    wordnet: { args: unknown; result: string };
    generation: { args: unknown; result: string };
    facts: { args: unknown; result: number };
    concepts: { args: unknown; result: number };
    activities: { args: unknown; result: number };
    relations: { args: unknown; result: ReadonlyArray<Models['Relation']> };
    origins: { args: unknown; result: ReadonlyArray<Models['OriginCount']> };
    sources: { args: unknown; result: ReadonlyArray<Models['Source']> };
  };
  OriginCount: {
    name: { args: unknown; result: 'mined' | 'inferred' | 'wordnet' | 'user' | 'imported' };
    count: { args: unknown; result: number };
  };
  Source: {
    name: { args: unknown; result: string };
    licence: { args: unknown; result: 'open' | 'unclear' | 'unstated' };
    documents: { args: unknown; result: number };
    words: { args: unknown; result: number };
  };
  Story: {
    consistent: { args: unknown; result: boolean };
    conflict: { args: unknown; result: ReadonlyArray<number> };
    timeline: { args: unknown; result: ReadonlyArray<Models['StoryEvent']> };
    notUnderstood: { args: unknown; result: ReadonlyArray<Models['Misunderstanding']> };
    answers: { args: unknown; result: ReadonlyArray<Models['StoryAnswer']> };
  };
  StoryEvent: {
    step: { args: unknown; result: number };
    status: { args: unknown; result: string };
    sentence: { args: unknown; result: number | null | undefined };
    text: { args: unknown; result: string };
    effects: { args: unknown; result: ReadonlyArray<string> };
    presumed: { args: unknown; result: ReadonlyArray<string> };
    pronouns: { args: unknown; result: ReadonlyArray<Models['PronounChoice']> };
  };
  PronounChoice: {
    id: { args: unknown; result: string };
    word: { args: unknown; result: string };
    means: { args: unknown; result: string };
    alternatives: { args: unknown; result: ReadonlyArray<string> };
  };
  Misunderstanding: {
    sentence: { args: unknown; result: number };
    text: { args: unknown; result: string };
    reason: { args: unknown; result: string };
  };
  StoryAnswer: {
    question: { args: unknown; result: string };
    logical: { args: unknown; result: string | null | undefined };
    commonsense: { args: unknown; result: boolean | null | undefined };
    answer: { args: unknown; result: ReadonlyArray<string> | null | undefined };
    because: { args: unknown; result: ReadonlyArray<string> };
  };
  DiscourseRelation: {
    connective: { args: unknown; result: Models['DiscoursePhrase'] };
    sense: { args: unknown; result: string };
    class: { args: unknown; result: string };
    meaning: { args: unknown; result: string };
    arg1: { args: unknown; result: Models['DiscoursePhrase'] };
    arg2: { args: unknown; result: Models['DiscoursePhrase'] };
    score: { args: unknown; result: number };
  };
  DiscoursePhrase: {
    text: { args: unknown; result: string };
    spans: { args: unknown; result: ReadonlyArray<ReadonlyArray<number>> };
  };
  ExtractedSentence: {
    sentence: { args: unknown; result: number };
    start: { args: unknown; result: number };
    end: { args: unknown; result: number };
    text: { args: unknown; result: string };
    relations: { args: unknown; result: ReadonlyArray<Models['Extraction']> };
    triples: { args: unknown; result: ReadonlyArray<ReadonlyArray<string>> };
    skipped: { args: unknown; result: string | null | undefined };
  };
  Extraction: {
    clause: { args: unknown; result: number };
    parent: { args: unknown; result: number | null | undefined };
    relation: { args: unknown; result: Models['RelationPhrase'] };
    arguments: { args: unknown; result: ReadonlyArray<Models['RelationArgument']> };
    lemmas: { args: unknown; result: Models['RelationLemmas'] };
    negated: { args: unknown; result: boolean };
    context: { args: unknown; result: Models['RelationContext'] | null | undefined };
    score: { args: unknown; result: number };
  };
  RelationPhrase: {
    text: { args: unknown; result: string };
    spans: { args: unknown; result: ReadonlyArray<ReadonlyArray<number>> };
  };
  RelationArgument: {
    role: { args: unknown; result: string };
    text: { args: unknown; result: string };
    spans: { args: unknown; result: ReadonlyArray<ReadonlyArray<number>> };
    lemma: { args: unknown; result: string };
    preposition: { args: unknown; result: string | null | undefined };
    referent: { args: unknown; result: Models['RelationPhrase'] | null | undefined };
  };
  RelationLemmas: {
    subject: { args: unknown; result: string | null | undefined };
    relation: { args: unknown; result: string };
    object: { args: unknown; result: string | null | undefined };
  };
  RelationContext: {
    kind: { args: unknown; result: string };
    condition: { args: unknown; result: Models['RelationPhrase'] | null | undefined };
    speaker: { args: unknown; result: Models['RelationPhrase'] | null | undefined };
  };
  Analysis: {
    lang: { args: unknown; result: string };
    sentences: { args: unknown; result: ReadonlyArray<Models['AnalyzedSentence']> };
  };
  AnalyzedSentence: {
    start: { args: unknown; result: number };
    end: { args: unknown; result: number };
    text: { args: unknown; result: string };
    tokens: { args: unknown; result: ReadonlyArray<Models['Token']> };
  };
  Token: {
    start: { args: unknown; result: number };
    end: { args: unknown; result: number };
    form: { args: unknown; result: string };
    lemma: { args: unknown; result: string };
    upos: { args: unknown; result: string };
    xpos: { args: unknown; result: string };
    feats: { args: unknown; result: string | null | undefined };
    head: { args: unknown; result: number };
    deprel: { args: unknown; result: string };
    ner: { args: unknown; result: string };
    entry: { args: unknown; result: string };
    senses: { args: unknown; result: ReadonlyArray<Models['TokenSense']> };
    antecedents: { args: unknown; result: ReadonlyArray<Models['Antecedent']> };
  };
  TokenSense: {
    id: { args: unknown; result: string | number };
    key: { args: unknown; result: string };
    gloss: { args: unknown; result: string };
    probability: { args: unknown; result: number };
  };
  Antecedent: {
    sentence: { args: unknown; result: number };
    token: { args: unknown; result: number };
    text: { args: unknown; result: string };
    probability: { args: unknown; result: number };
  };
  PatternDiscovery: {
    patterns: { args: unknown; result: ReadonlyArray<Models['FoundPattern']> };
    documents: { args: { first?: number | null | undefined; minRelevance?: number | null | undefined }; result: ReadonlyArray<Models['GradedDocument']> };
    events: { args: { first?: number | null | undefined }; result: ReadonlyArray<Models['EventRecord']> };
    rivals: { args: unknown; result: ReadonlyArray<Models['RivalScenario']> };
    stopped: { args: unknown; result: Models['PatternStop'] };
    warnings: { args: unknown; result: ReadonlyArray<string> };
    file: { args: unknown; result: string };
  };
  FoundPattern: {
    pattern: { args: unknown; result: string };
    compound: { args: unknown; result: string | null | undefined };
    round: { args: unknown; result: number };
    score: { args: unknown; result: number };
    confidence: { args: unknown; result: number };
    matches: { args: unknown; result: number };
    event: { args: unknown; result: boolean };
    examples: { args: unknown; result: ReadonlyArray<Models['PatternExample']> };
  };
  PatternExample: {
    document: { args: unknown; result: string | number };
    sentence: { args: unknown; result: string };
  };
  GradedDocument: {
    id: { args: unknown; result: string | number };
    relevance: { args: unknown; result: number };
    byPatterns: { args: unknown; result: number };
  };
  EventRecord: {
    document: { args: unknown; result: string | number };
    sentence: { args: unknown; result: string };
    pattern: { args: unknown; result: string };
    action: { args: unknown; result: string };
    who: { args: unknown; result: ReadonlyArray<string> };
    whom: { args: unknown; result: ReadonlyArray<string> };
    what: { args: unknown; result: ReadonlyArray<string> };
    instrument: { args: unknown; result: ReadonlyArray<string> };
    where: { args: unknown; result: ReadonlyArray<string> };
    when: { args: unknown; result: ReadonlyArray<string> };
    context: { args: unknown; result: string | null | undefined };
  };
  RivalScenario: {
    patterns: { args: unknown; result: ReadonlyArray<Models['FoundPattern']> };
  };
  PatternStop: {
    reason: { args: unknown; result: string };
    message: { args: unknown; result: string };
  };
  TopicGraph: {
    query: { args: unknown; result: string };
    lang: { args: unknown; result: string };
    reading: { args: unknown; result: string | null | undefined };
    matches: { args: unknown; result: number };
    readings: { args: unknown; result: ReadonlyArray<Models['TopicReading']> };
    clusters: { args: unknown; result: ReadonlyArray<string> };
    nodes: { args: unknown; result: ReadonlyArray<Models['TopicNode']> };
    edges: { args: unknown; result: ReadonlyArray<Models['TopicEdge']> };
    snippets: { args: unknown; result: ReadonlyArray<Models['Snippet']> };
    compareWith: { args: { query: string; reading?: string | null | undefined; expand?: ReadonlyArray<string> | null | undefined; more?: ReadonlyArray<string> | null | undefined; less?: ReadonlyArray<string> | null | undefined; exclude?: ReadonlyArray<string> | null | undefined; lang?: string | null | undefined; size?: number | null | undefined }; result: Models['TopicComparison'] };
  };
  TopicReading: {
    id: { args: unknown; result: string };
    label: { args: unknown; result: string };
    origin: { args: unknown; result: string };
    gloss: { args: unknown; result: string | null | undefined };
    keywords: { args: unknown; result: ReadonlyArray<string> };
    count: { args: unknown; result: number };
    snippets: { args: unknown; result: ReadonlyArray<number> };
    documents: { args: unknown; result: ReadonlyArray<string | number> };
  };
  TopicNode: {
    id: { args: unknown; result: string };
    label: { args: unknown; result: string };
    weight: { args: unknown; result: number };
    cluster: { args: unknown; result: number };
    via: { args: unknown; result: string | null | undefined };
    statement: { args: unknown; result: string | null | undefined };
    snippets: { args: unknown; result: ReadonlyArray<number> };
    documents: { args: unknown; result: ReadonlyArray<string | number> };
  };
  TopicEdge: {
    source: { args: unknown; result: string };
    target: { args: unknown; result: string };
    weight: { args: unknown; result: number };
    relations: { args: unknown; result: ReadonlyArray<string> };
    snippets: { args: unknown; result: ReadonlyArray<number> };
    documents: { args: unknown; result: ReadonlyArray<string | number> };
  };
  Snippet: {
    id: { args: unknown; result: number };
    document: { args: unknown; result: string | number };
    key: { args: unknown; result: string };
    source: { args: unknown; result: string };
    title: { args: unknown; result: string | null | undefined };
    link: { args: unknown; result: string | null | undefined };
    text: { args: unknown; result: string };
    start: { args: unknown; result: number };
    end: { args: unknown; result: number };
  };
  TopicDocument: {
    id: { args: unknown; result: string | number };
    source: { args: unknown; result: string };
    title: { args: unknown; result: string | null | undefined };
    link: { args: unknown; result: string | null | undefined };
    text: { args: unknown; result: string };
  };
  TopicComparison: {
    similarity: { args: unknown; result: number };
    shared: { args: unknown; result: ReadonlyArray<Models['ComparedNode']> };
    onlyFirst: { args: unknown; result: ReadonlyArray<Models['ComparedNode']> };
    onlySecond: { args: unknown; result: ReadonlyArray<Models['ComparedNode']> };
    sharedEdges: { args: unknown; result: ReadonlyArray<Models['ComparedEdge']> };
  };
  ComparedNode: {
    id: { args: unknown; result: string };
    label: { args: unknown; result: string };
    first: { args: unknown; result: number };
    second: { args: unknown; result: number };
  };
  ComparedEdge: {
    source: { args: unknown; result: string };
    target: { args: unknown; result: string };
  };
}
