import { TacitError } from '../core/errors.js';
import { compareFacts, compareText, type Fact, ORIGINS } from '../core/fact.js';
import { RELATIONS, type Relation } from '../core/relations.js';
import { LICENCES } from '../store/manifest.js';
import type { Adjacency, StoredFact } from '../store/store.js';
import { oneOf, within } from './entries.js';
import { presented, withEvidence } from './evidence.js';
import { isMeant, meaningsOf, resolveTerm, termsNamed } from './frames.js';
import type { Kb } from './kb.js';
import { firstWhere } from './sorted.js';
import { countFacts } from './statistics.js';

/** A fact must meet every condition that is given. */
export interface FactFilter {
  /** A name stands for the likeliest of its meanings that has such facts. */
  subject?: string | null;
  /** A word matches in any part of speech: "sour" is more than a cocktail. */
  object?: string | null;
  relations?: readonly string[] | null;
  minScore?: number | null;
  origins?: readonly string[] | null;
  /** At least one of these sources supports the fact. */
  sources?: readonly string[] | null;
  /** At least one source of this licence supports the fact. */
  licence?: string | null;
  /** The fact lies within `depth` facts, 1 by default, of one of these things or activities. */
  around?: readonly string[] | null;
  depth?: number | null;
}

const MAX_DEPTH = 6;
/** A larger neighbourhood is not held in memory, but picked out of a scan. */
const MAX_GATHERED = 20_000;

/** All that the order of stored facts depends on. */
export type Position = Pick<StoredFact, 'id' | 'relation' | 'score' | 'typicality'> & { subject: { id: string } };

/** By subject, then by relation, then best first: the order of every export and page. */
function comparePositions(a: Position, b: Position): number {
  return compareText(a.subject.id, b.subject.id) || compareText(a.relation, b.relation) || compareFacts(a, b);
}

/** The stored facts that meet a filter, negated ones included, in a stable order. */
export class Selection {
  private readonly relations?: Relation[];
  private readonly tests: ((fact: StoredFact) => boolean)[] = [];
  /** Where names narrow the selection enough, it is gathered at once. Otherwise it is scanned, subject by subject. */
  private readonly listed?: StoredFact[];

  constructor(
    private readonly kb: Kb,
    private readonly filter: FactFilter,
  ) {
    const { sources } = kb.store.summary;
    const { minScore, licence } = filter;
    const origins = filter.origins?.map((name) => oneOf('origin', name, ORIGINS));
    const names = sources.map(({ name }) => name);
    this.relations = filter.relations?.map((name) => oneOf('relation', name, RELATIONS));
    if (minScore) this.tests.push((fact) => fact.score >= minScore);
    if (origins) this.tests.push((fact) => origins.includes(fact.origin));
    if (filter.sources) this.requireSource(filter.sources.map((name) => oneOf('source', name, names)));
    if (licence) {
      oneOf('licence', licence, LICENCES);
      this.requireSource(sources.filter((source) => source.licence === licence).map(({ name }) => name));
    }
    this.listed = this.gather()?.sort(comparePositions);
  }

  /** About how many stored facts must be read to count the selection and to fill a page of it. */
  effort(pageSize: number): number {
    if (this.listed) return this.listed.length;
    const all = countFacts(this.kb, (row) => this.wants(row.relation));
    return this.isOffCensus() ? all : Math.min(all, (all * pageSize) / (this.count() || Infinity));
  }

  count(): number {
    if (this.listed) return this.listed.length;
    const { minScore, origins, licence } = this.filter;
    if (this.isOffCensus()) {
      let count = 0;
      for (const _ of this.after()) count++;
      return count;
    }
    return countFacts(
      this.kb,
      (row) =>
        this.wants(row.relation) &&
        row.score >= (minScore ?? 0) &&
        (origins?.includes(row.origin) ?? true) &&
        (!licence || row.licences.some((name) => name === licence)),
    );
  }

