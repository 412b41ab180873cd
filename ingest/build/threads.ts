import { totalmem } from 'node:os';
import type { Piscina } from 'piscina';
import { compileSparingly } from '../../src/core/compiler.js';
import { TacitError } from '../../src/core/errors.js';
import { collectGarbageSooner } from '../../src/core/garbage.js';
import { startPool } from '../../src/core/threads.js';
import { unpack } from '../../src/language/stream/task.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import type { Outcome, Task } from './analyze-batch.js';
import type { Weighing } from './weigh-shard.js';

const MEGABYTE = 2 ** 20;
/** A larger nursery collects short-lived objects in less time. Analysis can spare the memory unless its threads are many. */
const YOUNG_MEGABYTES = { few: 192, many: 48, inference: 96 };
const FEW_THREADS = 4;
/** In percent. An analysing thread keeps little but its models, which every collection must go through. */
const ANALYSIS_HEAP_GROWTH = 100;
/** Fewer do not repay a thread for loading its models and compiling its code. */
const WORDS_PER_THREAD = 200_000;

export const threadsFor = (words: number, workers: number): number =>
  Math.max(1, Math.min(workers, Math.floor(words / WORDS_PER_THREAD)));

/** A function that a module beside this one exports, with its argument. */
export interface Call {
  module: string;
  name: string;
  job: unknown;
}

/** Whatever analyses batches and weighs shards: threads, or a queue with workers behind it. */
export interface Hands {
  /** How many tasks to have under way, so that none of them stands idle. */
  capacity: number;
  analyze(task: Task): Promise<Outcome>;
  weigh(task: Weighing): Promise<{ findings: Uint8Array }>;
  close(): Promise<void>;
}

/** A thread may use what memory the machine has, so that a large build needs no flag for Node. */
function openPool(minThreads: number, maxThreads: number, young: number): Piscina<Call> {
  return startPool('ingest/build/worker', {
    workerData: loadLexicon().buffer,
    minThreads,
    maxThreads,
    idleTimeout: 0,
    resourceLimits: { maxOldGenerationSizeMb: totalmem() / MEGABYTE, maxYoungGenerationSizeMb: young },
  });
}

async function runIn<Result>(pool: Piscina<Call>, call: Call): Promise<Result> {
  const [result] = unpack<Result>(await pool.run(call));
  return result;
}

export async function openThreads(threads: number): Promise<Hands> {
  const pool = openPool(threads, threads, threads > FEW_THREADS ? YOUNG_MEGABYTES.many : YOUNG_MEGABYTES.few);
  compileSparingly();
  collectGarbageSooner(ANALYSIS_HEAP_GROWTH);
  return {
    capacity: 2 * threads,
    analyze: (job) => runIn(pool, { module: './analyze-batch.js', name: 'analyzeBatch', job }),
    weigh: (job) => runIn(pool, { module: './weigh-shard.js', name: 'weighShard', job }),
    close: () => pool.destroy(),
  };
}

/**
 * Runs a function that `module` exports on each job, in up to so many threads. A thread that finds no job left ends,
 * and so gives all its memory back.
 */
export async function inThreads<Job, Result>(
  module: string,
  work: (job: Job) => Promise<Result>,
  jobs: readonly Job[],
  threads = 1,
): Promise<Result[]> {
  const pool = openPool(0, threads, YOUNG_MEGABYTES.inference);
  collectGarbageSooner();
  const results: Result[] = [];
  try {
    await inParallel([...jobs.entries()], threads, async ([number, job]) => {
      results[number] = await runIn(pool, { module, name: work.name, job });
    });
    return results;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new TacitError('LIMIT', 'This machine has too little memory to infer from so much text', { cause: error });
  } finally {
    await pool.destroy();
  }
}

/** Works through `items`, `width` at a time. After a failure it begins no more, and throws when the rest have ended. */
export async function inParallel<Item>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  let next = 0;
  const errors: unknown[] = [];
  const drain = async (): Promise<void> => {
    while (next < items.length && errors.length === 0) await work(items[next++]).catch((error) => errors.push(error));
  };
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, drain));
  if (errors.length > 0) throw errors[0];
}
