import type { Readable } from 'node:stream';
import type { FormattedExecutionResult } from 'graphql';
import { TacitError } from './core/errors.js';
import type { Evidence, Fact } from './core/fact.js';
import { RELATIONS, type Relation } from './core/relations.js';
import type { Term } from './core/term.js';
import { type ExportOptions, exportFacts } from './export/export.js';
import type { Format } from './export/formats.js';
import { resolveActivity } from './query/activities/activity.js';
import { type Ordering, order } from './query/activities/order.js';
import { type ActivityFilter, activitiesWith } from './query/activities/reverse.js';
import type { Answer, Judgement } from './query/asking/results.js';
import { describe } from './query/describe.js';
import { type SenseChoice, senseInSentence } from './query/disambiguate.js';
import { type Match, oneOf, take } from './query/entries.js';
import { evidenceOf, withEvidence } from './query/evidence.js';
import { type ActivityFrame, activityFrame, type ConceptFrame, conceptFrame } from './query/frames.js';
import { type NeighbourhoodOptions, neighbourhood, type PathOptions, path, type Subgraph } from './query/graph.js';
import { type Kb, type OpenOptions, openKb } from './query/kb.js';
import { factById } from './query/kinds.js';
import { type Page, type PageRequest, pageOf } from './query/paging.js';
import { related, relatedness } from './query/related.js';
import { thingsWith } from './query/reverse.js';
import { search } from './query/search.js';
import { type FactFilter, Selection } from './query/selection.js';
import { domainAndRange, type Statistics, statistics, type Usage } from './query/statistics.js';
import { suggest } from './query/suggest.js';
import { type Comparison, compare } from './query/things/compare.js';
import { conceptsNamed, resolveConcept } from './query/things/concept.js';
import type { StoredFact } from './store/store.js';
import type { StoryReading } from './story/results.js';
import type { StoryOptions } from './story/story.js';
import { topicDocument, topics } from './topics/library.js';
import type { TopicDocument, TopicGraph, TopicOptions } from './topics/results.js';

interface First {
  /** The most items in a list. */
  first?: number;
}

const FILTERS = ['subject', 'object', 'relations', 'minScore', 'origins', 'sources', 'licence', 'around', 'depth'];

/** A misspelt filter, such as GraphQL's `relation`, must not give more than was asked for. */
function checked(filter: FactFilter): FactFilter {
  for (const name of Object.keys(filter)) oneOf('filter', name, FILTERS);
  return filter;
}

/** One generation of a KB, open in this process. Answers are plain data that calls may share: copy before changing. */
export class KnowledgeBase {
  #kb: Kb | undefined;

  constructor(kb: Kb) {
    this.#kb = kb;
  }

