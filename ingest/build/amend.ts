/**
 * Publishes a small change as amendments to an earlier generation. All that is said of one holder is finished together
 * and, but for cycles, apart from the rest, so the facts are those that a whole publication would have.
 */
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { ensure } from '../../src/core/collections.js';
import { compareText, type Evidence, type Fact } from '../../src/core/fact.js';
import type { Knowledge, Tables } from '../../src/core/knowledge.js';
import { RELATION_TABLE, type Relation, valueEnd } from '../../src/core/relations.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { amendGeneration, listSources } from '../../src/store/generation.js';
import { generationsPath } from '../../src/store/manifest.js';
import { type Amendments, joinAmendments } from '../../src/store/overlay.js';
import { Store, type StoredFact } from '../../src/store/store.js';
import { openBase } from './base.js';
import { type FindingsLine, findingsReader, hashHolder, holderOf, linesOfFindings } from './findings.js';
import { type Finished, finish } from './finish.js';
import { learntFrom } from './learnt.js';
import type { Found } from './mine.js';
import type { Published, Publishing } from './publish.js';
import { pairPointers, readEvidence } from './sightings.js';

/** Past any of these, a whole generation is written. Every reader parses all the amendments when it opens the KB. */
const MOST = { shards: 400, holders: 3000, bytes: 6_000_000 };

/** A generation, with the findings that it was made of. */
export interface Origin {
  path: string;
  found: Found;
}

type Read = (path: string) => FindingsLine[];

function heldBy(store: Store, id: string, relation: Relation): readonly StoredFact[] {
  return store[RELATION_TABLE[relation].holder === 'subject' ? 'bySubject' : 'byObject'](id).get(relation);
}

const keysOf = ({ facts, tables }: Knowledge): string[] => [
  ...facts.map(holderOf),
  ...Object.values<Map<string, unknown>>(tables).flatMap((table) => [...table.keys()]),
];

/** The lines that only one of the two has. Undefined if they are too many to look for. */
function differingLines(before: Found, after: Found, read: Read): FindingsLine[] | undefined {
  const apart = <Item>(a: Item[], b: Item[], keyOf: (item: Item) => string): Item[][] =>
    [a, b].map((items, at) => {
      const others = new Set([b, a][at].map(keyOf));
      return items.filter((item) => !others.has(keyOf(item)));
    });
  const files = apart(before, after, ([path]) => path);
  if (files.some(({ length }) => length > MOST.shards)) return undefined;
  const [old, fresh] = files.map((found) => found.flatMap(([path]) => read(path)));
  return apart(old, fresh, ({ digest }) => digest).flat();
}

/** The holders that may lie on a cycle with one of the changed ones, before the change or after it. */
function onCycles(changed: readonly string[][], found: Found, base?: Store): string[] {
  return [...new Set(changed.map(([relation]) => relation as Relation))].flatMap((relation) => {
    const values = new Map<string, string[]>();
    for (const [, { links }] of found)
      for (const [other, holder, value] of links) if (other === relation) ensure(values, holder, () => []).push(value);
    const seeds = changed.filter(([other]) => other === relation).map(([, holder]) => holder);
    const holders = new Map<string, string[]>();
    const below = new Set(seeds);
    for (const id of below) {
      const stored = base ? heldBy(base, id, relation).map((fact) => fact[valueEnd(relation)].id) : [];
      for (const value of [...(values.get(id) ?? []), ...stored]) {
        below.add(value);
        ensure(holders, value, () => []).push(id);
      }
    }
    const above = new Set(seeds);
    for (const id of above) for (const holder of holders.get(id) ?? []) above.add(holder);
    return [...above];
  });
}

/** All that was found of some holders, in the order of the findings. */
function* foundOf(holders: ReadonlySet<string>, found: Found, read: Read): Generator<Knowledge> {
  const hashes = new Set(Array.from(holders, hashHolder));
  const mayHave = (outline: Found[number][1]): boolean => outline.holders.some((hash) => hashes.has(hash));
  const parse = findingsReader();
  for (const [path] of found.filter(([, outline]) => mayHave(outline))) {
    for (const { facts, tables } of read(path)
      .filter(({ outline }) => mayHave(outline))
      .map(parse)) {
      for (const table of Object.values<Map<string, unknown>>(tables))
        for (const key of table.keys()) if (!holders.has(key)) table.delete(key);
      yield { facts: facts.filter((fact) => holders.has(holderOf(fact))), tables };
    }
  }
}

