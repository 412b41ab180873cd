import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Level } from 'level';
import { ensure, groupBy } from '../core/collections.js';
import { compareFacts, compareText, type Fact } from '../core/fact.js';
import type { Knowledge } from '../core/knowledge.js';
import { type End, RELATIONS, type Relation } from '../core/relations.js';
import { writeAdjacency, writeRow } from './adjacency.js';
import { Census, countByRelation } from './census.js';
import { CHECKSUMS, readChecksums, updateChecksums } from './checksums.js';
import { DictionaryWriter } from './dictionary.js';
import { digest } from './digest.js';
import { linkOrCopy, listFolder, makeFolderOnce } from './files.js';
import { generationsPath, type SourceSummary, WORDNET_SOURCE } from './manifest.js';
import { AMENDMENTS_FILE } from './overlay.js';
import { keys, type Summary, toEvidenceRow } from './records.js';

const BATCH_CHARACTERS = 1 << 20;
/** Each becomes a table, and a reader checks a whole table before it uses any of it. */
const WRITE_BUFFER_BYTES = 4 << 20;
/** A look-up inflates a whole block, and most values are far smaller than the default of 4 kB. */
const BLOCK_BYTES = 1024;

/** `level` is typed for browsers too; under Node it has LevelDB's own methods. */
type NativeLevel = Level & { compactRange(start: string, end: string): Promise<void> };

function sortedGroups<Key extends string>(facts: readonly Fact[], keyOf: (fact: Fact) => Key): [Key, Fact[]][] {
  return [...groupBy(facts, keyOf)].sort(([a], [b]) => compareText(a, b));
}

function adjacency(facts: readonly Fact[], end: End): [string, [Relation, Fact[]][]][] {
  return sortedGroups(facts, (fact) => fact[end].id).map(([id, list]) => [
    id,
    sortedGroups(list.sort(compareFacts), (fact) => fact.relation),
  ]);
}

/** Files that share a short name are one source to readers, and facts may name sources that were not read. */
export function listSources(facts: readonly Fact[], inputs: readonly SourceSummary[]): SourceSummary[] {
  const sources = new Map<string, SourceSummary>();
  for (const { name, licence, documents, words } of inputs) {
    const known = sources.get(name) ?? { documents: 0, words: 0 };
    sources.set(name, { name, licence, documents: known.documents + documents, words: known.words + words });
  }
  const cite = (name: string): void => {
    if (sources.has(name)) return;
    sources.set(name, { name, licence: name === WORDNET_SOURCE ? 'open' : 'unstated', documents: 0, words: 0 });
  };
  for (const fact of facts) {
    fact.sources.forEach(cite);
    for (const { source } of fact.evidence) cite(source);
  }
  return [...sources.values()].sort((a, b) => compareText(a.name, b.name));
}

/** Nearly in key order, which spares LevelDB most of its merging. */
function* entries(knowledge: Knowledge, sources: SourceSummary[]): Generator<[string, string]> {
  const { facts } = knowledge;
  const numbers = new Map(sources.map(({ name }, number) => [name, number]));
  const sourceNumber = (name: string): number => numbers.get(name) as number;
  const evidenceOf = (fact: Fact): unknown => fact.evidence.map((evidence) => toEvidenceRow(evidence, sourceNumber));
  const dictionary = new DictionaryWriter();
  // A fact has the same row at both its ends.
  const rows = new Map<Fact, string>();
  const rowOf = (fact: Fact): string => ensure(rows, fact, () => writeRow(fact, dictionary));
  const bySubject = adjacency(facts, 'subject');
  const tables = Object.entries<Map<string, unknown>>(knowledge.tables)
    .filter(([, table]) => table.size > 0)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, table]) => ({ name, table, sorted: [...table.keys()].sort() }));

  for (const [id, groups] of bySubject) {
    yield [
      keys.evidence(id),
      JSON.stringify(Object.fromEntries(groups.map(([relation, list]) => [relation, list.map(evidenceOf)]))),
    ];
  }
  for (const { name, sorted } of tables) yield [keys.tableKeys(name), JSON.stringify(sorted)];
  for (const [id, groups] of adjacency(facts, 'object')) yield [keys.object(id), writeAdjacency(groups, rowOf)];
  const subjects = new Map<string, string[]>(RELATIONS.map((relation) => [relation, []]));
  for (const [id, groups] of bySubject) for (const [relation] of groups) subjects.get(relation)?.push(id);
  yield [keys.subjects(''), JSON.stringify(bySubject.map(([id]) => id))];
  for (const [relation, ids] of subjects) yield [keys.subjects(relation), JSON.stringify(ids)];
  for (const [id, groups] of bySubject) yield [keys.subject(id), writeAdjacency(groups, rowOf)];
  for (const { name, table, sorted } of tables) {
    for (const key of sorted) yield [keys.table(name, key), JSON.stringify(table.get(key))];
  }
  const summary: Summary = { sources, tables: tables.map(({ name }) => name), dictionaryPages: 0 };
  for (const [page, json] of dictionary.pages()) {
    yield [keys.dictionary(page), json];
    summary.dictionaryPages++;
  }
  yield [keys.summary, JSON.stringify(summary)];
}

const levelFiles = (folder: string): string[] => listFolder(folder).filter((name) => !/^(LOCK|LOG)/.test(name));

/**
 * Writes and compacts a LevelDB that is never opened again: readers open clones of it. Fact ids must be distinct.
 * Gives the number of facts by relation.
 */
export async function writeLevel(
  folder: string,
  knowledge: Knowledge,
  inputs: readonly SourceSummary[],
  { compression = true } = {},
): Promise<Record<string, number>> {
  const sources = listSources(knowledge.facts, inputs);
  const census = new Census().add(knowledge.facts, sources).rows;
  const db = new Level(folder, { writeBufferSize: WRITE_BUFFER_BYTES, blockSize: BLOCK_BYTES, compression });
  await db.open();
  try {
    let batch = db.batch();
    let size = 0;
    for (const [key, value] of entries(knowledge, sources)) {
      batch.put(key, value);
      size += value.length;
      if (size < BATCH_CHARACTERS) continue;
      await batch.write();
      batch = db.batch();
      size = 0;
    }
    await batch.put(keys.census, JSON.stringify(census)).write();
    await (db as NativeLevel).compactRange('', '~');
  } finally {
    await db.close();
  }
  updateChecksums(folder, levelFiles(folder));
  return countByRelation(census);
}

export async function writeGeneration(
  folder: string,
  name: string,
  knowledge: Knowledge,
  inputs: readonly SourceSummary[],
): Promise<void> {
  await makeFolderOnce(
    generationsPath(folder, name),
    async (draft) => void (await writeLevel(draft, knowledge, inputs)),
  );
}

/** Makes a generation of another's LevelDB, whose tables it shares, and of all the amendments since that was written. */
export function amendGeneration(from: string, to: string, amendments: string): Promise<void> {
  return makeFolderOnce(to, async (draft) => {
    const { [AMENDMENTS_FILE]: _, ...checksums } = readChecksums(from) ?? {};
    for (const name of Object.keys(checksums)) linkOrCopy(join(from, name), join(draft, name));
    writeFileSync(join(draft, AMENDMENTS_FILE), amendments, { flush: true });
    checksums[AMENDMENTS_FILE] = digest([amendments]);
    writeFileSync(join(draft, CHECKSUMS), JSON.stringify(checksums), { flush: true });
  });
}