  /** The facts from the start, or from after a position, which need not be that of a stored fact. */
  *after(position?: Position): Generator<StoredFact> {
    const follows = (fact: StoredFact): boolean => !position || comparePositions(fact, position) > 0;
    if (this.listed) {
      yield* this.listed.filter(follows);
      return;
    }
    const subjects = this.subjects();
    const start = position ? firstWhere(subjects.length, (at) => subjects[at] >= position.subject.id) : 0;
    for (let at = start; at < subjects.length; at++) {
      yield* this.accepted(this.kb.store.bySubject(subjects[at])).filter(follows);
    }
  }

  /** The same facts in the same order, with their evidence, a few at a time. */
  *whole(): Generator<Fact[]> {
    const { kb } = this;
    for (const fact of this.listed ?? []) yield [withEvidence(kb, fact)];
    for (const subject of this.listed ? [] : this.subjects()) {
      const facts = kb.store.wholeFacts(
        subject,
        (relation) => this.wants(relation),
        (fact) => this.accepts(fact),
      );
      for (const fact of facts) fact.evidence = presented(kb, fact.evidence);
      yield facts;
    }
  }

  /** Whether only a scan can count the facts. */
  private isOffCensus(): boolean {
    return Boolean(this.filter.sources ?? this.filter.around);
  }

  private requireSource(names: readonly string[]): void {
    const wanted = new Set(names);
    this.tests.push((fact) => fact.sources.some((source) => wanted.has(source)));
  }

  private wants(relation: Relation): boolean {
    return this.relations?.includes(relation) ?? true;
  }

  private accepts(fact: StoredFact): boolean {
    return this.tests.every((test) => test(fact));
  }

  private accepted(adjacency: Adjacency): StoredFact[] {
    const relations = adjacency.relations.filter((relation) => this.wants(relation));
    return relations.flatMap((relation) => adjacency.get(relation).filter((fact) => this.accepts(fact)));
  }

  private subjects(): readonly string[] {
    return this.kb.store.subjects(this.relations?.length === 1 ? this.relations[0] : undefined);
  }

  private gather(): StoredFact[] | undefined {
    const { kb } = this;
    const { subject, object, around, depth } = this.filter;
    const inner = around ? this.walk(around, within('depth', depth ?? 1, 1, MAX_DEPTH) - 1) : undefined;
    if (inner) this.tests.push((fact) => inner.has(fact.subject.id) || inner.has(fact.object.id));
    const objects = typeof object === 'string' ? meaningsOf(kb, object) : undefined;
    if (objects) this.tests.push((fact) => isMeant(objects, fact.object));
    if (typeof subject === 'string') {
      for (const { id } of termsNamed(kb, subject)) {
        const facts = this.accepted(kb.store.bySubject(id));
        if (facts.length > 0) return facts;
      }
      return [];
    }
    if (objects) return [...objects.keys()].flatMap((id) => this.accepted(kb.store.byObject(id)));
    if (!inner) return undefined;
    const nearby: StoredFact[] = [];
    for (const id of inner) {
      // A fact between two of the terms is taken at its subject.
      for (const fact of this.accepted(kb.store.bySubject(id))) nearby.push(fact);
      for (const fact of this.accepted(kb.store.byObject(id))) if (!inner.has(fact.subject.id)) nearby.push(fact);
      if (nearby.length > MAX_GATHERED) return undefined;
    }
    return nearby;
  }

  /** The terms within so many facts of some names. It follows only the facts that meet the rest of the filter. */
  private walk(names: readonly string[], reach: number): Set<string> {
    const { kb } = this;
    const distances = new Map<string, number>();
    for (const name of names) {
      const term = resolveTerm(kb, name);
      if (!term) throw new TacitError('BAD_INPUT', `"${name}" is not a known word or activity`);
      distances.set(term.id, 0);
    }
    for (const [id, distance] of distances) {
      if (distance === reach) break;
      for (const fact of [kb.store.bySubject(id), kb.store.byObject(id)].flatMap((end) => this.accepted(end))) {
        for (const end of [fact.subject, fact.object]) {
          // Things are not near each other for weighing the same.
          if (!distances.has(end.id) && end.form?.kind !== 'quantity') distances.set(end.id, distance + 1);
        }
      }
    }
    return new Set(distances.keys());
  }
}
