/** A topic graph as the explorer asks for it, and its place in the address. */
import { TOPIC_LIMITS, type TopicEdge, type TopicGraph } from '../../src/topics/results.js';
import { addressOf, amended } from '../core/address.js';

export type { TopicEdge, TopicGraph };

export const STEERING = { expand: 'Expand', more: 'More like this', less: 'Less like this' };
export type Steering = keyof typeof STEERING;

/** The parameters that shape a graph, without those that only say what is open. */
export function shapeOf(params: URLSearchParams): URLSearchParams {
  return new URLSearchParams(
    [...params].filter(([name]) => ['q', 'lang', 'reading'].includes(name) || name in STEERING),
  );
}

/** The shape of the graph on show, with the name of its reading for `titleOf`. */
export function namedShapeOf(params: URLSearchParams, { readings, reading }: TopicGraph): string {
  const shape = shapeOf(params);
  const label = readings.find(({ id }) => id === reading)?.label;
  if (label) shape.set('label', label);
  return String(shape);
}

/** The snippets behind the phrases on show: the best of each, and then the next best. */
export function snippetsOf({ nodes, readings, reading }: TopicGraph, params: URLSearchParams): number[] {
  const read = params.has('less') ? [] : readings.filter(({ id }) => reading === null || id === reading);
  const ranked = (nodes.length > 0 ? nodes : read).flatMap(({ snippets }) => [...snippets.entries()]);
  return [...new Set(ranked.sort(([a], [b]) => a - b).map(([, id]) => id))];
}

/** Whether a graph takes no further phrase of one kind of steering. */
export const isFull = (params: URLSearchParams, kind: Steering): boolean =>
  params.getAll(kind).length >= (kind === 'expand' ? TOPIC_LIMITS.expansions : TOPIC_LIMITS.phrases);

const ARGUMENTS = {
  query: 'String!',
  reading: 'String',
  lang: 'String',
  expand: '[String!]',
  more: '[String!]',
  less: '[String!]',
};

/** The variables of one graph, as a query declares them and as it passes them. A suffix tells two graphs apart. */
export function signature(suffix = ''): { declared: string; passed: string } {
  const entries = Object.entries(ARGUMENTS);
  return {
    declared: entries.map(([name, type]) => `$${name}${suffix}: ${type}`).join(', '),
    passed: entries.map(([name]) => `${name}: $${name}${suffix}`).join(', '),
  };
}

export function variablesOf(params: URLSearchParams, suffix = ''): object {
  const values: Record<keyof typeof ARGUMENTS, unknown> = {
    query: params.get('q') ?? '',
    reading: params.get('reading'),
    lang: params.get('lang'),
    expand: params.getAll('expand'),
    more: params.getAll('more'),
    less: params.getAll('less'),
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name + suffix, value]));
}

/** "bank (river bank), +loan" */
export function titleOf(params: URLSearchParams): string {
  const signs = { expand: '→ ', more: '+', less: '−' };
  const steering = Object.entries(signs).flatMap(([name, sign]) => params.getAll(name).map((label) => sign + label));
  const reading = params.get('reading');
  return [params.get('label') ?? `${params.get('q')}${reading ? ` (${reading})` : ''}`, ...steering].join(', ');
}

/** The address with a phrase added to one kind of steering, or taken out of it. A phrase is never both more and less. */
export function steered(params: URLSearchParams, kind: Steering, label: string): string {
  const without = (name: Steering): string[] => params.getAll(name).filter((other) => other !== label);
  if (params.getAll(kind).includes(label)) return amended({ [kind]: without(kind) });
  if (kind === 'less')
    return amended({ less: [...without('less'), label], more: without('more'), expand: without('expand'), open: null });
  return amended({ [kind]: [...without(kind), label], less: without('less') });
}

/** Nodes' ids are stems, which never hold a bar. */
export const edgeId = ({ source, target }: TopicEdge): string => `${source}|${target}`;

export const comparisonAddress = (first: string, second?: string): string =>
  addressOf('topics/compare', { first, second });

export const TOPICS = Object.fromEntries(
  ['bank', 'mole', 'guitar', 'volcano'].map((q) => [q, addressOf('topics', { q })]),
);
