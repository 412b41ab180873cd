/** The build's side of the queue. */
import { randomUUID } from 'node:crypto';
import { Queue, QueueEvents } from 'bullmq';
import { TacitError } from '../../../src/core/errors.js';
import type { Warn } from '../../readers/options.js';
import type { Miner } from '../miners.js';
import type { Hands } from '../threads.js';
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
  WANTED_SECONDS,
} from './protocol.js';
import { connect } from './redis.js';

/** The most batches in Redis at once, which bounds both its memory and the threads that a build can keep busy. */
const CAPACITY = 256;
/** A field of the build's hash. If it is gone, Redis has restarted or been emptied, and the jobs would never end. */
const SENTINEL = 'open';
const JOB_OPTIONS = { attempts: 3, removeOnComplete: 4 * CAPACITY, removeOnFail: 4 * CAPACITY };

export async function openQueue(url: string, miners: readonly Miner[], warn: Warn): Promise<Hands> {
  const version = versionOf(miners);
  const { redis, server, lost } = await connect(url);
  const parcels = `${PREFIX}:parcels:${randomUUID()}`;
  const queue = new Queue<Ticket>(version, { connection: redis, prefix: PREFIX, defaultJobOptions: JOB_OPTIONS });
  const events = new QueueEvents(version, { connection: redis, prefix: PREFIX });
  for (const emitter of [queue, events]) {
    // The connection reports for them, and each job under way listens to both.
    (emitter as NodeJS.EventEmitter).on('error', () => {}).setMaxListeners(0);
  }
  await Promise.race([events.waitUntilReady(), lost]);

  // Once one batch has failed, the build does not wait for the many that are queued behind it.
  const waiting = new Set<(error: unknown) => void>();
  const giveUp = (error: unknown): void => {
    for (const reject of waiting) reject(error);
  };
  lost.catch(giveUp);
  const emptied = new TacitError('UNAVAILABLE', `Redis at ${server} has lost the batches. The same command resumes`);

  await Promise.race([redis.hset(parcels, SENTINEL, ''), lost]);
  const isEmptied = async (): Promise<boolean> => !(await redis.hexists(parcels, SENTINEL));
  let staffed = true;
  const beat = async (): Promise<void> => {
    await redis.multi().set(WANTED, version, 'EX', WANTED_SECONDS).expire(parcels, PARCEL_SECONDS).exec();
    if (await isEmptied()) giveUp(emptied);
    const wasStaffed = staffed;
    // Redis lists the clients of all its databases.
    staffed = (await queue.getWorkers()).some(({ db }) => db === undefined || Number(db) === redis.options.db);
    if (wasStaffed && !staffed) warn(`Waiting for workers. On each machine, run: tacit worker --queue ${server}`);
  };
  const pulse = (): Promise<void> => beat().catch(() => {});
  await Promise.race([pulse(), lost]);
  const heartbeat = setInterval(pulse, HEARTBEAT_MILLISECONDS);

  let sent = 0;
  const send = async <Result>(name: 'analyze' | 'weigh', task: object): Promise<Result> => {
    const ticket: Ticket = { parcels, task: String(sent++) };
    await redis.hset(parcels, ticket.task, encode(task));
    const job = await queue.add(name, ticket);
    await job.waitUntilFinished(events).catch(async ({ message }: Error) => {
      // A job that vanishes with the rest fails before the next heartbeat can tell why.
      if (await isEmptied()) throw emptied;
      throw new TacitError(
        'UNAVAILABLE',
        `The workers could not ${name === 'analyze' ? 'analyse a batch' : 'weigh a shard'}: ${message}`,
      );
    });
    const outcome = await redis.hgetBuffer(parcels, outcomeField(ticket));
    if (!outcome) throw emptied;
    await redis.hdel(parcels, ticket.task, outcomeField(ticket));
    return decode(outcome);
  };
  const wait = <Result>(sending: Promise<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      waiting.add(reject);
      sending.then(resolve, giveUp).finally(() => waiting.delete(reject));
    });
  return {
    capacity: CAPACITY,
    analyze: (task) => wait(send('analyze', { ...task, miners: task.miners.map(({ name }) => name) })),
    weigh: (task) => wait(send('weigh', task)),
    async close() {
      clearInterval(heartbeat);
      if (redis.status === 'ready') await Promise.race([redis.del(parcels, WANTED), lost]).catch(() => {});
      await Promise.race([Promise.all([events.close(), queue.close()]), lost.catch(() => {})]).finally(() =>
        redis.disconnect(),
      );
    },
  };
}
