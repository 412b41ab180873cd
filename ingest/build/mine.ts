/** Takes each miner from its observations to its findings. */
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { readIfThere, writeAtomically } from '../../src/store/files.js';
import type { Batch } from '../../src/store/manifest.js';
import { wordsIn } from './batches.js';
import { type Outline, outlineOf } from './findings.js';
import type { Job } from './job.js';
import { isEngine, type Miner } from './miners.js';
import { inferWhole } from './own-miner.js';
import { type Count, countRows, findCount } from './tallies.js';
import { inParallel, inThreads, threadsFor } from './threads.js';

/** Weighing a new shard takes about as long as analysing so many words. */
const WORDS_PER_SHARD = 5000;
/** With less text than this, starting a thread takes longer than the work. */
const MIN_THREADED_WORDS = 200_000;

/** The files of one miner's findings, in order, each with its outline. */
export type Found = [path: string, outline: Outline][];

export interface Mined {
  name: string;
  found: Found;
  /** Absent if its findings were in the cache. */
  seconds?: { counting: number; inferring: number };
}

/** The engine has a file for each shard, and another miner one for its whole count. */
function filesOf({ cache }: Job, miner: Miner, { name, shards }: Count): string[] {
  return isEngine(miner)
    ? shards.map((shard) => cache.findings(miner.name, shard.name))
    : [cache.findings(miner.name, name)];
}

/** What the miner found in these batches, if all of it is in the cache. */
export function cachedFindings(job: Job, miner: Miner, batches: readonly Batch[]): Found | undefined {
  const { cache } = job;
  const ids = batches.map(({ id }) => id);
  const count = findCount(cache.countFolders(miner.name), cache.keys.miners[miner.name].counter, ids);
  if (!count) return undefined;
  const files = filesOf(job, miner, count);
  const outlines = files.every(existsSync) && readIfThere(cache.outlines(miner.name, count.name));
  return outlines ? JSON.parse(`${outlines}`).map((outline: Outline, at: number) => [files[at], outline]) : undefined;
}

async function weighShards(job: Job, miner: Miner, { shards }: Count): Promise<void> {
  const { cache, crew, force } = job;
  const due = shards.filter(({ name }) => force || !existsSync(cache.findings(miner.name, name)));
  if (due.length === 0) return;
  const hands = await crew.hire(WORDS_PER_SHARD * due.filter(({ from }) => force || !from).length, due.length);
  await inParallel(due, hands.capacity, async ({ name, from }) => {
    const { findings } = await hands.weigh({
      rows: readFileSync(cache.shard(miner.name, name)),
      earlier: from && !force ? readIfThere(cache.findings(miner.name, from)) : undefined,
      only: miner.addresses,
    });
    writeAtomically(cache.findings(miner.name, name), findings);
  });
}

async function inferOwn(job: Job, { name, inferrer }: Miner, count: Count, words: number): Promise<void> {
  const { kb, cache } = job;
  const { rows } = cache.countFolders(name);
  const inferring = { kb, inferrer, rows, shards: count.shards, output: cache.findings(name, count.name) };
  await (words < MIN_THREADED_WORDS ? inferWhole(inferring) : inThreads('./own-miner.js', inferWhole, [inferring]));
}

/** `earlier` is what the miner found in the last build, whose outlines need not be read again. */
export async function mine(job: Job, miner: Miner, batches: readonly Batch[], earlier: Found = []): Promise<Mined> {
  const { cache, workers, force, report } = job;
  const { name } = miner;
  const cached = force ? undefined : cachedFindings(job, miner, batches);
  if (cached) return { name, found: cached };
  report({ stage: 'Counting' });
  const began = performance.now();
  const words = wordsIn(batches);
  const count = await countRows({
    ...cache.countFolders(name),
    version: cache.keys.miners[name].counter,
    batches: batches.map(({ id }) => id),
    observations: (id) => cache.observations(name, { id }),
    threads: threadsFor(words, workers),
  });
  const counted = performance.now();
  report({ stage: 'Inferring' });
  await (isEngine(miner) ? weighShards(job, miner, count) : inferOwn(job, miner, count, words));
  const known = new Map(earlier.map(([path, outline]) => [basename(path), outline]));
  const found: Found = filesOf(job, miner, count).map((path) => [
    path,
    known.get(basename(path)) ?? outlineOf(readFileSync(path)),
  ]);
  writeAtomically(cache.outlines(name, count.name), JSON.stringify(found.map(([, outline]) => outline)));
  return {
    name,
    found,
    seconds: { counting: (counted - began) / 1000, inferring: (performance.now() - counted) / 1000 },
  };
}
