import { once } from 'node:events';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { makeMcpServer } from '../../src/mcp/server.js';
import { withKb } from '../kb.js';

/** Serves until the client closes standard input. */
export function run(options: { kb?: string; corrections?: string }): Promise<void> {
  return withKb(options, async (kb) => {
    const calls = new Set<Promise<unknown>>();
    const connection = serveStdio(() => makeMcpServer(kb, calls));
    await once(process.stdin, 'end');
    await Promise.allSettled(calls);
    await connection.close();
  });
}
