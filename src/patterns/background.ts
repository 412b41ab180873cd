// Finds patterns in a thread of its own, so that a server goes on answering meanwhile.
import { Piscina } from 'piscina';
import { TacitError } from '../core/errors.js';
import { packagePath } from '../core/paths.js';
import { type Outcome, unpack } from '../language/stream/task.js';
import type { Job } from './job.js';
import { makePlan, type PatternOptions } from './plan.js';
import type { Discovery } from './results.js';

/** Counting the one that runs. */
const MAX_JOBS = 4;
const TIMEOUT_SECONDS = 180;
/** The thread gives its memory back after this long without work. */
const IDLE_SECONDS = 300;

let thread: Piscina<Job, Outcome<Discovery>> | undefined;
let jobs = 0;

export async function discoverInBackground(source: Job['source'], options: PatternOptions): Promise<Discovery> {
  const plan = makePlan(options);
  if (jobs >= MAX_JOBS)
    throw new TacitError('UNAVAILABLE', `${MAX_JOBS} searches for patterns are under way. Ask again later`);
  thread ??= new Piscina({
    filename: packagePath('dist', 'src', 'patterns', 'job.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 1000 * IDLE_SECONDS,
    execArgv: [],
  });
  const signal = AbortSignal.timeout(1000 * TIMEOUT_SECONDS);
  jobs++;
  try {
    const [discovery] = unpack(await thread.run({ plan, source }, { signal }));
    return discovery;
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new TacitError(
      'LIMIT',
      `The search took over ${TIMEOUT_SECONDS} seconds. Ask for fewer rounds or rivals, or use "tacit patterns"`,
    );
  } finally {
    jobs--;
  }
}
