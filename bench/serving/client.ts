import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Usage } from '../meter.js';

export type Engine = 'tacit' | 'apollo';

export interface Server {
  origin: string;
  /** `stall` is the longest time, in seconds, for which it could answer no one. */
  usage(): Promise<Usage & { stall: number }>;
  stop(): Promise<void>;
}

/** Serves a KB on loopback, in a process of its own. */
export async function startServer(engine: Engine, kb?: string): Promise<Server> {
  const child = fork(new URL('server.js', import.meta.url), kb ? [engine, kb] : [engine]);
  const exited = once(child, 'exit');
  const died = exited.then(() => Promise.reject(new Error(`The ${engine} server has exited`)));
  const message = async () => (await Promise.race([once(child, 'message'), died]))[0];
  return {
    origin: await message(),
    usage() {
      child.send('usage');
      return message();
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}
