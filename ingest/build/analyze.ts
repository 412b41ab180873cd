import { existsSync } from 'node:fs';
import { seededRandom, shuffle } from '../../src/learn/random.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import type { Batch } from '../../src/store/manifest.js';
import { documentsPath } from './batches.js';
import type { Cache } from './cache.js';
import type { Miner } from './miners.js';
import type { Failure, Outcome, Task } from './worker.js';

export interface Analyzed {
  /** The words that were parsed now, and not found in the cache. */
  parsedWords: number;
  failures: Failure[];
}

/** Fills the cache with each batch's analysis and each miner's observations of it, in worker threads. */
export async function analyzeBatches(
  batches: readonly Batch[],
  job: { kb: string; cache: Cache; miners: readonly Miner[]; workers: number },
  onProgress: (words: number, total: number) => void,
): Promise<Analyzed> {
  const { kb, cache, miners, workers } = job;
  const taskOf = (batch: Batch): Task => ({
    documents: documentsPath(kb, batch),
    syntax: cache.syntax(batch),
    meaning: cache.meaning(batch),
    observations: miners
      .map((miner) => ({ miner, path: cache.observations(miner, batch) }))
      .filter(({ path }) => !existsSync(path)),
  });
  const due = batches.filter((batch) => taskOf(batch).observations.length > 0 || !existsSync(cache.meaning(batch)));
  const analyzed: Analyzed = { parsedWords: 0, failures: [] };
  if (due.length === 0) return analyzed;

  // Builds that share a cache take the batches in different orders, and so share the work. Results do not depend on it.
  shuffle(due, seededRandom(process.pid));
  const total = due.reduce((sum, batch) => sum + batch.words, 0);
  const threads = Math.min(workers, due.length);
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Task, Outcome>({
    filename: new URL('./worker.js', import.meta.url).href,
    workerData: loadLexicon().buffer,
    minThreads: threads,
    maxThreads: threads,
  });
  let done = 0;
  const drain = async (): Promise<void> => {
    for (let batch = due.pop(); batch; batch = due.pop()) {
      const { parsed, failures } = await pool.run(taskOf(batch));
      if (parsed) analyzed.parsedWords += batch.words;
      for (const failure of failures) analyzed.failures.push(failure);
      done += batch.words;
      onProgress(done, total);
    }
  };
  try {
    onProgress(0, total);
    await Promise.all(Array.from({ length: threads }, drain));
  } finally {
    due.length = 0;
    await pool.destroy();
  }
  return analyzed;
}
