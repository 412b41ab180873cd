/** Chooses the edges among a graph's phrases. */

import { addCount, countsOf } from '../core/collections.js';
import { compareText } from '../core/fact.js';
import type { Pair } from './collocation.js';
import type { Passage } from './passage.js';
import type { Phrase } from './phrases.js';
import type { Link } from './relations.js';

/** Each phrase keeps its best few edges, which is as many as a drawing can show. */
const EDGES_PER_NODE = 2;
const MIN_SUPPORT = 2;
const RELATION_BONUS = 0.25;
const MAX_RELATIONS = 3;

export interface Edge {
  source: Phrase;
  target: Phrase;
  weight: number;
  relations: string[];
  passages: Passage[];
}

/** The direction is the one that most relations have. */
export function edgeOf({ a, b, association, passages }: Pair, links: readonly Link[] = []): Edge {
  const backward = links.filter(({ subject }) => subject === b).length > links.length / 2;
  const [source, target] = backward ? [b, a] : [a, b];
  const stated = links.filter(({ subject }) => subject === source);
  const counts = countsOf(stated.map(({ relation }) => relation));
  const relations = [...counts].sort((x, y) => y[1] - x[1] || x[0].length - y[0].length || compareText(x[0], y[0]));
  // Mutual information flatters what is seen once.
  const confidence = passages.length / (passages.length + 1);
  return {
    source,
    target,
    weight: Math.min(1, ((1 + association) / 2) * confidence + (stated.length > 0 ? RELATION_BONUS : 0)),
    relations: relations.slice(0, MAX_RELATIONS).map(([relation]) => relation),
    passages: [...new Set([...stated.map(({ passage }) => passage), ...passages])],
  };
}

/** Every edge with a relation, and the best of the others. One shared snippet only joins a phrase that has no edge. */
export function chooseEdges(pairs: ReadonlyMap<string, Pair>, links: ReadonlyMap<string, Link[]>): Map<string, Edge> {
  const ranked = [...pairs]
    .map(([key, pair]) => ({ key, edge: edgeOf(pair, links.get(key)) }))
    .sort((a, b) => b.edge.weight - a.edge.weight || compareText(a.key, b.key));
  const degrees = new Map<Phrase, number>();
  const chosen = new Map<string, Edge>();
  for (const { key, edge } of ranked) {
    const ends = [edge.source, edge.target];
    const room = edge.passages.length >= MIN_SUPPORT ? EDGES_PER_NODE : 1;
    if (edge.relations.length === 0 && ends.every((end) => (degrees.get(end) ?? 0) >= room)) continue;
    chosen.set(key, edge);
    for (const end of ends) addCount(degrees, end);
  }
  return chosen;
}