/** In the order in which a whole store gives them. */
function storedOf(holders: ReadonlySet<string>, store: Store): Knowledge {
  const facts = [...holders].flatMap((id) => [
    ...store.wholeFacts(id, (relation) => RELATION_TABLE[relation].holder === 'subject'),
    ...store
      .byObject(id)
      .relations.filter((relation) => RELATION_TABLE[relation].holder === 'object')
      .flatMap((relation) => heldBy(store, id, relation).map((fact) => ({ ...fact, evidence: store.evidence(fact) }))),
  ]);
  const tables = (store.summary.tables as (keyof Tables)[]).map((name) => {
    const rows = [...holders].map((key) => [key, store.table(name, key)] as const);
    return [name, new Map(rows.filter(([, row]) => row !== null))];
  });
  return { facts: facts.sort((a, b) => compareText(a.subject.id, b.subject.id)), tables: Object.fromEntries(tables) };
}

function changes<Value>(
  before: ReadonlyMap<string, Value>,
  after: ReadonlyMap<string, Value>,
): [string, Value | null][] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => !isDeepStrictEqual(before.get(key), after.get(key)))
    .map((key) => [key, after.get(key) ?? null]);
}

function difference(before: Finished, after: Finished): Omit<Amendments, 'sources'> {
  const byId = ({ facts }: Finished): Map<string, Fact> => new Map(facts.map((fact) => [fact.id, fact]));
  const tableOf = ({ tables }: Finished, name: string): Map<string, unknown> =>
    tables[name as keyof Tables] ?? new Map();
  const names = Object.keys({ ...before.tables, ...after.tables });
  const tables = names.map((name) => [name, changes(tableOf(before, name), tableOf(after, name))] as const);
  return {
    facts: changes(byId(before), byId(after)),
    tables: Object.fromEntries(tables.filter(([, rows]) => rows.length > 0)),
  };
}

async function amendOpen(
  job: Publishing,
  origin: Origin,
  found: Found,
  last: Store,
  base?: Store,
): Promise<Published | undefined> {
  const { kb, generation, unfiltered, inputs, given } = job;
  const known = new Map<string, FindingsLine[]>();
  const read: Read = (path) => ensure(known, path, () => linesOfFindings(readFileSync(path)));
  const lines = differingLines(origin.found, found, read);
  const outlines = lines?.map(({ outline }) => outline) ?? [];
  if (!lines || new Set(outlines.flatMap(({ holders }) => holders)).size > MOST.holders) return undefined;
  const links = outlines.flatMap((outline) => outline.links);
  const everFound = [...new Map([...origin.found, ...found])];
  const holders = new Set([...lines.map(findingsReader()).flatMap(keysOf), ...onCycles(links, everFound, base)]);
  const under = base && storedOf(holders, base);
  const [before, after] = [origin.found, found].map((files) =>
    finish(foundOf(holders, files, read), loadLexicon(), unfiltered, under),
  );

  const { facts, tables } = difference(before, after);
  const changed = new Set(facts.map(([id]) => id));
  const published = before.facts.filter(({ id }) => changed.has(id));
  const pointers = new Map<string, Evidence>(published.flatMap((fact) => pairPointers(fact, last.evidence(fact))));
  const added = facts.flatMap(([, fact]) => fact ?? []);
  readEvidence(kb, added, pointers);
  const cited = last.summary.sources.filter(({ documents }) => documents === 0);
  const sources = listSources(added, [...cited, ...(base?.summary.sources ?? []), ...inputs]);
  const licences = new Map(sources.map(({ name, licence }) => [name, licence]));
  // The census of the facts that stay counts them by their licences.
  if (last.summary.sources.some(({ name, licence }) => licences.get(name) !== licence)) return undefined;
  const amendments = JSON.stringify(joinAmendments(last.amendments, { facts, tables, sources }));
  if (amendments.length > MOST.bytes) return undefined;
  await amendGeneration(origin.path, generationsPath(kb, generation), amendments);
  const dropped = Object.entries(after.dropped).map(([cause, count]) => [cause, count - before.dropped[cause]]);
  return { dropped: Object.fromEntries(dropped), learnt: learntFrom(added, given) };
}

/** Undefined if the change is too large, or its findings depend on one another. */
export async function amend(job: Publishing, origin: Origin, found: Found): Promise<Published | undefined> {
  if ([...origin.found, ...found].some(([, { isEntangled }]) => isEntangled)) return undefined;
  // A generation that is damaged is replaced.
  const last = await Store.openGeneration(origin.path, '').catch(() => undefined);
  let base: Store | undefined;
  try {
    base = last && job.base !== undefined ? await openBase(job.kb, job.base) : undefined;
    return last && (await amendOpen(job, origin, found, last, base));
  } finally {
    await Promise.all([last?.close(), base?.close()]);
  }
}
