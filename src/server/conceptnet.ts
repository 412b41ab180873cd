/** The replies of ConceptNet 5's REST API, so that its clients need only another base URL. */
import { ensure } from '../core/collections.js';
import { TacitError } from '../core/errors.js';
import { rounded } from '../core/numbers.js';
import { DATASET, type Edge, type EdgeNode, termUri } from '../export/edges.js';
import { resolveTerm } from '../query/frames.js';
import { MAX_NAMES } from '../query/graph.js';
import type { Kb } from '../query/kb.js';
import { MAX_RELATED, related, relatedness } from '../query/related.js';
import { CRITERIA, type Criteria, findEdges, isQuick, startsWithUri, textOfUri } from './criteria.js';

const ENVELOPE = { '@context': ['http://api.conceptnet.io/ld/conceptnet5.7/context.ld.json'], version: '5.7' };
const MAX_LIMIT = 1000;
const MAX_GROUP_LIMIT = 100;
const MAX_OFFSET = 100_000;
const SYMMETRIC = ['/r/RelatedTo', '/r/SimilarTo'];

export interface Lookup {
  /** Decoded, and without a final slash. */
  uri: string;
  query: Record<string, string | string[] | undefined>;
}

function parameter({ query }: Lookup, name: string): string | undefined {
  return [query[name]].flat()[0] || undefined;
}

/** ConceptNet leaves the HTTP status at 200 for most of these. */
export const failure = (status: number, details: string): object => ({ ...ENVELOPE, error: { details, status } });

/** As ConceptNet does, takes what is no number for the default, and brings the rest within bounds. */
function bounded(lookup: Lookup, name: string, fallback: number, most: number): number {
  const value = Number.parseInt(parameter(lookup, name) ?? '', 10);
  return Number.isNaN(value) ? fallback : Math.max(0, Math.min(value, most));
}

function presentNode({ uri, name }: EdgeNode): object {
  const [, , language, term, pos, , category] = uri.split('/');
  const sense = pos && { sense_label: category ? `${pos}, ${category}` : pos };
  return { '@id': uri, '@type': 'Node', label: name, language, ...sense, term: `/c/${language}/${term}` };
}

function presentEdge({ uri, rel, start, end, license, sources, surfaceText, weight }: Edge): object {
  return {
    '@id': uri,
    '@type': 'Edge',
    dataset: DATASET,
    end: presentNode(end),
    license,
    rel: { '@id': rel, '@type': 'Relation', label: rel.slice('/r/'.length) },
    sources: sources.map((contributor) => ({ '@id': contributor, '@type': 'Source', contributor })),
    start: presentNode(start),
    surfaceText,
    weight,
  };
}

function queryUri(criteria: Criteria): string {
  const pairs = Object.entries(criteria).map(
    ([name, uri]) => `${name}=${encodeURIComponent(uri).replaceAll('%2F', '/')}`,
  );
  return `/query?${pairs.join('&')}`;
}

function presentView(id: string, offset: number, limit: number, more: boolean): object | undefined {
  if (!more && offset === 0) return undefined;
  const page = (from: number): string => `${id}${id.includes('?') ? '&' : '?'}offset=${from}&limit=${limit}`;
  return {
    '@id': page(offset),
    '@type': 'PartialCollectionView',
    comment: more ? "There are more results. Follow the 'nextPage' link for more." : undefined,
    firstPage: page(0),
    nextPage: more ? page(offset + limit) : undefined,
    paginatedProperty: 'edges',
    previousPage: offset > 0 ? page(Math.max(0, offset - limit)) : undefined,
  };
}

function presentPage(kb: Kb, lookup: Lookup, id: string, criteria: Criteria, defaultLimit: number): object {
  const offset = bounded(lookup, 'offset', 0, MAX_OFFSET);
  const limit = bounded(lookup, 'limit', defaultLimit, MAX_LIMIT);
  const edges: object[] = [];
  let count = 0;
  for (const edge of findEdges(kb, criteria)) {
    if (++count > offset + limit) break;
    if (count > offset) edges.push(presentEdge(edge));
  }
  const page = { '@id': id, edges, view: presentView(id, offset, limit, count > offset + limit) };
  // A query may find nothing, but a node without edges is no node.
  return count > offset || id.startsWith('/query') ? page : { ...page, ...notFound(id, 'a node') };
}

