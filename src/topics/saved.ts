import { TacitError } from '../core/errors.js';
import { LANGUAGES } from '../language/languages.js';
import type { TopicGraph } from './results.js';

type Shape = 'string' | 'number' | 'optional' | 'id' | [Shape] | { [field: string]: Shape };

const ATTESTED = { snippets: ['number'], documents: ['id'] } satisfies Shape;
const GRAPH: Shape = {
  query: 'string',
  lang: 'string',
  reading: 'optional',
  matches: 'number',
  clusters: ['string'],
  readings: [{ id: 'string', label: 'string', gloss: 'optional', keywords: ['string'], count: 'number', ...ATTESTED }],
  nodes: [
    {
      id: 'string',
      label: 'string',
      weight: 'number',
      cluster: 'number',
      via: 'optional',
      statement: 'optional',
      ...ATTESTED,
    },
  ],
  edges: [{ source: 'string', target: 'string', relations: ['string'], ...ATTESTED }],
  snippets: [{ document: 'id', key: 'string', source: 'string', text: 'string' }],
};

function fits(value: unknown, shape: Shape): boolean {
  if (shape === 'optional') return value === null || typeof value === 'string';
  if (shape === 'id') return typeof value === 'string' || typeof value === 'number';
  if (typeof shape === 'string') return typeof value === shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => fits(item, shape[0]));
  return Object.entries(shape).every(([field, part]) => fits((value as Record<string, unknown> | null)?.[field], part));
}

/** Whether all that a graph's parts point to is there. */
function isWhole({ readings, clusters, nodes, edges, snippets }: TopicGraph): boolean {
  const ids = new Set(nodes.map(({ id }) => id));
  return (
    nodes.every(({ cluster }) => cluster in clusters) &&
    edges.every(({ source, target }) => ids.has(source) && ids.has(target)) &&
    [...readings, ...nodes, ...edges].every((part) => part.snippets.every((number) => number in snippets))
  );
}

/** Reads a graph back from its JSON. `name` is that of its file. */
export function readSavedGraph(json: string, name: string): TopicGraph {
  try {
    const graph = JSON.parse(json);
    if (!fits(graph, GRAPH) || !LANGUAGES.includes(graph.lang) || !isWhole(graph))
      throw new Error('its fields are not those of a graph');
    return graph;
  } catch (error) {
    throw new TacitError('BAD_INPUT', `${name} is not a saved topic graph`, { cause: error });
  }
}
