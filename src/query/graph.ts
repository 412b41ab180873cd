import { compareFacts } from '../core/fact.js';
import { RELATION_TABLE, RELATIONS, relationsWhere } from '../core/relations.js';
import { kindOf, type Term } from '../core/term.js';
import type { StoredFact } from '../store/store.js';
import { oneOf, within } from './entries.js';
import { resolveTerm } from './frames.js';
import type { Kb } from './kb.js';
import { kindsAbove } from './kinds.js';

export const MAX_NAMES = 20;
const MAX_DEPTH = 3;
const MAX_FAN_OUT = 200;
const MAX_NEIGHBOURHOOD_FACTS = 2000;
const MAX_PATH_LENGTH = 4;
/** A path follows only this many of each term's best facts. */
const PATH_FAN_OUT = 100;
/** Nearly any two things meet in a class at this depth of WordNet or above, such as "artifact". */
const TOO_GENERAL = 6;

/** That two things weigh the same, or that one is faster, does not join them. */
export const JOINING_RELATIONS = relationsWhere(
  ({ family, range }) => family !== 'comparison' && range[0] !== 'quantity',
);

export interface LinkOptions {
  relations?: readonly string[] | null;
  minScore?: number | null;
}

export interface NeighbourhoodOptions extends LinkOptions {
  /** 1 by default. */
  depth?: number | null;
  /** How many of each term's best facts to follow: 20 by default. */
  first?: number | null;
}

export interface PathOptions extends LinkOptions {
  /** In facts: 4 by default. */
  maxLength?: number | null;
}

export interface Subgraph {
  nodes: Term[];
  facts: StoredFact[];
  /** Whether facts were left out, by `first` or by the bound on a neighbourhood's size. */
  truncated: boolean;
  /** The names that are not words or activities. */
  unknown: string[];
}

export function otherEnd(fact: StoredFact, id: string): Term {
  return fact.subject.id === id ? fact.object : fact.subject;
}

/** The best of a term's positive facts, whichever end it is at. */
export function bestLinks({ store }: Kb, id: string, count: number, options: LinkOptions = {}): StoredFact[] {
  const wanted = options.relations;
  if (wanted !== JOINING_RELATIONS) for (const name of wanted ?? []) oneOf('relation', name, RELATIONS);
  const minScore = options.minScore ?? 0;
  const keep = (fact: StoredFact): boolean => !fact.negated && fact.score >= minScore;
  const links: StoredFact[] = [];
  for (const adjacency of [store.bySubject(id), store.byObject(id)]) {
    for (const relation of adjacency.relations) {
      if (wanted?.includes(relation) === false) continue;
      const head = adjacency.head(relation, count);
      links.push(...(head.every(keep) ? head : adjacency.get(relation).filter(keep).slice(0, count)));
    }
  }
  return links.sort(compareFacts).slice(0, count);
}

/** `bestLinks`, with what WordNet says that the term is a kind of. */
function linksOf(kb: Kb, term: Term, count: number, options: LinkOptions): StoredFact[] {
  const stored = bestLinks(kb, term.id, count, options);
  const kinds = term.form || options.relations?.includes('isA') === false ? [] : kindsAbove(kb, term);
  return [
    ...kinds.filter(({ origin, score }) => origin === 'wordnet' && score >= (options.minScore ?? 0)),
    ...stored,
  ].slice(0, count);
}

export function neighbourhood(kb: Kb, names: readonly string[], options: NeighbourhoodOptions = {}): Subgraph {
  within('The number of names', names.length, 0, MAX_NAMES);
  const depth = within('depth', options.depth ?? 1, 0, MAX_DEPTH);
  const first = within('first', options.first ?? 20, 0, MAX_FAN_OUT);
  const reached = new Map<string, { term: Term; distance: number }>();
  const facts = new Map<string, StoredFact>();
  const unknown: string[] = [];
  let truncated = false;
  for (const name of names) {
    const term = resolveTerm(kb, name);
    if (term) reached.set(term.id, { term, distance: 0 });
    else unknown.push(name);
  }
  for (const [id, { term: near, distance }] of reached) {
    if (distance === depth) break;
    if (distance > 0 && kindOf(id) === 'quantity') continue;
    const links = linksOf(kb, near, first + 1, options);
    const room = Math.min(first, MAX_NEIGHBOURHOOD_FACTS - facts.size);
    truncated ||= links.length > room;
    if (truncated && room === 0) break;
    for (const fact of links.slice(0, room)) {
      facts.set(fact.id, fact);
      const term = otherEnd(fact, id);
      if (!reached.has(term.id)) reached.set(term.id, { term, distance: distance + 1 });
    }
  }
  return { nodes: [...reached.values()].map(({ term }) => term), facts: [...facts.values()], truncated, unknown };
}

type Routes = Map<string, { term: Term; facts: StoredFact[] }>;

/** That two things share a colour says less than that they share a place. */
const PROPERTY_STRENGTH = 0.3;

const strength = (facts: readonly StoredFact[]): number =>
  facts.reduce(
    (product, { score, typicality, relation }) =>
      product * score * typicality * (RELATION_TABLE[relation].family === 'property' ? PROPERTY_STRENGTH : 1),
    1,
  );

/** The strongest route to each term that lies one fact beyond the frontier. */
function extend(kb: Kb, frontier: Routes, seen: Routes, options: LinkOptions): Routes {
  const next: Routes = new Map();
  for (const [id, route] of frontier) {
    for (const fact of linksOf(kb, route.term, PATH_FAN_OUT, options)) {
      const [term, facts] = [otherEnd(fact, id), [...route.facts, fact]];
      const rival = next.get(term.id);
      if (!seen.has(term.id) && (!rival || strength(rival.facts) < strength(facts))) next.set(term.id, { term, facts });
    }
  }
  for (const [id, route] of next) seen.set(id, route);
  return next;
}

/** Whether a chain turns on two things being kinds of something very general. */
function meetsAtTop({ lexicon }: Kb, chain: readonly StoredFact[]): boolean {
  return chain.slice(1).some(({ relation, object }, at) => {
    const isPeak = relation === 'isA' && chain[at].relation === 'isA' && chain[at].object.id === object.id;
    return isPeak && !object.form && lexicon.depth(lexicon.byId(object.id)) <= TOO_GENERAL;
  });
}

/** The strongest of the shortest chains of facts between two names, searched from both ends. Null if none is found. */
export function path(kb: Kb, from: string, to: string, options: PathOptions = {}): StoredFact[] | null {
  const maxLength = within('maxLength', options.maxLength ?? MAX_PATH_LENGTH, 1, MAX_PATH_LENGTH);
  const ends = [resolveTerm(kb, from), resolveTerm(kb, to)].filter((term) => term !== null);
  if (ends.length < 2) return null;
  const seen = ends.map((term): Routes => new Map([[term.id, { term, facts: [] }]]));
  const followed = { ...options, relations: options.relations ?? JOINING_RELATIONS };
  const frontiers = seen.map((routes) => new Map(routes));
  for (let length = 0; length <= maxLength; length++) {
    const side = length % 2;
    if (length > 0) frontiers[side] = extend(kb, frontiers[side], seen[side], followed);
    const chains = [...seen[0]].flatMap(([id, route]) => {
      const rest = seen[1].get(id);
      const chain = rest && [...route.facts, ...rest.facts.toReversed()];
      return chain && !meetsAtTop(kb, chain) ? [chain] : [];
    });
    if (chains.length > 0) return chains.sort((a, b) => a.length - b.length || strength(b) - strength(a))[0];
  }
  return null;
}
