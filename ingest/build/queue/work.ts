/** A worker's side of the queue. It reads and writes no file but its own models. */
import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'bullmq';
import { TacitError } from '../../../src/core/errors.js';
import type { Task } from '../analyze-batch.js';
import { findMiners } from '../miners.js';
import { openThreads } from '../threads.js';
import {
  decode,
  encode,
  HEARTBEAT_MILLISECONDS,
  outcomeField,
  PARCEL_SECONDS,
  PREFIX,
  type Ticket,
  versionOf,
  WANTED,
} from './protocol.js';
import { connect } from './redis.js';

/** A job whose worker has been silent for this long goes to another. */
const LOCK_MILLISECONDS = 10_000;
const STALL_CHECK_MILLISECONDS = 2000;
/** A batch that has outlived this many workers is taken to be what kills them. */
const MAX_DEATHS = 5;

export interface WorkOptions {
  /** The URL of a Redis server. */
  queue: string;
  /** The same as the build's. By default all. */
  miners?: readonly string[];
  /** By default, one for each core. */
  workers?: number;
  /** Stops the worker, once it has finished the batches that it holds. */
  signal?: AbortSignal;
  log?: (message: string) => void;
}

/** Analyses batches and weighs shards for one build after another, until it is stopped. Throws if a build wants other models. */
export async function work(options: WorkOptions): Promise<void> {
  const { workers = availableParallelism(), signal, log = () => {} } = options;
  const miners = findMiners(options.miners);
  const version = versionOf(miners);
  const { redis, server, lost } = await connect(options.queue);
  const threads = await openThreads(workers);
  const analyze = (parcel: Buffer): Promise<object> => {
    const task = decode<Omit<Task, 'miners'> & { miners: string[] }>(parcel);
    // The queue names miners, and never says what code to load.
    return threads.analyze({ ...task, miners: miners.filter(({ name }) => task.miners.includes(name)) });
  };
  const serve = async (name: string, ticket: Ticket): Promise<void> => {
    const parcel = await redis.hgetBuffer(ticket.parcels, ticket.task);
    // Its build has ended.
    if (!parcel) return;
    log(`${name === 'weigh' ? 'Weighing shard' : 'Analysing batch'} ${ticket.task}`);
    const outcome = await (name === 'weigh' ? threads.weigh(decode(parcel)) : analyze(parcel));
    await redis
      .multi()
      .hset(ticket.parcels, outcomeField(ticket), encode(outcome))
      .expire(ticket.parcels, PARCEL_SECONDS)
      .exec();
  };
  const worker = new Worker<Ticket>(version, ({ name, data }) => serve(name, data), {
    connection: redis,
    prefix: PREFIX,
    concurrency: workers,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: STALL_CHECK_MILLISECONDS,
    maxStalledCount: MAX_DEATHS,
  });
  // The connection reports for it.
  worker.on('error', () => {});
  worker.on('failed', (_, { message }) => log(`A batch failed: ${message}`));
  const watch = async (): Promise<void> => {
    while (!signal?.aborted) {
      if (((await redis.get(WANTED)) ?? version) !== version) {
        const advice = 'Install the same version of Tacit, and give the same --miners';
        throw new TacitError(
          'UNAVAILABLE',
          `Refused: the build at ${server} has other models, code or miners than this worker. ${advice}`,
        );
      }
      await setTimeout(HEARTBEAT_MILLISECONDS, null, { signal }).catch(() => {});
    }
  };
  log(`Taking batches from ${server}`);
  try {
    await Promise.race([lost, watch()]);
  } finally {
    await Promise.race([worker.close(redis.status !== 'ready'), lost.catch(() => {})]);
    redis.disconnect();
    await threads.close();
  }
}
