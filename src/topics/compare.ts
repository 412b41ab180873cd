import { addCount } from '../core/collections.js';
import { rounded } from '../core/numbers.js';
import type { NodeComparison, TopicComparison, TopicEdge, TopicGraph } from './results.js';

export const WEIGHT_PLACES = 3;

/** What comparing needs of a graph. */
export type ComparedGraph = {
  nodes: Pick<TopicGraph['nodes'][number], 'id' | 'label' | 'weight'>[];
  edges: Pick<TopicEdge, 'source' | 'target'>[];
};

/** By word, so that "juice" and "lime juice" count as alike. */
function wordWeights({ nodes }: ComparedGraph): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { id, weight } of nodes) {
    const terms = id.split(' ');
    for (const term of terms) addCount(weights, term, weight / terms.length);
  }
  return weights;
}

export function cosine(a: ReadonlyMap<string, number>, b: ReadonlyMap<string, number>): number {
  const product = (x: typeof a, y: typeof a): number =>
    [...x].reduce((sum, [key, value]) => sum + value * (y.get(key) ?? 0), 0);
  return product(a, b) / (Math.sqrt(product(a, a) * product(b, b)) || 1);
}

/** What two graphs share and what each has alone, heaviest first. They may be of different queries or texts. */
export function compareTopics(a: ComparedGraph, b: ComparedGraph): TopicComparison {
  const nodes = new Map<string, NodeComparison>();
  for (const { id, label, weight } of a.nodes) nodes.set(id, { id, label, first: weight, second: 0 });
  for (const { id, label, weight } of b.nodes) nodes.set(id, { id, label, first: 0, ...nodes.get(id), second: weight });
  const ranked = [...nodes.values()].sort((x, y) => y.first + y.second - x.first - x.second);
  const ends = ({ source, target }: ComparedGraph['edges'][number]): string => [source, target].sort().join('|');
  const joined = new Set(b.edges.map(ends));
  const labelOf = (id: string): string => nodes.get(id)?.label ?? id;
  return {
    similarity: rounded(cosine(wordWeights(a), wordWeights(b)), WEIGHT_PLACES),
    shared: ranked.filter(({ first, second }) => first > 0 && second > 0),
    onlyFirst: ranked.filter(({ second }) => second === 0),
    onlySecond: ranked.filter(({ first }) => first === 0),
    sharedEdges: a.edges
      .filter((edge) => joined.has(ends(edge)))
      .map(({ source, target }) => ({ source: labelOf(source), target: labelOf(target) })),
  };
}
