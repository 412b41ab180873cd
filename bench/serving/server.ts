/** A server under test, in a process of its own. It tells its parent its address, then its usage whenever asked. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { collectGarbageSooner } from '../../src/core/garbage.js';
import { openKb } from '../../src/query/kb.js';
import { makeContext, makeSchema } from '../../src/server/schema.js';
import { usage } from '../meter.js';

const LOOPBACK = { host: '127.0.0.1', port: 0 };
const TICK_MILLISECONDS = 5;

async function startApollo(folder?: string): Promise<string> {
  const { ApolloServer } = await import('@apollo/server');
  const { startStandaloneServer } = await import('@apollo/server/standalone');
  const kb = await openKb(folder);
  const server = new ApolloServer({ schema: makeSchema(), nodeEnv: 'production' });
  return (await startStandaloneServer(server, { listen: LOOPBACK, context: async () => makeContext(kb) })).url;
}

async function startTacit(kb?: string): Promise<string> {
  const { createServer } = await import('../../src/server/app.js');
  return (await createServer({ kb })).listen(LOOPBACK);
}

// As `tacit serve` does.
collectGarbageSooner();
const [engine, kb] = process.argv.slice(2);
const address = await (engine === 'apollo' ? startApollo(kb) : startTacit(kb));
const delays = monitorEventLoopDelay({ resolution: TICK_MILLISECONDS });
delays.enable();
// A delay is the gap between two ticks, so one must pass before the work and one after it.
const send = (message: () => unknown): unknown => setTimeout(() => process.send?.(message()), 2 * TICK_MILLISECONDS);
send(() => new URL(address).origin);
process.on('message', () => send(() => ({ ...usage(), stall: delays.max / 1e9 })));
process.on('disconnect', () => process.exit());
