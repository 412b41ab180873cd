/** Sorts a miner's observations into shards: all of them, or, after a small change, only into the shards that it touches. */
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../src/core/collections.js';
import { firstWhere } from '../../src/query/sorted.js';
import { digest } from '../../src/store/digest.js';
import { DRAFT, draftPath, listFolder, remove, writeAtomically } from '../../src/store/files.js';
import { linesOf, readRows, type Shard, ShardWriter } from './shards.js';
import { sortRows } from './sort.js';

/** Of gzipped observations. So many are sorted in memory, and more by DuckDB. */
const MAX_CHANGED_BYTES = 12_000_000;

/** All the observations of some batches. */
export interface Count {
  /** The digest of the rest, and the name of its file. */
  name: string;
  /** The digest of the code and models that observed and counted. */
  version: string;
  batches: string[];
  shards: Shard[];
}

/** Where a miner's counts are listed, and where their shards are. */
export interface CountFolders {
  counts: string;
  rows: string;
}

export interface Counting extends CountFolders {
  version: string;
  /** Sorted ids. */
  batches: readonly string[];
  /** The file of a batch's observations. */
  observations(batch: string): string;
  threads: number;
  maxChangedBytes?: number;
}

/** Those that have all their shards. */
export function listCounts({ counts, rows }: CountFolders): Count[] {
  const there = new Set(listFolder(rows));
  return listFolder(counts)
    .filter((name) => !DRAFT.test(name))
    .sort()
    .map((name): Count => ({ name, ...JSON.parse(readFileSync(join(counts, name), 'utf8')) }))
    .filter(({ shards }) => shards.every(({ name }) => there.has(name)));
}

export function findCount(folders: CountFolders, version: string, batches: readonly string[]): Count | undefined {
  return listCounts(folders).find((count) => count.version === version && `${count.batches}` === `${batches}`);
}

interface Change {
  shards: Shard[];
  /** Files of observations. */
  came: string[];
  went: string[];
}

/** From the earlier count that differs least, or from nothing. Undefined if every change is too large. */
function leastChange(job: Counting): Change | undefined {
  const { version, batches, observations, maxChangedBytes = MAX_CHANGED_BYTES } = job;
  const without = (ids: readonly string[], others: readonly string[]): string[] => {
    const excluded = new Set(others);
    return ids.filter((id) => !excluded.has(id)).map(observations);
  };
  const bytesOf = (path: string): number => (existsSync(path) ? statSync(path).size : Infinity);
  return [...listCounts(job).filter((count) => count.version === version), { batches: [], shards: [] }]
    .map(({ batches: before, shards }) => {
      const [came, went] = [without(batches, before), without(before, batches)];
      return { shards, came, went, bytes: [...came, ...went].reduce((sum, path) => sum + bytesOf(path), 0) };
    })
    .filter(({ bytes }) => bytes <= maxChangedBytes)
    .sort((a, b) => a.bytes - b.bytes)[0];
}

function applyChange({ shards, came, went }: Change, folder: string): Shard[] {
  const shardOf = (line: string): number => Math.max(0, firstWhere(shards.length, (at) => shards[at].first > line) - 1);
  const [added, removed] = [came, went].map((files) =>
    groupBy(
      files.flatMap((file) => linesOf(readRows(file))),
      shardOf,
    ),
  );
  return (shards.length > 0 ? shards : [undefined]).flatMap((shard, number) => {
    if (!added.has(number) && !removed.has(number)) return shard ? { name: shard.name, first: shard.first } : [];
    const gone = new Set(removed.get(number));
    const before = shard ? linesOf(readRows(join(folder, shard.name))) : [];
    const lines = (gone.size > 0 ? before.filter((line) => !gone.has(line)) : before).concat(added.get(number) ?? []);
    const writer = new ShardWriter(folder, shard?.name);
    writer.add(`${lines.sort().join('\n')}${lines.length > 0 ? '\n' : ''}`);
    return writer.finish();
  });
}

async function sortAll({ rows, batches, observations, threads }: Counting): Promise<Shard[]> {
  const sorted = draftPath(join(rows, 'sorted'));
  try {
    await sortRows(batches.map(observations), sorted, threads);
    const writer = new ShardWriter(rows);
    for await (const piece of createReadStream(sorted, { encoding: 'latin1', highWaterMark: 1 << 20 }))
      writer.add(piece);
    return writer.finish();
  } finally {
    remove(sorted);
  }
}

/** Either way of counting gives the same rows in the same order. */
export async function countRows(job: Counting): Promise<Count> {
  const { version, batches } = job;
  const known = findCount(job, version, batches);
  if (known) return known;
  const change = leastChange(job);
  const count = { version, batches: [...batches], shards: change ? applyChange(change, job.rows) : await sortAll(job) };
  const json = JSON.stringify(count);
  const name = digest([json]);
  writeAtomically(join(job.counts, name), json);
  return { name, ...count };
}
