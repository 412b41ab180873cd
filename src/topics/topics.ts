/** Topic graphs (Neumann and Schmeier 2013): a query's phrases and their relations, drawn from snippets on demand. */
import type { DocumentId } from '../core/document.js';
import { compareText } from '../core/fact.js';
import { rounded } from '../core/numbers.js';
import type { TextIndex } from '../store/text-index.js';
import { termsOf } from '../store/text-terms.js';
import { WEIGHT_PLACES } from './compare.js';
import { BUDGET, GraphBuilder } from './graph.js';
import { holdsAll, type Passage, spread } from './passage.js';
import { type Guide, Readings } from './readings.js';
import { readRequest } from './request.js';
import type { Snippet, TopicDocument, TopicGraph, TopicOptions } from './results.js';
import { Search } from './search.js';
import { dot, sumOf, unit } from './space.js';
import { Steering } from './steering.js';

export { textOf } from './text.js';

const SHOWN_SNIPPETS = 5;
/** An expansion with fewer snippets than this takes in some that lack the query, but are on its topic. */
const ENOUGH_SNIPPETS = 30;
const MIN_WEIGHT = 0.001;

/** Numbers the snippets that a graph shows. */
class Citations {
  readonly snippets: Snippet[] = [];
  private readonly numbers = new Map<Passage, number>();

  cite(passages: readonly Passage[]): { snippets: number[]; documents: DocumentId[] } {
    return {
      snippets: passages.slice(0, SHOWN_SNIPPETS).map((passage) => this.numbers.get(passage) ?? this.add(passage)),
      documents: [...new Set(passages.map(({ hit }) => hit.heading.id))],
    };
  }

  private add(passage: Passage): number {
    const { heading, key, text, start, end } = passage.hit;
    const { id: document, source, title = null, link = null } = heading;
    const id = this.snippets.length;
    this.snippets.push({ id, document, key, source, title, link, text, start, end });
    this.numbers.set(passage, id);
    return id;
  }
}

function expansionPassages(phrase: string, search: Search, focus: readonly Passage[], guide?: Guide): Passage[] {
  const terms = termsOf(phrase, search.lang);
  if (terms.length === 0) return [];
  const found = search.beside(terms, BUDGET.expansion.snippets);
  const hasQuery = (passage: Passage): boolean => holdsAll(passage, search.terms);
  const together = found.filter((passage) => hasQuery(passage) && (guide?.admits(passage) ?? true));
  const topic = unit(sumOf((together.length > 0 ? together : focus).map(({ vector }) => vector)));
  const apart = found
    .filter((passage) => !hasQuery(passage))
    .sort((a, b) => dot(b.vector, topic) - dot(a.vector, topic));
  return [...together, ...apart.slice(0, Math.max(0, ENOUGH_SNIPPETS - together.length))];
}

/** The same text, query and options always give the same graph. A query that is not found gives an empty one. */
export function topicGraph(text: TextIndex, query: string, options: TopicOptions = {}): TopicGraph {
  const request = readRequest(query, options);
  const search = new Search(text, request.query, request.lang);
  const readings = new Readings(search);
  const guide = request.reading === null ? undefined : readings.guide(request.reading);
  const steering = new Steering(request, search.terms, search.space, guide?.vector);
  const hints = [...(guide?.hints ?? []), ...steering.hints];
  // With nothing to prefer, the graph should stand for all that was read, and not for the shortest snippets.
  const ranked = hints.length > 0 ? search.rerank(hints) : spread(search.passages, BUDGET.query.snippets);
  const focus = ranked.filter((passage) => guide?.admits(passage) ?? true);
  const builder = new GraphBuilder(search, steering);
  builder.begin(focus, request.size);
  for (const phrase of search.total > 0 ? request.expand : []) {
    builder.expand(phrase, expansionPassages(phrase, search, focus, guide));
  }

  const citations = new Citations();
  const shown = (weight: number): number => Math.max(MIN_WEIGHT, rounded(weight, WEIGHT_PLACES));
  const nodes = builder.graph
    .mapNodes((_, node) => node)
    .sort((a, b) => b.weight - a.weight || compareText(a.label, b.label));
  const edges = builder.graph.mapEdges((_, edge) => edge).sort((a, b) => b.weight - a.weight);
  const clusters = [...new Set(nodes.map(({ cluster }) => cluster))];
  return {
    query: request.query,
    lang: search.lang,
    reading: guide?.id ?? null,
    matches: search.total,
    readings: readings.offered.map(({ passages, ...name }) => ({
      ...name,
      count: passages.length,
      ...citations.cite(passages),
    })),
    clusters,
    nodes: nodes.map(({ phrase, label, weight, cluster, via, statement, passages }) => ({
      id: phrase.id,
      label,
      weight: shown(weight),
      cluster: clusters.indexOf(cluster),
      via,
      statement,
      ...citations.cite(passages),
    })),
    edges: edges.map(({ source, target, weight, relations, passages }) => ({
      source: source.id,
      target: target.id,
      weight: shown(weight),
      relations,
      ...citations.cite(passages),
    })),
    snippets: citations.snippets,
  };
}

/** The whole document of a snippet, by the snippet's `key`. */
export function topicDocument(index: TextIndex, key: string): TopicDocument | null {
  const document = index.document(key);
  if (!document) return null;
  const { id, source, title = null, link = null, text } = document;
  return { id, source, title, link, text };
}
