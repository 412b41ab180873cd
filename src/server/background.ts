/** All but quick look-ups are answered in other threads, and the server goes on answering meanwhile. */
import { MessageChannel } from 'node:worker_threads';
import type { FastifyBaseLogger, FastifyReply } from 'fastify';
import type { Piscina } from 'piscina';
import { TacitError } from '../core/errors.js';
import { startPool } from '../core/threads.js';
import { type Outcome, unpack } from '../language/stream/task.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Job, Tasks } from './background-job.js';
import { whenClientLeaves } from './errors.js';

/** The requests that one thread answers. */
export interface Lane {
  /** A query with one of these fields of `Query` is answered here, whole. */
  fields: string[];
  /** How many it has in hand at once. */
  concurrency: number;
  /** Counting those in hand. */
  maxJobs: number;
  /** After this long, the thread is ended. */
  seconds?: number;
  /** Whether it is also ended when the client leaves. */
  disposable?: boolean;
  heapMegabytes?: number;
}

/** For whatever reads much of the KB, or gives a long reply. */
export const SCANS: Lane = { fields: [], concurrency: 1, maxJobs: 500, seconds: 60, heapMegabytes: 224 };

const LANES: Lane[] = [
  { fields: ['patterns'], concurrency: 1, maxJobs: 4, seconds: 180, disposable: true },
  // A story mostly waits for the solver, and bounds its own time. The rest are bounded by the length of their text.
  {
    fields: ['analyze', 'extract', 'discourse', 'sense', 'ask', 'judge', 'story', 'topics', 'topicDocument'],
    concurrency: 8,
    maxJobs: 200,
    heapMegabytes: 448,
  },
];

/** The lane that these fields of `Query` need, if any does. */
export function laneOf(fields: ReadonlySet<string>): Lane | undefined {
  return LANES.find((lane) => lane.fields.some((field) => fields.has(field)));
}

/** A thread gives its memory back after this long without work. */
const IDLE_MILLISECONDS = 300_000;
const YOUNG_MEGABYTES = 8;

type Pool = Piscina<Job, Outcome<unknown>>;

function startLane({ concurrency, heapMegabytes }: Lane, log: FastifyBaseLogger): Pool {
  const pool: Pool = startPool('src/server/background-job', {
    workerData: loadLexicon().buffer,
    minThreads: 0,
    maxThreads: 1,
    concurrentTasksPerWorker: concurrency,
    idleTimeout: IDLE_MILLISECONDS,
    resourceLimits: heapMegabytes
      ? { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: YOUNG_MEGABYTES }
      : {},
  });
  return pool.on('error', (error) => log.error({ err: error }, 'A background thread failed'));
}

/** A server's threads, each of which starts on first use. */
export class Background {
  private readonly threads = new Map<Lane, { pool: Pool; jobs: number }>();

  constructor(private readonly log: FastifyBaseLogger) {}

  async run<Task extends keyof Tasks>(
    lane: Lane,
    task: Task,
    input: Parameters<Tasks[Task]>[1],
    reply: FastifyReply,
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    const { maxJobs, seconds, disposable } = lane;
    const thread = this.threads.get(lane) ?? { pool: startLane(lane, this.log), jobs: 0 };
    this.threads.set(lane, thread);
    if (thread.jobs >= maxJobs) throw new TacitError('LIMIT', `${maxJobs} such queries are under way. Ask again later`);
    const { kb, socket } = reply.request;
    const { port1, port2: leaving } = new MessageChannel();
    const end = new AbortController();
    const timer = seconds === undefined ? undefined : setTimeout(() => end.abort(), 1000 * seconds);
    const left = whenClientLeaves(reply);
    left.addEventListener('abort', () => (disposable ? end.abort() : port1.postMessage(null)));
    // The connection is silent because of the server, and must not be cut off as idle.
    const { timeout } = socket;
    if (timeout) socket.setTimeout(0);
    thread.jobs++;
    try {
      const job = { task, input, store: kb.store.address, folder: kb.folder, leaving };
      const [answer] = unpack(
        await thread.pool.run(job, { signal: timer && end.signal, transferList: [leaving] as never }),
      );
      return answer as Awaited<ReturnType<Tasks[Task]>>;
    } catch (error) {
      if (left.aborted) throw new TacitError('USAGE', 'The client has left');
      const advice = 'Ask for less, or use the command line';
      if (end.signal.aborted) throw new TacitError('LIMIT', `It took over ${seconds} seconds. ${advice}`);
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new TacitError('LIMIT', `It needed over ${lane.heapMegabytes} MB. ${advice}`);
    } finally {
      thread.jobs--;
      clearTimeout(timer);
      port1.close();
      if (timeout) socket.setTimeout(timeout);
    }
  }

  async close(): Promise<void> {
    for (const { pool } of this.threads.values()) await pool.destroy();
  }
}
