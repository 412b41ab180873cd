/** Changes that lie over a generation's LevelDB: those of small additions, and the owner's corrections. */
import { ensure } from '../core/collections.js';
import { compareFacts, type Fact } from '../core/fact.js';
import type { End, Relation } from '../core/relations.js';
import { type Adjacency, asStored } from './adjacency.js';
import type { SourceSummary } from './manifest.js';
import { locateFact, type StoredFact } from './records.js';

/** In a generation that shares its LevelDB with an earlier one. */
export const AMENDMENTS_FILE = 'amendments.json';

/** Plain data. Null takes a fact or a row away. */
export interface Amendments {
  facts: [id: string, fact: Fact | null][];
  tables: Record<string, [key: string, row: unknown][]>;
  /** All the sources that the KB then has. */
  sources: SourceSummary[];
}

/** The later ones overrule the earlier. */
export function joinAmendments(earlier: Amendments | undefined, later: Amendments): Amendments {
  const join = <Value>(a: [string, Value][] = [], b: [string, Value][] = []): [string, Value][] => [
    ...new Map([...a, ...b]),
  ];
  const names = Object.keys({ ...earlier?.tables, ...later.tables });
  return {
    facts: join(earlier?.facts, later.facts),
    tables: Object.fromEntries(names.map((name) => [name, join(earlier?.tables[name], later.tables[name])])),
    sources: later.sources,
  };
}

/** A sorted list, with some keys there or not as a test says. */
function amendKeys(sorted: readonly string[], touched: Iterable<string>, isThere: (key: string) => boolean): string[] {
  const keys = new Set(touched);
  return [...sorted.filter((key) => !keys.has(key)), ...[...keys].filter(isThere)].sort();
}

/** Amendments, indexed as the store is. */
export class Overlay {
  readonly facts: ReadonlyMap<string, Fact | null>;
  readonly tables: ReadonlyMap<string, ReadonlyMap<string, unknown>>;
  /** By term, each relation that has changed, with the facts that it gains. */
  private readonly ends = {
    subject: new Map<string, Map<Relation, Fact[]>>(),
    object: new Map<string, Map<Relation, Fact[]>>(),
  };

  constructor(readonly amendments: Amendments) {
    this.facts = new Map(amendments.facts);
    this.tables = new Map(Object.entries(amendments.tables).map(([name, rows]) => [name, new Map(rows)]));
    for (const [id, fact] of this.facts) {
      const place = locateFact(id);
      if (!place) continue;
      for (const end of ['subject', 'object'] as const) {
        const changed = ensure(this.ends[end], place[end], () => new Map());
        const gained = ensure(changed, place.relation, () => []);
        if (fact) gained.push(fact);
      }
    }
  }

  touches(end: End, id: string): boolean {
    return this.ends[end].has(id);
  }

  /** Changes a term's facts, which must have been read afresh. */
  amend(end: End, id: string, adjacency: Adjacency): Adjacency {
    for (const [relation, gained] of this.ends[end].get(id) ?? []) {
      const kept = adjacency.get(relation).filter((fact) => !this.facts.has(fact.id));
      adjacency.replace(relation, [...kept, ...asStored(relation, gained)].sort(compareFacts));
    }
    return adjacency;
  }

  /** The stored facts that are changed or taken away. */
  replaced(storedOf: (subject: string) => Adjacency): StoredFact[] {
    return [...this.ends.subject].flatMap(([id, changed]) => {
      const stored = storedOf(id);
      return [...changed.keys()].flatMap((relation) => stored.get(relation).filter((fact) => this.facts.has(fact.id)));
    });
  }

  subjects(stored: readonly string[], hasFacts: (id: string) => boolean): string[] {
    return amendKeys(stored, this.ends.subject.keys(), hasFacts);
  }

  tableKeys(name: string, stored: readonly string[]): readonly string[] {
    const rows = this.tables.get(name);
    return rows ? amendKeys(stored, rows.keys(), (key) => rows.get(key) !== null) : stored;
  }
}
