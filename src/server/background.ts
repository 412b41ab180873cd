/** The server has text read in other threads, and goes on answering meanwhile. */
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { GraphQLObjectType, GraphQLSchema } from 'graphql';
import type { Piscina } from 'piscina';
import { TacitError } from '../core/errors.js';
import { packagePath } from '../core/paths.js';
import { type Outcome, unpack } from '../language/stream/task.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Answer, Job } from './background-job.js';
import type { Context } from './models.js';

/** The fields that one thread answers. Their parents and results must survive `structuredClone`. */
interface Lane {
  fields: Record<string, string[]>;
  /** How many it has in hand at once. */
  concurrency: number;
  /** Counting those in hand. */
  maxJobs: number;
  /** After this long, the thread is ended. */
  seconds?: number;
}

const LANES: Lane[] = [
  // A story mostly waits for the solver, and bounds its own time. The rest are bounded by the length of their text.
  {
    fields: {
      Query: ['analyze', 'extract', 'discourse', 'sense', 'story', 'topics', 'topicDocument'],
      TopicGraph: ['compareWith'],
    },
    concurrency: 8,
    maxJobs: 200,
  },
  { fields: { Query: ['patterns'] }, concurrency: 1, maxJobs: 4, seconds: 180 },
];

/** A thread gives its models' memory back after this long without work. */
const IDLE_MILLISECONDS = 300_000;

/** It starts on first use. */
class Thread {
  private pool?: Promise<Piscina<Job, Outcome<Answer>>>;
  private jobs = 0;

  constructor(
    private readonly lane: Lane,
    private readonly log: FastifyBaseLogger,
  ) {}

  async run(job: Job): Promise<Answer> {
    const { maxJobs, seconds } = this.lane;
    if (this.jobs >= maxJobs) throw new TacitError('LIMIT', `${maxJobs} such queries are under way. Ask again later`);
    const signal = seconds === undefined ? undefined : AbortSignal.timeout(1000 * seconds);
    this.pool ??= this.start();
    this.jobs++;
    try {
      const [answer] = unpack(await (await this.pool).run(job, { signal }));
      return answer;
    } catch (error) {
      if (!signal?.aborted) throw error;
      throw new TacitError('LIMIT', `It took over ${seconds} seconds. Ask for less, or use "tacit ${job.field}"`);
    } finally {
      this.jobs--;
    }
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Piscina<Job, Outcome<Answer>>> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina<Job, Outcome<Answer>>({
      filename: packagePath('dist', 'src', 'server', 'background-job.js'),
      workerData: loadLexicon().buffer,
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: this.lane.concurrency,
      idleTimeout: IDLE_MILLISECONDS,
      execArgv: [],
    });
    return pool.on('error', (error) => this.log.error({ err: error }, 'A background thread failed'));
  }
}

/** Moves the resolvers of `LANES` to their threads. */
export function resolveInBackground(app: FastifyInstance, schema: GraphQLSchema): void {
  for (const lane of LANES) {
    const thread = new Thread(lane, app.log);
    app.addHook('onClose', () => thread.close());
    for (const [type, names] of Object.entries(lane.fields)) {
      const fields = (schema.getType(type) as GraphQLObjectType).getFields();
      for (const field of names) {
        fields[field].resolve = async (model, args, { kb: { store, folder }, budget }: Context) => {
          // The root's model is the server's own object.
          const parent = type === 'Query' ? undefined : model;
          const { value, spent } = await thread.run({ type, field, parent, args, store: store.address, folder });
          budget.spend(spent);
          return value;
        };
      }
    }
  }
}
