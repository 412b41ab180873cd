import { TacitError } from '../../src/core/errors.js';
import { collectGarbageSooner } from '../../src/core/garbage.js';
import { createServer, type ServerOptions } from '../../src/server/app.js';
import { announceUnpacking } from '../kb.js';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Choose another with --port',
  EACCES: 'permission denied. Choose a port above 1023 with --port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'this machine has no such name',
};

export async function run(options: ServerOptions & { port: number; host: string }): Promise<void> {
  const { port, host, allowHost = [] } = options;
  collectGarbageSooner();
  const app = await createServer({ ...options, allowHost: [...allowHost, host], onUnpack: announceUnpacking });
  try {
    await app.listen({ port, host, listenTextResolver: (address) => `Serving ${address}/ and ${address}/graphql` });
  } catch (error) {
    await app.close();
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new TacitError('UNAVAILABLE', `Cannot listen on ${host}:${port}: ${CAUSES[code] ?? message}`, {
      cause: error,
    });
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => app.close());
}
