/** Takes a KB from its observations to a generation. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../../src/core/paths.js';
import { digest } from '../../src/store/digest.js';
import type { Manifest } from '../../src/store/manifest.js';
import { listBatches, wordsIn } from './batches.js';
import { fingerprint, modulePath } from './fingerprint.js';
import type { Dropped } from './finish.js';
import type { Job } from './job.js';
import { type MiningTimes, mine, publish } from './mine.js';
import { readTallyIndex } from './tally-files.js';
import { inThreads, threadsFor } from './threads.js';

/** With less text than this, starting threads takes longer than the work. */
const MIN_THREADED_WORDS = 200_000;
/** The activities take longer than all the other miners together, so more at once would only take more memory. */
const MINERS_AT_ONCE = 2;

export interface MinerReport {
  name: string;
  /** The distinct things that the text says to it. */
  statements: number;
  facts: number;
  /** Absent if its findings were in the cache. */
  seconds?: MiningTimes;
}

export interface Generated {
  counts: Record<string, number>;
  miners: MinerReport[];
  dropped: Dropped;
}

/** A digest of all that the facts depend on. */
export function recipeOf({ inputs, base }: Manifest, { cache, miners, finishing }: Job): string {
  const batches = listBatches(inputs);
  return digest([
    fingerprint([modulePath('ingest/build/mine.js'), packagePath('kb', 'seeds')]),
    JSON.stringify([finishing, base]),
    ...miners.flatMap(({ name }) => [basename(cache.tallies(name, batches)), cache.keys.miners[name].inferrer]),
    ...inputs.map(({ name, licence, documents, words }) => JSON.stringify([name, licence, documents, words])).sort(),
  ]);
}

export async function generate(generation: string, { inputs, base }: Manifest, job: Job): Promise<Generated> {
  const { kb, cache, miners, workers, finishing, report } = job;
  const batches = listBatches(inputs);
  const words = wordsIn(batches);
  const width = threadsFor(words, Math.min(workers, MINERS_AT_ONCE));
  const run = async <Work, Result>(stage: (work: Work) => Promise<Result>, jobs: Work[]): Promise<Result[]> => {
    if (words >= MIN_THREADED_WORDS) return inThreads('./mine.js', stage, jobs, width);
    const results: Result[] = [];
    for (const work of jobs) results.push(await stage(work));
    return results;
  };

  const due = miners.filter(({ name }) => !existsSync(cache.findings(name, batches)));
  const threads = threadsFor(words, Math.floor(workers / width));
  if (due.length > 0) report({ stage: 'Counting and inferring' });
  const seconds = await run(
    mine,
    due.map((miner) => ({ kb, cache, miner, batches, threads })),
  );

  report({ stage: 'Publishing' });
  const findings = miners.map(({ name }) => cache.findings(name, batches));
  const [{ counts, found, dropped }] = await run(publish, [{ kb, generation, findings, finishing, base, inputs }]);
  const reports = miners.map(({ name }, number): MinerReport => {
    const { files } = readTallyIndex(cache.tallies(name, batches));
    const statements = files.reduce((sum, file) => sum + file.statements, 0);
    return { name, statements, facts: found[number], seconds: seconds[due.indexOf(miners[number])] };
  });
  return { counts, miners: reports, dropped };
}
