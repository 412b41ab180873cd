import { setImmediate } from 'node:timers/promises';
import { Level } from 'level';
import { TacitError } from '../core/errors.js';
import type { Evidence, Fact } from '../core/fact.js';
import type { Tables } from '../core/knowledge.js';
import type { Relation } from '../core/relations.js';
import { Adjacency } from './adjacency.js';
import { cloneGeneration } from './clone.js';
import { Dictionary } from './dictionary.js';
import { generationsPath, readManifest } from './manifest.js';
import { RecentCache } from './recent.js';
import {
  type CensusRow,
  type EvidenceValue,
  fromEvidenceRow,
  keys,
  locateFact,
  type StoredFact,
  type Summary,
} from './records.js';
import { removeScratch } from './scratch.js';
import { TableGuard } from './tables.js';

export type { Adjacency, StoredFact };

/** In characters of stored text, each of which takes up to twenty bytes once it is decoded. */
const CACHE_CAPACITY = 2_000_000;
/** Small values are quicker to read again than to keep, and would crowd out the large ones. */
const MIN_CACHED_LENGTH = 1500;
const BLOCK_CACHE_BYTES = 32 << 20;

const always = (): boolean => true;

/** Reads the values under one prefix. It keeps the large ones, and the last two, which one answer often wants again. */
function reader<Value>(
  read: (id: string) => string | undefined,
  parse: (text: string) => Value,
): (id: string) => Value {
  const cache = new RecentCache<string, Value>(CACHE_CAPACITY);
  let last: { id: string; value: Value } | undefined;
  let before: typeof last;
  const load = (id: string): Value => {
    const text = read(id) ?? '';
    return text.length < MIN_CACHED_LENGTH ? parse(text) : cache.set(id, parse(text), text.length);
  };
  return (id) => {
    if (id === last?.id) return last.value;
    const entry = id === before?.id ? before : { id, value: cache.get(id) ?? load(id) };
    before = last;
    last = entry;
    return entry.value;
  };
}

/** By which another thread joins an open store. */
export interface StoreAddress {
  generation: string;
  location: string;
}

/** One generation of a KB, open for reading. What it returns may be shared between calls: do not change it. */
export class Store {
  readonly summary: Summary;
  private readonly sourceNames: string[];
  /** The facts whose subject is this term. */
  readonly bySubject: (id: string) => Adjacency;
  /** The facts whose object is this term. */
  readonly byObject: (id: string) => Adjacency;
  private readonly json: (key: string) => unknown;
  private readonly dictionary: Dictionary;
  private readonly indexes = new Map<string, readonly unknown[]>();

  private constructor(
    readonly generation: string,
    private readonly db: Level,
    /** Only the store that made the clone has one, and removes the clone when it closes. */
    private readonly guard?: TableGuard,
  ) {
    this.summary = JSON.parse(this.read(keys.summary) as string);
    this.sourceNames = this.summary.sources.map((source) => source.name);
    this.dictionary = new Dictionary(
      this.summary.dictionaryPages,
      (page) => this.read(keys.dictionary(page)) as string,
    );
    const parseFacts = (text: string): Adjacency => new Adjacency(text, this.dictionary);
    this.bySubject = reader((id) => this.read(keys.subject(id)), parseFacts);
    this.byObject = reader((id) => this.read(keys.object(id)), parseFacts);
    this.json = reader(
      (key) => this.read(key),
      (text) => JSON.parse(text || 'null'),
    );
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
      const advice = 'If it is damaged, build it again with --force, or remove it if it is the unpacked starter KB';
      throw new TacitError('BAD_KB', `The facts of ${folder} cannot be read (${message}). ${advice}`, { cause: error });
    }
  }

  private static async openGeneration(folder: string, generation: string): Promise<Store> {
    const location = cloneGeneration(generationsPath(folder, generation));
    return Store.openAt({ generation, location }, true).catch((error) => {
      removeScratch(location);
      throw error;
    });
  }

  /** Shares the database of a store that another thread has open, and has checked with `checkAll`. */
  static join(address: StoreAddress): Promise<Store> {
    return Store.openAt(address, false);
  }

  private static async openAt({ generation, location }: StoreAddress, isOwner: boolean): Promise<Store> {
    const guard = isOwner ? new TableGuard(location) : undefined;
    const db = new Level(location, { createIfMissing: false, cacheSize: BLOCK_CACHE_BYTES, multithreading: true });
    try {
      await db.open();
      guard?.survey(db);
      return new Store(generation, db, guard);
    } catch (error) {
      guard?.close();
      await db.close();
      throw error;
    }
  }

  get address(): StoreAddress {
    return { generation: this.generation, location: this.db.location };
  }

  async close(): Promise<void> {
    await this.db.close();
    this.guard?.close();
    if (this.guard) removeScratch(this.db.location);
  }

  /** Checks now what would be checked on first use. */
  async checkAll(): Promise<void> {
    for (; this.guard?.isDone === false; await setImmediate()) this.guard.check();
  }

  private read(key: string): string | undefined {
    if (this.guard?.isDone === false) this.guard.check(key);
    return this.db.getSync(key);
  }

  fact(id: string): StoredFact | null {
    const place = locateFact(id);
    const facts = place ? this.bySubject(place.subject).get(place.relation) : [];
    return facts.find((fact) => fact.id === id) ?? null;
  }

  /** Empty for a fact that is not stored. */
  evidence({ id, subject, relation }: StoredFact): Evidence[] {
    const index = this.bySubject(subject.id)
      .get(relation)
      .findIndex((fact) => fact.id === id);
    if (index < 0) return [];
    const rows = (this.json(keys.evidence(subject.id)) as EvidenceValue)[relation][index];
    return rows.map((row) => fromEvidenceRow(row, this.sourceNames));
  }

  /** A subject's facts with their evidence, read afresh and past the caches, as a scan of the whole KB wants them. */
  wholeFacts(
    subject: string,
    wants: (relation: Relation) => boolean = always,
    accepts: (fact: StoredFact) => boolean = always,
  ): Fact[] {
    const facts = new Adjacency(this.read(keys.subject(subject)) ?? '', this.dictionary);
    let evidence: EvidenceValue | undefined;
    const whole: Fact[] = [];
    for (const relation of facts.relations.filter(wants)) {
      (facts.get(relation) as Fact[]).forEach((fact, index) => {
        if (!accepts(fact)) return;
        evidence ??= JSON.parse(this.read(keys.evidence(subject)) as string) as EvidenceValue;
        fact.evidence = evidence[relation][index].map((row) => fromEvidenceRow(row, this.sourceNames));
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
    return this.summary.tables.includes(name) ? (this.json(keys.table(name, key)) as Tables[Name] | null) : null;
  }

  /** In code-unit order. */
  tableKeys(name: keyof Tables): readonly string[] {
    return this.index(keys.tableKeys(name));
  }

  census(): readonly CensusRow[] {
    return this.index(keys.census);
  }

  private index<Item>(key: string): readonly Item[] {
    if (!this.indexes.has(key)) this.indexes.set(key, JSON.parse(this.read(key) ?? '[]'));
    return this.indexes.get(key) as Item[];
  }
}
