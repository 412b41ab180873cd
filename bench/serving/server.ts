/** A server under test, in a process of its own. It tells its parent its address, then its usage whenever asked. */
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { openKb } from '../../src/query/kb.js';
import { createServer } from '../../src/server/app.js';
import { makeContext, makeSchema } from '../../src/server/schema.js';

const LOOPBACK = { host: '127.0.0.1', port: 0 };

async function startApollo(folder?: string): Promise<string> {
  const kb = await openKb(folder);
  const server = new ApolloServer({ schema: makeSchema(), nodeEnv: 'production' });
  return (await startStandaloneServer(server, { listen: LOOPBACK, context: async () => makeContext(kb) })).url;
}

const [engine, kb] = process.argv.slice(2);
const address = engine === 'apollo' ? await startApollo(kb) : await (await createServer({ kb })).listen(LOOPBACK);
process.send?.(new URL('/graphql', address).href);
process.on('message', () => process.send?.(process.resourceUsage()));
process.on('disconnect', () => process.exit());
