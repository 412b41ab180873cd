/** Parsing a text takes tenths of a second, so the server has it done in a thread, and goes on answering meanwhile. */
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import type { Piscina } from 'piscina';
import { packagePath } from '../core/paths.js';
import { type Outcome, unpack } from '../language/stream/task.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Answer, Job } from './background-job.js';
import type { Context } from './models.js';

/** They read no KB, and their results are plain data. */
const FIELDS: readonly Job['field'][] = ['analyze', 'extract', 'discourse'];
/** The thread gives its models' memory back after this long without work. */
const IDLE_MILLISECONDS = 300_000;

async function startThread(log: FastifyBaseLogger): Promise<Piscina<Job, Outcome<Answer>>> {
  const { Piscina } = await import('piscina');
  const thread = new Piscina<Job, Outcome<Answer>>({
    filename: packagePath('dist', 'src', 'server', 'background-job.js'),
    workerData: loadLexicon().buffer,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MILLISECONDS,
    execArgv: [],
  });
  return thread.on('error', (error) => log.error({ err: error }, 'The parsing thread failed'));
}

/** Moves the resolvers that parse text to a thread, which starts on first use. */
export function parseInBackground(app: FastifyInstance, schema: GraphQLSchema): void {
  let thread: ReturnType<typeof startThread> | undefined;
  const fields = schema.getQueryType()?.getFields() ?? {};
  for (const field of FIELDS) {
    fields[field].resolve = async (_, args, { budget }: Context) => {
      thread ??= startThread(app.log);
      const [{ value, spent }] = unpack(await (await thread).run({ field, args }));
      budget.spend(spent);
      return value;
    };
  }
  app.addHook('onClose', async () => (await thread)?.close({ force: true }));
}
