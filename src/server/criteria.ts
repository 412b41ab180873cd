import { compareFacts } from '../core/fact.js';
import { RELATION_TABLE, RELATIONS, type Relation } from '../core/relations.js';
import {
  DATASET,
  type Edge,
  type EdgeNode,
  edgeMaker,
  nodeUri,
  relationUri,
  sourceUri,
  termUri,
} from '../export/edges.js';
import { isMeant, type Meaning, meaningsOf } from '../query/frames.js';
import type { Kb } from '../query/kb.js';
import { Selection } from '../query/selection.js';
import { WORDNET_SOURCE } from '../store/manifest.js';
import type { StoredFact } from '../store/store.js';
import { HAS_A, IS_A, kindEdges, toHasA } from './implied-edges.js';

export const CRITERIA = ['node', 'other', 'start', 'end', 'rel', 'source', 'dataset'] as const;

/** ConceptNet's URIs, each of which matches by whole segments from the left, or exactly if it ends in `/.`. */
export type Criteria = Partial<Record<(typeof CRITERIA)[number], string>>;

export function startsWithUri(uri: string, prefix?: string): boolean {
  if (prefix?.endsWith('/.')) return uri === prefix.slice(0, -2);
  return !prefix || `${uri}/`.startsWith(prefix.endsWith('/') ? prefix : `${prefix}/`);
}

/** The English words of a concept's URI, or null if it has none: `/c/en`, `/c/de/hund`. */
export function textOfUri(uri?: string): string | null {
  return /^\/c\/en\/([^/]+)/.exec(uri ?? '')?.[1].replaceAll('_', ' ') ?? null;
}

/** Tests one end of an edge. An inflected word matches its lemma. */
function endTest(kb: Kb, uri?: string): { meanings?: Map<string, Meaning>; accepts(node: EdgeNode): boolean } {
  const text = textOfUri(uri);
  if (uri === undefined || text === null) return { accepts: (node) => startsWithUri(node.uri, uri) };
  const suffix = uri.split('/').slice(4).join('/');
  const meanings = meaningsOf(kb, text);
  for (const meaning of meanings.values()) {
    if (!startsWithUri(nodeUri(kb, meaning), `${termUri(meaning.name)}/${suffix}`)) meanings.delete(meaning.id);
  }
  return { meanings, accepts: ({ id }) => meanings.has(id) };
}

/** The terms are renamed as they were asked for, since clients find their own end of an edge by its word. */
function* factsAbout(
  { store }: Kb,
  meanings: Map<string, Meaning>,
  relations: readonly Relation[],
): Generator<StoredFact> {
  const facts = [...meanings.keys()]
    .flatMap((id) => [store.bySubject(id), store.byObject(id)])
    .flatMap((list) => relations.flatMap((relation) => list.get(relation)))
    .filter(({ subject, object }) => isMeant(meanings, subject) || isMeant(meanings, object))
    .sort((a, b) => b.score - a.score || compareFacts(a, b));
  for (const fact of facts) {
    yield {
      ...fact,
      subject: meanings.get(fact.subject.id) ?? fact.subject,
      object: meanings.get(fact.object.id) ?? fact.object,
    };
  }
}

const QUICK_FACTS = 1500;

/** Whether the criteria name a term, and one with few enough facts to look up at once. */
export function isQuick(kb: Kb, { start, end, node, other }: Criteria): boolean {
  const text = [start, end, node, other].map(textOfUri).find((found) => found !== null);
  if (text === undefined) return false;
  let count = 0;
  for (const id of meaningsOf(kb, text).keys()) {
    for (const list of [kb.store.bySubject(id), kb.store.byObject(id)]) {
      for (const relation of list.relations) count += list.head(relation, QUICK_FACTS - count).length;
    }
  }
  return count < QUICK_FACTS;
}

/** The edges that meet the criteria: heaviest first where a term is named, and otherwise in the order of exports. */
export function* findEdges(kb: Kb, criteria: Criteria): Generator<Edge> {
  const [node, other, start, end] = [criteria.node, criteria.other, criteria.start, criteria.end].map((uri) =>
    endTest(kb, uri),
  );
  const { rel } = criteria;
  const wants = (uri: string): boolean => startsWithUri(uri, rel) || startsWithUri(rel as string, uri);
  const relations = RELATIONS.filter((name) => {
    // ConceptNet's clients know no comparisons or measures, and get them only by asking.
    if (RELATION_TABLE[name].conceptnet.extension && !rel) return false;
    return [relationUri(name, false), relationUri(name, true), ...(name === 'physicalPartOf' ? HAS_A : [])].some(wants);
  });
  const accepts = (edge: Edge): boolean =>
    startsWithUri(edge.rel, criteria.rel) &&
    start.accepts(edge.start) &&
    end.accepts(edge.end) &&
    ((node.accepts(edge.start) && other.accepts(edge.end)) || (node.accepts(edge.end) && other.accepts(edge.start))) &&
    edge.sources.some((source) => startsWithUri(source, criteria.source));

  const foreign = [criteria.node, criteria.other, criteria.start, criteria.end].some(
    (uri) => uri && !startsWithUri(uri, '/c/en') && !startsWithUri('/c/en', uri),
  );
  const sources = kb.store.summary.sources
    .map(({ name }) => name)
    .filter((name) => startsWithUri(sourceUri(name), criteria.source));
  if (foreign || !startsWithUri(DATASET, criteria.dataset)) return;

  const meanings = start.meanings ?? end.meanings ?? node.meanings ?? other.meanings;
  const hasKinds = wants(IS_A) && startsWithUri(sourceUri(WORDNET_SOURCE), criteria.source);
  function* candidates(): Generator<Edge> {
    const toEdge = edgeMaker(kb);
    const kinds = hasKinds && meanings ? [...kindEdges(kb, meanings)].sort((a, b) => b.weight - a.weight) : [];
    const selection = { relations, sources: criteria.source ? sources : null };
    if (relations.length > 0 && sources.length > 0) {
      for (const fact of meanings ? factsAbout(kb, meanings, relations) : new Selection(kb, selection).after()) {
        const edge = toEdge(fact);
        while (kinds[0]?.weight >= edge.weight) yield kinds.shift() as Edge;
        yield edge;
        if (fact.relation === 'physicalPartOf') yield toHasA(edge, fact.negated);
      }
    }
    yield* hasKinds && !meanings ? kindEdges(kb) : kinds;
  }
  const seen = new Set<string>();
  for (const edge of candidates()) {
    // Several facts may become one edge, and the heaviest stands for them.
    if (accepts(edge) && !seen.has(edge.uri)) {
      seen.add(edge.uri);
      yield edge;
    }
  }
}
