import type { UndirectedGraph } from 'graphology';
import louvainModule from 'graphology-communities-louvain';
import { seededRandom } from './random.js';

// The package is CommonJS, and its types declare a default export that it does not have.
const louvain = louvainModule as unknown as typeof louvainModule.default;

/** Each node with the number of its community (Blondel et al. 2008). The same graph always gives the same answer. */
export function louvainCommunities(graph: UndirectedGraph): [node: string, community: number][] {
  return Object.entries(louvain(graph, { rng: seededRandom(1) }));
}
