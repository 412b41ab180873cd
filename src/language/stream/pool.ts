import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { TacitError } from '../../core/errors.js';
import { startPool } from '../../core/threads.js';
import { loadLexicon } from '../../lexicon/lexicon.js';
import { type Outcome, runBatch, type Task, unpack } from './task.js';

export interface PoolOptions {
  /** The most threads to work in, the caller's among them. As many as there are cores by default. */
  workers?: number;
}

/** The calling thread does this many characters itself, since fewer would not repay another for loading its models and compiling its code. */
export const UNTHREADED_LENGTH = 1_000_000;
const BATCH_LENGTH = 40_000;
/** What an item costs beside its text, so that a batch of empty items is bounded too. */
const ITEM_LENGTH = 50;
/** One batch to work on and one waiting, so that no thread idles while the caller takes a result. */
const BATCHES_PER_THREAD = 2;
/** For each thread, how many results may wait behind a slow batch. */
const RESULTS_PER_THREAD = 4;

type Items<Item> = AsyncIterable<Item> | Iterable<Item>;

const lengthOf = ({ text }: { text: string }): number => text.length + ITEM_LENGTH;

function startThreads<Item, Options, Result>(
  task: Task<Item, Options, Result>,
  options: Options,
  count: number,
): Piscina<Item[], Outcome<Result>> {
  return startPool('src/language/stream/worker', {
    workerData: { lexicon: loadLexicon().buffer, module: task.module, name: task.run.name, options },
    maxThreads: count,
    concurrentTasksPerWorker: BATCHES_PER_THREAD,
  });
}

/** If the input fails, what was read before still comes out, and `onFailure` gets the error. */
async function* batchesOf<Item extends { text: string }>(
  items: Items<Item>,
  onFailure: (error: unknown) => void,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let length = 0;
  try {
    for await (const item of items) {
      batch.push(item);
      length += lengthOf(item);
      if (length < BATCH_LENGTH) continue;
      yield batch;
      batch = [];
      length = 0;
    }
  } catch (error) {
    onFailure(error);
  }
  if (batch.length > 0) yield batch;
}

async function* mapInThreads<Item extends { text: string }, Options, Result>(
  items: Items<Item>,
  task: Task<Item, Options, Result>,
  options: Options,
  workers: number,
): AsyncGenerator<Result> {
  const pending: (Outcome<Result> | Promise<Outcome<Result>>)[] = [];
  let handedOver = 0;
  const last: Outcome<Result> = { results: [] };
  let threads: Piscina<Item[], Outcome<Result>> | undefined;
  try {
    for await (const batch of batchesOf(items, (error) => Object.assign(last, { failure: { error } }))) {
      threads ??= startThreads(task, options, workers - 1);
      // The other threads' answers arrive only between turns of the event loop.
      await setImmediate();
      // This thread has its code compiled already, so it takes whatever the others have no room for.
      if (handedOver === (workers - 1) * BATCHES_PER_THREAD) pending.push(runBatch(task.run, batch, options));
      else {
        handedOver++;
        const outcome = threads.run(batch).catch((error) => ({ results: [], failure: { error } }));
        pending.push(outcome.finally(() => handedOver--));
      }
      if (pending.length >= workers * RESULTS_PER_THREAD) yield* unpack(await pending.splice(0, 1)[0]);
    }
    for (const outcome of [...pending, last]) yield* unpack(await outcome);
  } finally {
    // Piscina takes a result that arrives while it shuts down for an error, so the few batches under way finish first.
    await Promise.all(pending);
    await threads?.destroy();
  }
}

/**
 * Gives the task's result for each item, in order, and reads only a few batches ahead of the caller.
 * Small input starts no thread. An error, of the task or of the input, comes after the results of all items before it.
 */
export async function* mapInOrder<Item extends { text: string }, Options, Result>(
  items: Items<Item>,
  task: Task<Item, Options, Result>,
  options: Options,
  { workers = availableParallelism() }: PoolOptions = {},
): AsyncGenerator<Result> {
  if (!Number.isInteger(workers) || workers < 1)
    throw new TacitError('USAGE', `"workers" must be a whole number from 1, not ${workers}`);
  const rest = (async function* () {
    yield* items;
  })();
  const threads = Math.min(workers, availableParallelism());
  let length = 0;
  for await (const item of rest) {
    yield task.run(item, options);
    length += lengthOf(item);
    if (threads > 1 && length >= UNTHREADED_LENGTH) yield* mapInThreads(rest, task, options, threads);
  }
}
