/** Each feature, and how each of its interfaces is asked for it. */
import { finished } from 'node:stream/promises';
import * as tacit from '../../src/index.js';
import { FRAMES } from '../serving/questions.js';
import type { Call, Inputs } from './inputs.js';

export interface Job {
  calls: Call[];
  /** The calls as JSON Lines, which for texts makes them documents. */
  file: string;
  /** A folder that does not exist yet. */
  folder: string;
  /** A file that holds `SEEDS`. */
  seeds: string;
}

export interface Feature {
  input: keyof Inputs;
  /** The command's arguments. */
  cli(job: Job): string[];
  library(job: Job): Promise<unknown>;
  /** Is sent once for each call, with the call as its variables. */
  graphql?: string;
  /** Makes the variables of a single request out of all the calls. */
  gather?(calls: Call[]): object;
  /** A call's path. */
  rest?(call: Call): string;
  /** The explorer's address, to which the call is added. */
  web?: string;
  peer?: 'Apollo' | 'spaCy';
  /** The interfaces that take only so many calls at a time. The explorer always takes one. */
  most?: { CLI?: number; GraphQL?: number };
}

export const SEEDS = '* remove|unscrew screw|bolt\n* disconnect|unplug *';
const QUESTION = 'Where am I?';
const ONE_A_COMMAND = { CLI: 1 };
const THING_LISTS = 'properties parts wholes members materials locations uses abilities'.split(' ');

const withKb =
  (ask: (kb: tacit.KnowledgeBase, call: Call) => Promise<unknown>) =>
  async ({ calls }: Job): Promise<void> => {
    const kb = await tacit.open();
    for (const call of calls) await ask(kb, call);
    await kb.close();
  };

async function drain(items: AsyncIterable<unknown>): Promise<void> {
  for await (const _ of items);
}

const textsOf = (calls: Call[]): string[] => calls.map(({ text }) => text);
const conceptNetPath = ({ name }: Call): string => `/c/en/${encodeURIComponent(name.replaceAll(' ', '_'))}`;

/** The command line has it only as a query. */
const byQuery = (graphql: string) => ({
  graphql,
  cli: ({ calls }: Job) => ['query', graphql, '--variables', JSON.stringify(calls[0])],
  most: ONE_A_COMMAND,
});

const lookUp = {
  cli: ({ calls }: Job) => ['show', '--', calls[0].name],
  rest: conceptNetPath,
  peer: 'Apollo',
  most: ONE_A_COMMAND,
} as const;

const analyze = (input: keyof Inputs): Feature => ({
  input,
  cli: ({ file }) => ['analyze', file],
  library: async ({ calls }) => calls.reduce((count, { text }) => count + [...tacit.analyzeAsConllu(text)].length, 0),
  graphql: `query ($text: String!) {
    analyze(text: $text) { sentences { tokens { form lemma upos head deprel ner senses { id } } } } }`,
  web: 'text?',
});

const extract = (input: keyof Inputs): Feature => ({
  input,
  cli: ({ file }) => ['extract', file],
  library: ({ calls }) => drain(tacit.extract(textsOf(calls))),
  graphql: `query ($text: String!) {
    extract(text: $text) { relations { relation { text spans } arguments { role text spans } negated score } } }`,
  web: 'text?show=relations&',
});

export const FEATURES: Record<string, Feature> = {
  things: {
    ...lookUp,
    input: 'things',
    library: withKb((kb, { name }) => kb.concept(name)),
    graphql: `query ($name: String!) {
      concept(name: $name) { id gloss ${THING_LISTS.map((list) => `${list} { name score }`).join(' ')} } }`,
    web: 'thing?',
  },
  activities: {
    ...lookUp,
    input: 'activities',
    library: withKb((kb, { name }) => kb.activity(name)),
    graphql: FRAMES.facts,
    web: 'activity?',
  },
  compare: {
    ...byQuery('query ($a: String!, $b: String!) { compare(a: $a, b: $b, dimension: "size") { verdict score } }'),
    input: 'thingPairs',
    library: withKb((kb, { a, b }) => kb.compare(a, b, 'size')),
    web: 'compare?dimension=size&',
  },
  order: {
    ...byQuery('query ($a: String!, $b: String!) { order(a: $a, b: $b) { verdict score } }'),
    input: 'activityPairs',
    library: withKb((kb, { a, b }) => kb.order(a, b)),
    web: 'compare/order?',
  },
  export: {
    input: 'exports',
    cli: ({ calls: [{ around }] }) => ['export', '--format', 'jsonl', ...(around ? ['--around', around] : [])],
    library: withKb((kb, { around }) => finished(kb.export('jsonl', { around: around ? [around] : null }).resume())),
    rest: (call) => `/export?${new URLSearchParams(call)}`,
  },
  'analyze-en': { ...analyze('english'), peer: 'spaCy' },
  'analyze-de': analyze('german'),
  'extract-en': { ...extract('english'), peer: 'spaCy' },
  'extract-de': extract('german'),
  discourse: {
    input: 'english',
    cli: ({ file }) => ['discourse', file, '--json'],
    library: ({ calls }) => drain(tacit.discourseOfEach(textsOf(calls))),
    graphql:
      'query ($text: String!) { discourse(text: $text) { sense connective { text } arg1 { spans } arg2 { spans } } }',
    web: 'text?show=discourse&',
  },
  topics: {
    input: 'queries',
    cli: ({ calls }) => ['topics', calls[0].q, '--json'],
    library: withKb((kb, { q }) => kb.topics(q)),
    graphql: 'query ($q: String!) { topics(query: $q) { readings { label } nodes { label } snippets { text } } }',
    web: 'topics?',
    most: ONE_A_COMMAND,
  },
  patterns: {
    input: 'english',
    cli: ({ file, seeds }) => ['patterns', file, '--seeds', seeds, '--json'],
    library: ({ calls }) => tacit.discoverPatterns(textsOf(calls), { seeds: SEEDS }),
    graphql: `query ($seeds: String, $texts: [String!]) {
      patterns(seeds: $seeds, texts: $texts) { patterns { pattern score } } }`,
    gather: (calls) => ({ seeds: SEEDS, texts: textsOf(calls) }),
    most: { GraphQL: 12 },
  },
  story: {
    input: 'stories',
    cli: ({ file }) => ['story', file, '--ask', QUESTION, '--json'],
    library: withKb((kb, { text }) => kb.story(text, { questions: [QUESTION] })),
    graphql: `query ($text: String!) {
      story(text: $text, questions: ["${QUESTION}"]) { timeline { text } answers { answer } } }`,
    web: `story?ask=${encodeURIComponent(QUESTION)}&`,
  },
  build: {
    input: 'english',
    cli: ({ file, folder }) => ['build', file, '--kb', folder],
    library: async ({ file, folder }) => (await import('../../ingest/index.js')).build([file], { kb: folder }),
    peer: 'spaCy',
  },
};