  private get kb(): Kb {
    if (!this.#kb) throw new TacitError('USAGE', 'The KB has been closed');
    return this.#kb;
  }

  /** What is known of the sense that a name most likely means. Null for an unknown word. */
  async concept(name: string, { first }: First = {}): Promise<ConceptFrame | null> {
    const concept = resolveConcept(this.kb, name);
    return concept && conceptFrame(this.kb, concept, first);
  }

  /** Every sense of a name, nouns first. */
  async senses(name: string, { first }: First = {}): Promise<ConceptFrame[]> {
    return conceptsNamed(this.kb, name).map((concept) => conceptFrame(this.kb, concept, first));
  }

  /** The sense that a word has in a sentence. Null for an unknown word. */
  async sense(
    word: string,
    sentence: string,
  ): Promise<(Omit<SenseChoice, 'concept'> & { concept: ConceptFrame }) | null> {
    const choice = await senseInSentence(this.kb, word, sentence);
    return choice && { ...choice, concept: conceptFrame(this.kb, choice.concept) };
  }

  /** The frame of an activity. Null if the KB does not know it. */
  async activity(name: string, { first }: First = {}): Promise<ActivityFrame | null> {
    const activity = resolveActivity(this.kb, name);
    return activity && activityFrame(this.kb, activity, first);
  }

  /** Short answers to a plain question, and the facts behind or around them. */
  async ask(question: string, { first }: First = {}): Promise<Answer> {
    const { ask } = await import('./query/asking/ask.js');
    return ask(this.kb, question, first);
  }

  /** How likely a plain statement is, and why. */
  async judge(statement: string): Promise<Judgement> {
    const { judge } = await import('./query/asking/judge.js');
    return judge(this.kb, statement);
  }

  /** Whether `a` has more of a dimension, such as size, than `b`. */
  async compare(a: string, b: string, dimension: string): Promise<Comparison> {
    return compare(this.kb, a, b, dimension);
  }

  /** Whether activity `a` comes before `b`. */
  async order(a: string, b: string): Promise<Ordering> {
    return order(this.kb, a, b);
  }

  /** A page of what `export` streams. */
  async facts({ first, after, ...filter }: FactFilter & PageRequest = {}): Promise<Page<Fact>> {
    const page = pageOf(new Selection(this.kb, checked(filter)), { first, after });
    return { ...page, nodes: page.nodes.map((fact) => withEvidence(this.kb, fact)) };
  }

  /** A stored fact, or one of WordNet's kinds, by its id, with its evidence. */
  async fact(id: string): Promise<Fact | null> {
    const fact = factById(this.kb, id);
    return fact && withEvidence(this.kb, fact);
  }

  /** The evidence of a fact from any other answer. */
  async evidence(fact: StoredFact): Promise<Evidence[]> {
    return evidenceOf(this.kb, fact);
  }

  /** What the text names, then the commonest words and activities that begin with it. */
  async search(text: string, { first }: First = {}): Promise<Term[]> {
    return search(this.kb, text, first);
  }

  /** The things that have all of some properties, parts, materials, places, uses or abilities. */
  async things(values: readonly string[], { relation, first }: First & { relation?: Relation } = {}): Promise<Match[]> {
    return take(thingsWith(this.kb, values, relation), first);
  }

  /** The activities that have all of some values: `{ location: 'kitchen', instrument: 'knife' }`, `{ effect: 'dish is clean' }`. */
  async activities({ first, ...filter }: ActivityFilter & First): Promise<Match[]> {
    return take(activitiesWith(this.kb, filter), first);
  }

  /** The words and activities that are spelt most like a name that is not known. */
  async suggest(name: string, { first }: First = {}): Promise<Term[]> {
    return suggest(this.kb, name, first);
  }

  /** What goes with all of some names. */
  async related(names: readonly string[], { first }: First = {}): Promise<Match[]> {
    return related(this.kb, names, first);
  }

  /** From 0 to 1. Null if a name is unknown. */
  async relatedness(a: string, b: string): Promise<number | null> {
    return relatedness(this.kb, a, b);
  }

  /** The best facts around some names. */
  async neighbourhood(names: readonly string[], options?: NeighbourhoodOptions): Promise<Subgraph> {
    return neighbourhood(this.kb, names, options);
  }

  /** A short chain of facts between two names, or null. */
  async path(from: string, to: string, options?: PathOptions): Promise<StoredFact[] | null> {
    return path(this.kb, from, to, options);
  }

  /** The best facts about some names as short sentences, `first` for each. */
  async sentences(names: readonly string[], { first }: First = {}): Promise<string[]> {
    return describe(this.kb, names, first);
  }

  /** The most used subjects and objects of a relation: up to a thousand of each. */
  async relation(name: Relation, { first }: First = {}): Promise<{ domain: Usage[]; range: Usage[] }> {
    const { domain, range } = domainAndRange(this.kb, oneOf('relation', name, RELATIONS));
    return { domain: take(domain, first), range: take(range, first) };
  }

  async statistics(): Promise<Statistics> {
    return statistics(this.kb);
  }

  /** A story's timeline, and the answers to statements and questions about it. */
  async story(text: string, options?: StoryOptions): Promise<StoryReading> {
    const { readStory } = await import('./story/story.js');
    return readStory(text, options, this.kb);
  }

  /** The topic graph of a query over the KB's text. */
  async topics(query: string, options?: TopicOptions): Promise<TopicGraph> {
    return topics(query, { ...options, kb: this.kb.folder });
  }

  /** The document that a snippet's `key` names, or null. */
  async topicDocument(key: string): Promise<TopicDocument | null> {
    return topicDocument(key, { kb: this.kb.folder });
  }

  /** Runs GraphQL, and gives the usual reply. */
  async query(source: string, variables?: Record<string, unknown>): Promise<FormattedExecutionResult> {
    const { runQuery } = await import('./server/schema.js');
    return runQuery(this.kb, source, variables);
  }

  /** The stored facts as a stream of bytes. Read it to its end before closing the KB. */
  export(format: Format, filter: FactFilter = {}, options?: ExportOptions): Readable {
    return exportFacts(this.kb, format, checked(filter), options);
  }

  async close(): Promise<void> {
    const kb = this.#kb;
    this.#kb = undefined;
    await kb?.store.close();
  }
}

/** Opens the current generation of the KB in a folder, or the starter KB. Any number of processes may do so at once. */
export async function open(folder?: string, options?: OpenOptions): Promise<KnowledgeBase> {
  return new KnowledgeBase(await openKb(folder, options));
}
