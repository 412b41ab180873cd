import { Level } from 'level';
import { TacitError } from '../core/errors.js';
import type { Evidence, Fact } from '../core/fact.js';
import type { Tables } from '../core/knowledge.js';
import type { Relation } from '../core/relations.js';
import { cloneGeneration } from './clone.js';
import { generationsPath, readManifest } from './manifest.js';
import { RecentCache } from './recent.js';
import {
  type CensusRow,
  type End,
  type EvidenceRow,
  type FactRow,
  fromEvidenceRow,
  fromFactRow,
  Groups,
  keys,
  locateFact,
  type StoredFact,
  type Summary,
} from './records.js';
import { removeScratch } from './scratch.js';

export type { StoredFact };

/** A term's facts at one of their ends. `get` gives a relation's, best first, negated ones included. */
export type Adjacency = Pick<Groups<FactRow, StoredFact>, 'relations' | 'get' | 'head'>;

/** In characters of stored text, each of which takes about six bytes once it is decoded. */
const CACHE_CAPACITY = 12_000_000;
/** What a cached value weighs beyond its text. */
const CACHE_OVERHEAD = 60;
/** Small values are quicker to read again than to keep, and would crowd out the large ones. */
const MIN_CACHED_LENGTH = 2000;

/** One generation of a KB, open for reading. What it returns may be shared between calls: do not change it. */
export class Store {
  readonly summary: Summary;
  private readonly sourceNames: string[];
  private readonly cache = new RecentCache<string, unknown>(CACHE_CAPACITY);
  /** Holds any value for a moment, since one answer often reads the same key several times. */
  private readonly latest = new RecentCache<string, unknown>(64);
  private readonly indexes = new Map<string, readonly unknown[]>();

  private constructor(
    readonly generation: string,
    private readonly db: Level,
  ) {
    this.summary = JSON.parse(db.getSync(keys.summary) as string);
    this.sourceNames = this.summary.sources.map((source) => source.name);
  }

  static async open(folder: string): Promise<Store> {
    const { generation } = readManifest(folder);
    if (generation === null)
      throw new TacitError('BAD_KB', `${folder} holds no facts yet: its first build has not finished`);
    try {
      return await Store.openGeneration(folder, generation);
    } catch (error) {
      // A build may have published a new generation, and removed this one, while it was being cloned.
      if (readManifest(folder).generation !== generation) return Store.open(folder);
      const { message } = ((error as Error).cause ?? error) as Error;
      throw new TacitError('BAD_KB', `The facts of ${folder} cannot be read (${message})`, { cause: error });
    }
  }

  private static async openGeneration(folder: string, generation: string): Promise<Store> {
    const db = new Level(cloneGeneration(generationsPath(folder, generation)), { createIfMissing: false });
    try {
      await db.open();
      return new Store(generation, db);
    } catch (error) {
      await db.close();
      removeScratch(db.location);
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.db.close();
    removeScratch(this.db.location);
  }

  /** The facts whose subject is this term. */
  bySubject(id: string): Adjacency {
    return this.read(keys.subject(id), (value) => this.parseFacts(value, 'subject', id));
  }

  /** The facts whose object is this term. */
  byObject(id: string): Adjacency {
    return this.read(keys.object(id), (value) => this.parseFacts(value, 'object', id));
  }

  fact(id: string): StoredFact | null {
    const place = locateFact(id);
    const facts = place ? this.bySubject(place.subject).get(place.relation) : [];
    return facts.find((fact) => fact.id === id) ?? null;
  }

  /** Empty for a fact that is not stored. */
  evidence({ id, subject, relation }: StoredFact): Evidence[] {
    const facts = this.bySubject(subject.id).get(relation);
    const lists = this.read(keys.evidence(subject.id), (value) => this.parseEvidence(value)).get(relation);
    return lists[facts.findIndex((fact) => fact.id === id)] ?? [];
  }

  /** A subject's facts with their evidence, read afresh and past the cache, as a scan of the whole KB wants them. */
  wholeFacts(subject: string, wanted: (relation: Relation) => boolean = () => true): Fact[] {
    const facts = this.parseFacts(this.db.getSync(keys.subject(subject)) ?? '', 'subject', subject);
    const evidence = this.parseEvidence(this.db.getSync(keys.evidence(subject)) ?? '');
    const whole: Fact[] = [];
    for (const relation of facts.relations.filter(wanted)) {
      const lists = evidence.get(relation);
      (facts.get(relation) as Fact[]).forEach((fact, index) => {
        fact.evidence = lists[index];
        whole.push(fact);
      });
    }
    return whole;
  }

  /** The ids of the subjects of a relation, or of any, in code-unit order. */
  subjects(relation?: Relation): readonly string[] {
    return this.index(keys.subjects(relation ?? ''));
  }

  table<Name extends keyof Tables>(name: Name, key: string): Tables[Name] | null {
    return this.read(keys.table(name, key), (value) => (value === '' ? null : JSON.parse(value)));
  }

  /** In code-unit order. */
  tableKeys(name: keyof Tables): readonly string[] {
    return this.index(keys.tableKeys(name));
  }

  census(): readonly CensusRow[] {
    return this.index(keys.census);
  }

  private index<Item>(key: string): readonly Item[] {
    if (!this.indexes.has(key)) this.indexes.set(key, JSON.parse(this.db.getSync(key) ?? '[]'));
    return this.indexes.get(key) as Item[];
  }

  private read<Value>(key: string, parse: (value: string) => Value): Value {
    const known = this.latest.get(key) ?? this.cache.get(key);
    if (known !== undefined) return known as Value;
    const text = this.db.getSync(key) ?? '';
    const value = parse(text);
    if (text.length < MIN_CACHED_LENGTH) this.latest.set(key, value);
    else this.cache.set(key, value, text.length + CACHE_OVERHEAD);
    return value;
  }

  private parseFacts(value: string, end: End, id: string): Adjacency {
    return new Groups(value, (row: FactRow, relation) => fromFactRow(row, end, id, relation, this.sourceNames));
  }

  private parseEvidence(value: string): Groups<EvidenceRow[], Evidence[]> {
    return new Groups(value, (rows: EvidenceRow[]) => rows.map((row) => fromEvidenceRow(row, this.sourceNames)));
  }
}
