/** What a topic graph is asked with, and the plain data that comes back. */
import type { Document, DocumentId } from '../core/document.js';

export const TOPIC_LIMITS = { characters: 200, phrases: 30, expansions: 12, size: 60 };

type GivenDocument = string | (Pick<Document, 'text'> & Partial<Document>);

/** Where to search. */
export interface TopicText {
  /** The folder of a KB. The starter KB by default. */
  kb?: string;
  /** Searched instead of a KB. One without an id is known by its number, from 1. */
  documents?: Iterable<GivenDocument> | AsyncIterable<GivenDocument>;
  /** The language of documents that state none. It is guessed by default. */
  lang?: string | null;
}

/** All that shapes a graph beside its query. Phrases are nodes' labels, or any other words. */
export interface TopicOptions {
  /** The id of a reading, which the graph is then built around. */
  reading?: string | null;
  /** Each phrase is searched for together with the query, and what is found joins the graph. */
  expand?: readonly string[] | null;
  /** More like this: snippets and phrases that resemble these are preferred. */
  more?: readonly string[] | null;
  /** Less like this: snippets that hold these are dropped, and those that resemble them are demoted. */
  less?: readonly string[] | null;
  /** No label may hold one of these. */
  exclude?: readonly string[] | null;
  /** Search only the text in this language. By default, the language in which the query is found most often. */
  lang?: string | null;
  /** The most nodes, before any expansion. */
  size?: number | null;
}

/** A sentence or a few, found by the query. */
export interface Snippet {
  /** Its place in the graph's `snippets`. */
  id: number;
  /** The document's id, verbatim. */
  document: DocumentId;
  /** Opens the whole document. Unlike an id, it is unique. */
  key: string;
  source: string;
  title: string | null;
  link: string | null;
  text: string;
  /** Where `text` stands in the document. */
  start: number;
  end: number;
}

interface Attested {
  /** The ids of snippets, best first. */
  snippets: number[];
  /** The ids of documents, each once. */
  documents: DocumentId[];
}

/** One meaning of the query. Its `snippets` are a few typical ones, and its `documents` all that were found. */
export interface TopicReading extends Attested {
  /** A WordNet sense id, or else one made of the reading's first keyword, such as `apple~software`. */
  id: string;
  label: string;
  origin: 'wordnet' | 'community';
  gloss: string | null;
  /** The words that set it apart from the other readings. */
  keywords: string[];
  /** How many snippets have this reading. */
  count: number;
}

export interface TopicNode extends Attested {
  /** The stems of the label, which are the same in every graph. */
  id: string;
  label: string;
  /** From 0 to 1. */
  weight: number;
  /** The place of its cluster's label in the graph's `clusters`. */
  cluster: number;
  /** The phrase of `expand` that brought it in, or null. */
  via: string | null;
  /** What a snippet says of it and the query together, such as "lemons contain citric acid". */
  statement: string | null;
}

export interface TopicEdge extends Attested {
  /** Node ids. If the edge has relations, `source` is the subject of the first. */
  source: string;
  target: string;
  /** From 0 to 1. */
  weight: number;
  /** The phrases that lead from `source` to `target`, commonest first. Empty if the two only occur together. */
  relations: string[];
}

/** The query is the graph's unwritten centre: no node stands for it. As JSON, this is also the saved form. */
export interface TopicGraph {
  query: string;
  lang: string;
  /** The id of the chosen reading. */
  reading: string | null;
  /** How many snippets hold the query. */
  matches: number;
  /** Largest first. They do not depend on the options, except for `lang`. */
  readings: TopicReading[];
  clusters: string[];
  /** Heaviest first. */
  nodes: TopicNode[];
  edges: TopicEdge[];
  snippets: Snippet[];
}

export interface NodeComparison {
  id: string;
  label: string;
  /** Its weight in each graph, or 0 where it is absent. */
  first: number;
  second: number;
}

export interface TopicComparison {
  /** The cosine of the two graphs' weighted words, from 0 to 1. */
  similarity: number;
  shared: NodeComparison[];
  onlyFirst: NodeComparison[];
  onlySecond: NodeComparison[];
  /** The pairs of labels that both graphs join. */
  sharedEdges: { source: string; target: string }[];
}

export interface TopicDocument {
  id: DocumentId;
  source: string;
  title: string | null;
  link: string | null;
  text: string;
}
