/** The routes and replies of ConceptNet 5's REST API, so that its clients need only another base URL. */
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { TacitError } from '../core/errors.js';
import { DATASET, type Edge, type EdgeNode, termUri } from '../export/edges.js';
import { termsNamed } from '../query/frames.js';
import type { Kb } from '../query/kb.js';
import { MAX_RELATED, related, relatedness } from '../query/related.js';
import { CRITERIA, type Criteria, findEdges, startsWithUri, textOfUri } from './criteria.js';

const CONTEXT = { '@context': ['http://api.conceptnet.io/ld/conceptnet5.7/context.ld.json'] };
const MAX_LIMIT = 1000;
const MAX_GROUP_LIMIT = 100;
const MAX_OFFSET = 100_000;
const SYMMETRIC = ['/r/RelatedTo', '/r/SimilarTo'];

type Request = FastifyRequest<{ Querystring: Record<string, string | string[] | undefined>; Params: { '*': string } }>;

function parameter(request: Request, name: string): string | undefined {
  return [request.query[name]].flat()[0] || undefined;
}

function required(request: Request, name: string): string {
  const value = parameter(request, name);
  if (value === undefined) throw new TacitError('USAGE', `The parameter "${name}" is missing`);
  return value;
}

/** As ConceptNet does, takes what is no number for the default, and brings the rest within bounds. */
function bounded(request: Request, name: string, fallback: number, most: number): number {
  const value = Number.parseInt(parameter(request, name) ?? '', 10);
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

function presentPage(request: Request, id: string, criteria: Criteria, defaultLimit: number): object {
  const offset = bounded(request, 'offset', 0, MAX_OFFSET);
  const limit = bounded(request, 'limit', defaultLimit, MAX_LIMIT);
  const edges: object[] = [];
  let count = 0;
  for (const edge of findEdges(request.kb, criteria)) {
    if (++count > offset + limit) break;
    if (count > offset) edges.push(presentEdge(edge));
  }
  return { ...CONTEXT, '@id': id, edges, version: '5.7', view: presentView(id, offset, limit, count > offset + limit) };
}

/** A group for each relation and direction. */
function presentFeatures(request: Request, uri: string): object {
  const limit = bounded(request, 'limit', 20, MAX_GROUP_LIMIT);
  const groups = new Map<string, { feature: Criteria; edges: Edge[] }>();
  for (const end of ['start', 'end']) {
    for (const edge of findEdges(request.kb, { [end]: uri })) {
      const feature = { rel: edge.rel, [SYMMETRIC.includes(edge.rel) ? 'node' : end]: uri };
      const id = queryUri(feature);
      if (!groups.has(id)) groups.set(id, { feature, edges: [] });
      groups.get(id)?.edges.push(edge);
    }
  }
  const features = Array.from(groups, ([id, { feature, edges }]) => ({
    '@id': id,
    edges: edges
      .sort((a, b) => b.weight - a.weight)
      .slice(0, limit)
      .map(presentEdge),
    feature,
    symmetric: feature.node !== undefined,
    view: presentView(id, 0, limit, edges.length > limit),
  }));
  return { ...CONTEXT, ...presentNode({ id: uri, uri, name: textOfUri(uri) ?? '' }), features };
}

/** ConceptNet reports this in the body, and leaves the HTTP status at 200. */
const notFound = (details: string): object => ({ error: { details, status: 404 } });

function isKnown(kb: Kb, uri: string): boolean {
  const text = textOfUri(uri);
  return text === null ? startsWithUri('/c/en', uri) : termsNamed(kb, text).length > 0;
}

function lookUpConcept(request: Request): object {
  const uri = `/c/${request.params['*']}`;
  const grouped = parameter(request, 'grouped') === 'true' && textOfUri(uri) !== null;
  const reply = grouped ? presentFeatures(request, uri) : presentPage(request, uri, { node: uri }, 20);
  return isKnown(request.kb, uri) ? reply : { ...reply, ...notFound(`'${uri}' is not a node in this KB.`) };
}

function lookUpEdge(request: Request): object {
  const uri = `/a/${request.params['*']}`;
  const [, rel, start, end] = /^\/a\/\[(\/r\/\w+)\/,(\/c\/en\/[^,]+)\/,(\/c\/en\/[^,]+)\/\]$/.exec(uri) ?? [];
  const [edge] = rel ? findEdges(request.kb, { rel, start, end }) : [];
  return {
    ...CONTEXT,
    '@id': uri,
    ...(edge ? presentEdge(edge) : notFound(`'${uri}' is not an assertion in this KB.`)),
  };
}

function query(request: Request): object {
  const given = CRITERIA.map((name) => [name, parameter(request, name)]).filter(([, uri]) => uri !== undefined);
  const criteria: Criteria = Object.fromEntries(given);
  return presentPage(request, queryUri(criteria), criteria, 50);
}

function listRelated(request: Request): object {
  const uri = `/${request.params['*']}`;
  const names = uri.startsWith('/list/en/') ? uri.slice('/list/en/'.length).split(',') : [textOfUri(uri) ?? ''];
  const weights = new Map<string, number>();
  for (const { name, score } of related(request.kb, names, MAX_RELATED)) {
    const term = termUri(name);
    if (!weights.has(term) && startsWithUri(term, parameter(request, 'filter'))) weights.set(term, score);
  }
  const terms = Array.from(weights, ([term, weight]) => ({ '@id': term, weight }));
  return { ...CONTEXT, '@id': uri, related: terms.slice(0, bounded(request, 'limit', 50, MAX_RELATED)) };
}

function measureRelatedness(request: Request): object {
  const [node1, node2] = [required(request, 'node1'), required(request, 'node2')];
  const value = relatedness(request.kb, textOfUri(node1) ?? '', textOfUri(node2) ?? '') ?? 0;
  return { ...CONTEXT, '@id': `/relatedness?node1=${node1}&node2=${node2}`, value };
}

export function serveConceptNet(app: FastifyInstance): void {
  app.get('/c/*', lookUpConcept);
  app.get('/a/*', lookUpEdge);
  for (const [prefix, criterion] of Object.entries({ r: 'rel', s: 'source', d: 'dataset' })) {
    app.get(`/${prefix}/*`, (request: Request) => {
      const uri = `/${prefix}/${request.params['*']}`;
      return presentPage(request, uri, { [criterion]: uri }, 20);
    });
  }
  app.get('/query', query);
  app.get('/search', query);
  app.get('/uri', (request: Request) => ({
    ...CONTEXT,
    '@id': termUri(required(request, 'text'), parameter(request, 'language')),
  }));
  app.get('/related/*', listRelated);
  app.get('/relatedness', measureRelatedness);
}
