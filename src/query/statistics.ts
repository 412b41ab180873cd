import { compareText, ORIGINS, type Origin } from '../core/fact.js';
import { lazy } from '../core/lazy.js';
import { packagePath } from '../core/paths.js';
import { RELATION_TABLE, RELATIONS, type Relation } from '../core/relations.js';
import { readRows } from '../core/rows.js';
import { isActivityId, type Term } from '../core/term.js';
import { WORDNET_VERSION } from '../lexicon/format.js';
import type { CensusRow } from '../store/census.js';
import { FORMAT, type SourceSummary, WORDNET_SOURCE } from '../store/manifest.js';
import type { Match } from './entries.js';
import { type Kb, perGeneration } from './kb.js';

export interface RelationSummary {
  name: Relation;
  family: string;
  count: number;
}

export interface Statistics {
  format: number;
  wordnet: string;
  generation: string;
  facts: number;
  /** Those that are the subject of some fact. */
  concepts: number;
  activities: number;
  relations: RelationSummary[];
  origins: { name: Origin; count: number }[];
  sources: Source[];
}

export interface Source extends SourceSummary {
  description: string;
}

const descriptions = lazy(
  () => new Map(readRows(packagePath('kb', 'seeds', 'source-descriptions.tsv')).map(([name, text]) => [name, text])),
);

/** A user's file may have the name of a source that Tacit knows. */
function described(source: SourceSummary): Source {
  const isKnown = source.licence !== 'unstated' || source.name === WORDNET_SOURCE;
  return { ...source, description: (isKnown && descriptions().get(source.name)) || "An input of the KB's builder" };
}

export function countFacts({ store }: Kb, test: (row: CensusRow) => boolean): number {
  return store.census().reduce((sum, row) => sum + (test(row) ? row.count : 0), 0);
}

export const listRelations = perGeneration((kb): RelationSummary[] =>
  RELATIONS.map((name) => ({
    name,
    family: RELATION_TABLE[name].family,
    count: countFacts(kb, (row) => row.relation === name),
  })),
);

export const statistics = perGeneration(
  (kb): Statistics => ({
    format: kb.format ?? FORMAT,
    wordnet: WORDNET_VERSION,
    generation: kb.store.generation,
    facts: countFacts(kb, () => true),
    concepts: kb.store.subjects().filter((id) => !isActivityId(id)).length,
    activities: kb.store.tableKeys('activities').length,
    relations: listRelations(kb),
    origins: ORIGINS.map((name) => ({ name, count: countFacts(kb, (row) => row.origin === name) })),
    sources: kb.store.summary.sources.map(described),
  }),
);

/** A term at one end of a relation: `count` facts have it there, and `score` is that of the best. */
export type Usage = Omit<Match, 'because'> & { count: number };

const MAX_USAGES = 1000;

const usagesOf = perGeneration(() => new Map<Relation, { domain: Usage[]; range: Usage[] }>());

/** The thousand most used subjects, and objects, of a relation's positive facts. */
export function domainAndRange(kb: Kb, relation: Relation): { domain: Usage[]; range: Usage[] } {
  const known = usagesOf(kb).get(relation);
  if (known) return known;
  const [subjects, objects] = [new Map<string, Usage>(), new Map<string, Usage>()];
  const use = (usages: Map<string, Usage>, { id, name }: Term, score: number): void => {
    const usage = usages.get(id);
    if (!usage) usages.set(id, { id, name, score, count: 1 });
    else Object.assign(usage, { score: Math.max(usage.score, score), count: usage.count + 1 });
  };
  for (const id of kb.store.subjects(relation)) {
    for (const fact of kb.store.bySubject(id).get(relation)) {
      if (fact.negated) continue;
      use(subjects, fact.subject, fact.score);
      use(objects, fact.object, fact.score);
    }
  }
  const rank = (usages: Map<string, Usage>): Usage[] =>
    [...usages.values()]
      .sort((a, b) => b.count - a.count || b.score - a.score || compareText(a.id, b.id))
      .slice(0, MAX_USAGES);
  const ends = { domain: rank(subjects), range: rank(objects) };
  usagesOf(kb).set(relation, ends);
  return ends;
}
