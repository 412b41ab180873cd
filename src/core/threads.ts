import { createRequire } from 'node:module';
import type { Piscina } from 'piscina';
import { packagePath } from './paths.js';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

// Some of the flags that Node may have been started with, such as `--input-type`, are refused in a thread.
const DEFAULTS = { minThreads: 1, idleTimeout: 60_000, execArgv: [] };

/** Threads that run the default export of a module, such as `ingest/build/worker`. Most commands need none, and never load Piscina. */
export function startPool<Job, Result>(module: string, options: PoolOptions): Piscina<Job, Result> {
  const Pool: typeof Piscina = createRequire(import.meta.url)('piscina');
  return new Pool({ filename: packagePath('dist', `${module}.js`), ...DEFAULTS, ...options });
}
