import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Level } from 'level';
import { ensure } from '../core/collections.js';
import { TacitError } from '../core/errors.js';
import type { Evidence, Fact } from '../core/fact.js';
import type { Knowledge, Tables } from '../core/knowledge.js';
import type { End, Relation } from '../core/relations.js';
import { Adjacency } from './adjacency.js';
import { Census, type CensusRow } from './census.js';
import { cloneGeneration } from './clone.js';
import { Dictionary } from './dictionary.js';
import { generationsPath, readManifest } from './manifest.js';
import { AMENDMENTS_FILE, type Amendments, joinAmendments, Overlay } from './overlay.js';
import { RecentCache } from './recent.js';
import {
  type EvidenceValue,
  fromEvidenceRow,
  keys,
  locateFact,
  type StoredFact,
  type Summary,
  toEvidenceRow,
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
  /** As JSON, in memory that threads share. */
  amendments?: Uint8Array;
}

/** One generation of a KB, open for reading. What it returns may be shared between calls: do not change it. */
export class Store {
  readonly summary: Summary;
  /** That of the LevelDB, whose evidence names sources by their places in it. */
  private readonly stored: Summary;
  private readonly sourceNames: string[];
  private readonly overlay?: Overlay;
  private shared?: Uint8Array;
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
    amendments?: Amendments,
  ) {
    this.stored = JSON.parse(this.read(keys.summary) as string);
    this.sourceNames = this.stored.sources.map((source) => source.name);
    this.overlay = amendments && new Overlay(amendments);
    const tables = [...new Set([...this.stored.tables, ...(this.overlay?.tables.keys() ?? [])])];
    this.summary = { ...this.stored, tables, sources: amendments?.sources ?? this.stored.sources };
    this.dictionary = new Dictionary(
      this.summary.dictionaryPages,
      (page) => this.read(keys.dictionary(page)) as string,
    );
    this.bySubject = this.factReader('subject');
    this.byObject = this.factReader('object');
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
      return await Store.openGeneration(generationsPath(folder, generation), generation);
    } catch (error) {
      // A build may have published a new generation, and removed this one, while it was being cloned.
      if (readManifest(folder).generation !== generation) return Store.open(folder);
      const { message } = ((error as Error).cause ?? error) as Error;
      const advice = 'If it is damaged, build it again with --force, or remove it if it is the unpacked starter KB';
      throw new TacitError('BAD_KB', `The facts of ${folder} cannot be read (${message}). ${advice}`, { cause: error });
    }
  }

  /** Opens the folder of a generation, which no manifest need name. */
  static async openGeneration(path: string, generation: string): Promise<Store> {
    const location = cloneGeneration(path);
    return Store.openAt({ generation, location }, true).catch((error) => {
      removeScratch(location);
      throw error;
    });
  }

  /** Shares the database of a store that another thread has open, and has checked with `checkAll`. */
  static join(address: StoreAddress): Promise<Store> {
    return Store.openAt(address, false);
  }

  private static async openAt({ generation, location, amendments }: StoreAddress, isOwner: boolean): Promise<Store> {
    const guard = isOwner ? new TableGuard(location) : undefined;
    const db = new Level(location, { createIfMissing: false, cacheSize: BLOCK_CACHE_BYTES, multithreading: true });
    try {
      const own = join(location, AMENDMENTS_FILE);
      const json = amendments ? Buffer.from(amendments) : isOwner && existsSync(own) && readFileSync(own);
      await db.open();
      guard?.survey(db);
      return new Store(generation, db, guard, json ? JSON.parse(json.toString()) : undefined);
    } catch (error) {
      guard?.close();
      await db.close();
      throw error;
    }
  }

  /** All that lies over the LevelDB. */
  get amendments(): Amendments | undefined {
    return this.overlay?.amendments;
  }

  /** The same database under further amendments. Closing either closes both. */
  amended(amendments: Amendments): Store {
    return new Store(this.generation, this.db, this.guard, joinAmendments(this.amendments, amendments));
  }

  get address(): StoreAddress {
    if (this.amendments && !this.shared) {
      const json = Buffer.from(JSON.stringify(this.amendments));
      this.shared = new Uint8Array(new SharedArrayBuffer(json.length));
      this.shared.set(json);
    }
    return { generation: this.generation, location: this.db.location, amendments: this.shared };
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

  /** What the LevelDB has at one end of a term, read afresh. */
  private storedAt(end: End, id: string): Adjacency {
    return new Adjacency(this.read(keys[end](id)) ?? '', this.dictionary);
  }

  private factReader(end: End): (id: string) => Adjacency {
    const { overlay } = this;
    const stored = reader(
      (id) => this.read(keys[end](id)),
      (text) => new Adjacency(text, this.dictionary),
    );
    if (!overlay) return stored;
    const amended = new Map<string, Adjacency>();
    return (id) =>
      overlay.touches(end, id) ? ensure(amended, id, () => overlay.amend(end, id, this.storedAt(end, id))) : stored(id);
  }

  fact(id: string): StoredFact | null {
    const place = locateFact(id);
    const facts = place ? this.bySubject(place.subject).get(place.relation) : [];
    return facts.find((fact) => fact.id === id) ?? null;
  }

  /** Empty for a fact that is not stored. */
  evidence({ id, subject, relation }: StoredFact): Evidence[] {
    const amended = this.overlay?.facts.get(id);
    if (amended !== undefined)
      return (
        amended?.evidence.map((item) =>
          fromEvidenceRow(
            toEvidenceRow(item, () => 0),
            [item.source],
          ),
        ) ?? []
      );
    const isTouched = this.overlay?.touches('subject', subject.id);
    const stored = isTouched ? this.storedAt('subject', subject.id) : this.bySubject(subject.id);
    const index = stored.get(relation).findIndex((fact) => fact.id === id);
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
    if (this.overlay?.touches('subject', subject)) {
      const amended = this.bySubject(subject);
      return amended.relations
        .filter(wants)
        .flatMap((relation) => amended.get(relation).filter(accepts))
        .map((fact) => ({ ...fact, evidence: this.evidence(fact) }));
    }
    const facts = this.storedAt('subject', subject);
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

  /** Every fact and every row, in memory at once. */
  knowledge(): Knowledge {
    const tables = (this.summary.tables as (keyof Tables)[]).map((name) => [
      name,
      new Map(this.tableKeys(name).map((key) => [key, this.table(name, key)])),
    ]);
    return { facts: this.subjects().flatMap((id) => this.wholeFacts(id)), tables: Object.fromEntries(tables) };
  }

  /** The ids of the subjects of a relation, or of any, in code-unit order. */
  subjects(relation?: Relation): readonly string[] {
    const hasFacts = (id: string): boolean =>
      this.bySubject(id).relations.some((other) => other === (relation ?? other));
    return this.index<string>(keys.subjects(relation ?? ''), (overlay, ids) => overlay.subjects(ids, hasFacts));
  }

  table<Name extends keyof Tables>(name: Name, key: string): Tables[Name] | null {
    const amended = this.overlay?.tables.get(name)?.get(key);
    if (amended !== undefined) return amended as Tables[Name] | null;
    return this.stored.tables.includes(name) ? (this.json(keys.table(name, key)) as Tables[Name] | null) : null;
  }

  /** In code-unit order. */
  tableKeys(name: keyof Tables): readonly string[] {
    return this.index<string>(keys.tableKeys(name), (overlay, stored) => overlay.tableKeys(name, stored));
  }

  census(): readonly CensusRow[] {
    return this.index<CensusRow>(keys.census, (overlay, rows) => {
      const replaced = overlay.replaced((id) => this.storedAt('subject', id));
      const added = [...overlay.facts.values()].filter((fact) => fact !== null);
      return new Census(rows).add(replaced, this.stored.sources, -1).add(added, this.summary.sources).rows;
    });
  }

  private index<Item>(key: string, amend: (overlay: Overlay, stored: Item[]) => readonly Item[]): readonly Item[] {
    return ensure(this.indexes, key, () => {
      const stored: Item[] = JSON.parse(this.read(key) ?? '[]');
      return this.overlay ? amend(this.overlay, stored) : stored;
    }) as Item[];
  }
}