const notFound = (name: string, kind: string): object => failure(404, `'${name}' is not ${kind} in this KB.`);

/** A group for each relation and direction, heaviest first. */
function presentFeatures(kb: Kb, lookup: Lookup): object {
  const { uri } = lookup;
  const name = textOfUri(uri);
  if (!uri.startsWith('/c/')) return failure(400, 'Only a concept, whose URI begins with /c/, has features.');
  const limit = bounded(lookup, 'limit', 20, MAX_GROUP_LIMIT);
  const groups = new Map<string, { feature: Criteria; edges: Edge[] }>();
  for (const end of name === null ? [] : ['start', 'end']) {
    const met = new Map<string, number>();
    for (const edge of findEdges(kb, { [end]: uri })) {
      const before = met.get(edge.rel) ?? 0;
      if (before > limit) continue;
      met.set(edge.rel, before + 1);
      const feature = { rel: edge.rel, [SYMMETRIC.includes(edge.rel) ? 'node' : end]: uri };
      ensure(groups, queryUri(feature), () => ({ feature, edges: [] })).edges.push(edge);
    }
  }
  const features = Array.from(groups, ([id, { feature, edges }]) => {
    const shown = edges.sort((a, b) => b.weight - a.weight).slice(0, limit);
    const view = presentView(id, 0, limit, edges.length > limit);
    const group = { '@id': id, edges: shown.map(presentEdge), feature, symmetric: feature.node !== undefined, view };
    return { group, weight: shown.reduce((sum, { weight }) => sum + weight, 0) };
  }).sort((a, b) => b.weight - a.weight);
  const node = presentNode({ id: uri, uri, name: name ?? '' });
  return {
    ...node,
    ...(features.length > 0 ? { features: features.map(({ group }) => group) } : notFound(uri, 'a node')),
  };
}

/** The criteria that an edge's own URI stands for. */
function criteriaOfEdge(uri: string): Criteria {
  const [, rel = uri, start, end] = /^\/a\/\[(\/r\/[^,]+)\/,(\/c\/[^,]+)\/,(\/c\/[^,]+)\/\]$/.exec(uri) ?? [];
  return { rel, start, end };
}

const PREFIXES: Record<string, keyof Criteria> = { c: 'node', r: 'rel', s: 'source', d: 'dataset' };
const routeOf = (uri: string): string => uri.split('/')[1];

function criteriaOfUri(uri: string): Criteria {
  return Object.hasOwn(PREFIXES, routeOf(uri)) ? { [PREFIXES[routeOf(uri)]]: uri } : criteriaOfEdge(uri);
}

function givenCriteria(lookup: Lookup): Criteria & { uri?: string } {
  const given = [...CRITERIA, 'uri'].map((name) => [name, parameter(lookup, name)]);
  return Object.fromEntries(given.filter(([, uri]) => uri !== undefined));
}

function criteriaOfQuery(lookup: Lookup): Criteria {
  const { uri, ...criteria } = givenCriteria(lookup);
  return uri === undefined ? criteria : { ...criteria, ...criteriaOfUri(uri) };
}

function lookUpNode(kb: Kb, lookup: Lookup): object {
  const { uri } = lookup;
  if (parameter(lookup, 'grouped')?.toLowerCase() === 'true') return presentFeatures(kb, lookup);
  if (routeOf(uri) !== 'a') return presentPage(kb, lookup, uri, criteriaOfUri(uri), 20);
  const [edge] = findEdges(kb, criteriaOfEdge(uri));
  return edge ? presentEdge(edge) : { '@id': uri, ...notFound(uri, 'an assertion') };
}

const query = (kb: Kb, lookup: Lookup): object =>
  presentPage(kb, lookup, queryUri(givenCriteria(lookup)), criteriaOfQuery(lookup), 50);

function normalize(_: Kb, lookup: Lookup): object {
  const text = parameter(lookup, 'text') ?? parameter(lookup, 'term');
  if (text === undefined) throw new TacitError('USAGE', 'The parameter "text" is missing');
  return { '@id': termUri(text, parameter(lookup, 'language')) };
}

