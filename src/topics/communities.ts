/** Louvain communities in the graph that joins each snippet to those most like it. */
import { UndirectedGraph } from 'graphology';
import { ensure, topK } from '../core/collections.js';
import { louvainCommunities } from '../learn/louvain.js';
import type { Passage } from './passage.js';
import { addTo, dot, sumOf, unit } from './space.js';

const NEIGHBOURS = 16;
/** Among few snippets, a neighbourhood must still be smaller than a reading. */
const NEIGHBOUR_SHARE = 0.2;
/** How much is taken out of what all the snippets of a query have in common. */
const CENTRING = 0.5;

/** For each two passages, the cosine of their vectors plus that of their features by tf-idf, as a square matrix. */
function similarities(passages: readonly Passage[]): Float32Array {
  const count = passages.length;
  const matrix = new Float32Array(count * count);
  const holders = new Map<string, { passage: number; weight: number }[]>();
  passages.forEach(({ features }, passage) => {
    for (const [feature, weight] of features) {
      ensure(holders, feature, () => []).push({ passage, weight });
    }
  });
  const squares = new Float32Array(count);
  for (const list of holders.values()) {
    for (const holder of list) {
      holder.weight *= Math.log(count / list.length);
      squares[holder.passage] += holder.weight ** 2;
    }
  }
  for (const list of holders.values()) {
    for (let a = 1; a < list.length; a++) {
      for (let b = 0; b < a; b++) matrix[list[a].passage * count + list[b].passage] += list[a].weight * list[b].weight;
    }
  }
  const sum = sumOf(passages.map(({ vector }) => vector));
  const centred = passages.map(({ vector }) => unit(addTo(vector.slice(), sum, -CENTRING / count)));
  for (let a = 1; a < count; a++) {
    for (let b = 0; b < a; b++) {
      const shared = matrix[a * count + b] / (Math.sqrt(squares[a] * squares[b]) || 1);
      matrix[a * count + b] = matrix[b * count + a] = shared + dot(centred[a], centred[b]);
    }
  }
  return matrix;
}

export function communitiesOf(passages: readonly Passage[]): Passage[][] {
  const count = passages.length;
  const matrix = similarities(passages);
  const reach = Math.min(NEIGHBOURS, Math.ceil(count * NEIGHBOUR_SHARE));
  const nearest = passages.map((_, a) => topK(passages.keys(), reach, (b) => matrix[a * count + b]));
  const graph = new UndirectedGraph();
  for (const number of passages.keys()) graph.addNode(number);
  nearest.forEach((neighbours, a) => {
    for (const b of neighbours) {
      const mutual = nearest[b].includes(a);
      if (!mutual || a < b)
        graph.addEdgeWithKey(a * count + b, a, b, { weight: matrix[a * count + b] * (mutual ? 2 : 1) });
    }
  });
  const communities: Passage[][] = [];
  for (const [node, community] of louvainCommunities(graph)) {
    communities[community] ??= [];
    communities[community].push(passages[Number(node)]);
  }
  return communities.filter(Boolean);
}
