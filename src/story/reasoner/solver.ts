import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { ClingoError, ClingoResult } from 'clingo-wasm';
import type { Piscina } from 'piscina';
import { TacitError } from '../../core/errors.js';
import { packagePath } from '../../core/paths.js';
import { startPool } from '../../core/threads.js';
import { within } from '../../query/entries.js';
import { withoutComments } from './rules.js';
import type { Job } from './worker.js';

/** A model. The solver's own type is not used, since its declarations would not compile in a user's project. */
export interface Witness {
  Value: string[];
  Costs?: number[];
}

export interface Stoppable {
  /** The seconds after which the solver is stopped. 60 by default. */
  timeout?: number;
  /** Stops the solver at once. */
  signal?: AbortSignal;
}

/** Both throw once the time is up. */
export interface Budget {
  /** The models of a program in the order found. A user's rules must come first in it, so that errors name their lines. */
  solve(job: Job): Promise<Witness[]>;
  /** Lets other stories go on, if this work has had the thread for a while. */
  pause(): Promise<void>;
}

const DEFAULT_TIMEOUT = 60;
const MAX_TIMEOUT = 86_400;
/** A long story leaves a thread for the short ones. */
const THREADS = 2;
const SLICE_MILLISECONDS = 20;

let pool: Piscina<Job, ClingoResult | ClingoError> | undefined;

const theories = new Map<string, string>();

/** A file of `kb/theory`. */
export function theory(name: string): string {
  if (!theories.has(name)) theories.set(name, readFileSync(packagePath('kb', 'theory', `${name}.lp`), 'utf8'));
  return theories.get(name) as string;
}

function failure({ Error: message }: ClingoError, program: string): TacitError {
  const [, line, column, problem] = /^-:(\d+):(\d+)[\d:-]* error: (.*(?:\n {2}.*)?)/m.exec(message) ?? [];
  if (!line)
    return new TacitError('LIMIT', `The solver gave up: ${message.trim().split('\n')[0] || 'it ran out of memory'}`);
  // Clingo only notices that a rule is unfinished where the next one begins.
  const lines = withoutComments(program).split('\n').slice(0, Number(line));
  const previous = lines.findLastIndex((text, at) => at < lines.length - 1 && text.trim() !== '');
  const opensLine =
    lines
      .at(-1)
      ?.slice(0, Number(column) - 1)
      .trim() === '';
  if (problem.startsWith('syntax') && opensLine && previous >= 0 && !/[.\]]\s*$/.test(lines[previous]))
    return new TacitError('BAD_INPUT', `Rules, line ${previous + 1}: syntax error. Is a full stop missing at its end?`);
  return new TacitError(
    'BAD_INPUT',
    `Rules, line ${line}: ${problem.replace(/\[#inc_base\];?/, '').replace(/\s+/g, ' ')}`,
  );
}

/** Bounds one piece of work, from now. */
export function budgetOf({ timeout = DEFAULT_TIMEOUT, signal }: Stoppable): Budget {
  const deadline = AbortSignal.timeout(within('timeout', timeout, 1, MAX_TIMEOUT) * 1000);
  const stop = signal ? AbortSignal.any([deadline, signal]) : deadline;
  const check = (): void => {
    if (deadline.aborted) throw new TacitError('LIMIT', `Reasoning was stopped after ${timeout} s with no result`);
    signal?.throwIfAborted();
  };
  let resumed = performance.now();
  return {
    async pause() {
      if (performance.now() - resumed < SLICE_MILLISECONDS) return;
      await setImmediate();
      resumed = performance.now();
      check();
    },
    async solve(job) {
      pool ??= startPool('src/story/reasoner/worker', { maxThreads: THREADS });
      const threads = pool;
      const options = [...job.options, '--warn=none'];
      const result = await threads.run({ ...job, options }, { signal: stop }).catch((error) => {
        check();
        throw error;
      });
      if (result.Result === 'ERROR') throw failure(result, job.program);
      // A bound on the cost is reported like a model, but has no atoms.
      return result.Call.at(-1)?.Witnesses?.filter(({ Value }) => Value) ?? [];
    },
  };
}