/** `/list/en/king@1,man@-1` or `/c/en/king`. Terms of other languages have no name. */
function weightedTerms(uri: string): { name: string; weight: number }[] | undefined {
  if (uri.startsWith('/c/')) return [{ name: textOfUri(uri) ?? '', weight: 1 }];
  const [, language, list] = /^\/list\/([^/]+)\/(.+)$/.exec(uri) ?? [];
  return list?.split(',').map((item) => {
    const [term, ...weight] = item.split('@');
    const name = textOfUri(`/c/${language}/${term}`) ?? '';
    return { name, weight: weight.length === 0 ? 1 : Number(weight.join('@') || Number.NaN) };
  });
}

/** A term weighs its mean relatedness to those of the list, by their weights. */
function listRelated(kb: Kb, lookup: Lookup): object {
  const uri = lookup.uri.slice('/related'.length);
  const listed = weightedTerms(uri);
  if (!listed) return { '@id': uri, ...failure(404, `'${uri}' is neither a concept nor a list of terms.`) };
  if (listed.length > MAX_NAMES || listed.some(({ weight }) => !Number.isFinite(weight)))
    return { '@id': uri, ...failure(400, `Give at most ${MAX_NAMES} terms, as in /list/en/king@1,man@-1.`) };
  const seeds = listed.filter(({ name, weight }) => weight !== 0 && resolveTerm(kb, name));
  const total = seeds.reduce((sum, { weight }) => sum + Math.abs(weight), 0);
  const filter = parameter(lookup, 'filter');
  const only = textOfUri(filter);
  const liked = seeds.filter(({ weight }) => weight > 0).map(({ name }) => name);
  const candidates = only === null ? related(kb, liked, MAX_RELATED) : [resolveTerm(kb, only)];
  const weights = new Map<string, number>();
  for (const candidate of seeds.length > 0 ? candidates : []) {
    const term = termUri(only ?? candidate?.name ?? '');
    if (!candidate || weights.has(term) || !startsWithUri(term, filter)) continue;
    const shares = seeds.map(
      ({ name, weight }) =>
        weight * (relatedness(kb, name, candidate.id) ?? relatedness(kb, name, candidate.name) ?? 0),
    );
    weights.set(term, rounded(shares.reduce((sum, share) => sum + share) / total, 3));
  }
  const terms = Array.from(weights, ([term, weight]) => ({ '@id': term, weight })).sort((a, b) => b.weight - a.weight);
  return { '@id': uri, related: terms.slice(0, bounded(lookup, 'limit', 50, MAX_RELATED)) };
}

function measureRelatedness(kb: Kb, lookup: Lookup): object {
  const [node1, node2] = [parameter(lookup, 'node1'), parameter(lookup, 'node2')];
  if (node1 === undefined || node2 === undefined) return failure(400, 'Give the parameters node1 and node2.');
  const value = relatedness(kb, textOfUri(node1) ?? '', textOfUri(node2) ?? '') ?? 0;
  return { '@id': `/relatedness?node1=${node1}&node2=${node2}`, value };
}

export const ROUTES: Record<string, (kb: Kb, lookup: Lookup) => object> = {
  ...Object.fromEntries(['a', ...Object.keys(PREFIXES)].map((prefix) => [`/${prefix}/*`, lookUpNode])),
  '/query': query,
  '/search': query,
  '/uri': normalize,
  '/normalize': normalize,
  '/standardize': normalize,
  '/related/*': listRelated,
  '/relatedness': measureRelatedness,
};

const answererOf = ({ uri }: Lookup): (typeof ROUTES)[string] => ROUTES[uri] ?? ROUTES[`/${routeOf(uri)}/*`];

export function answerConceptNet(kb: Kb, lookup: Lookup): object {
  return { ...ENVELOPE, ...answererOf(lookup)(kb, lookup) };
}

/** Whether it can be answered without holding up other requests. */
export function isQuickLookup(kb: Kb, lookup: Lookup): boolean {
  const answerer = answererOf(lookup);
  if (answerer === lookUpNode) return isQuick(kb, criteriaOfUri(lookup.uri));
  return answerer === query ? isQuick(kb, criteriaOfQuery(lookup)) : answerer === normalize;
}
