import { type WorkOptions, work } from '../../ingest/build/queue/work.js';

/** The first signal lets the batches in hand finish. A second ends the process, and they go to another worker. */
export async function run(options: WorkOptions): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  await work({ ...options, signal: stop.signal, log: console.error });
}
