import { isIP } from 'node:net';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import type { Kb } from '../query/kb.js';
import { serveConceptNet } from './conceptnet.js';
import { INTERNAL_ERROR, statusOf } from './errors.js';
import { serveExplorer } from './explorer.js';
import { serveExports } from './exports.js';
import { serveGraphql } from './graphql.js';
import { LIMITS } from './limits.js';
import { LiveKb, openChecked } from './live.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** The generation that answers this request. */
    kb: Kb;
  }
}

export interface ServerOptions {
  /** The KB's folder. By default the starter KB. */
  kb?: string;
  /** Names that clients may reach the server by, beside `localhost` and numeric addresses. */
  allowHost?: readonly string[];
  /** The origins whose pages may read replies, or `*`. None by default. */
  cors?: readonly string[];
  /** Of the JSON log on standard error. `debug` logs every request. Silent by default. */
  logLevel?: string;
  onUnpack?: () => void;
}

const REQUEST_MILLISECONDS = 30_000;
/** A client that stops reading an export must not hold its generation open for good. */
const IDLE_MILLISECONDS = 120_000;
/** How long a shutdown waits for replies that are still being sent. */
const GRACE_MILLISECONDS = 5000;

/** A page elsewhere can point a name of its own at this machine and read the replies. It cannot do so with a number. */
function isAllowedHost(hostname: string, allowed: readonly string[]): boolean {
  const name = hostname.toLowerCase();
  return isIP(name.replace(/^\[|\]$/g, '')) !== 0 || name === 'localhost' || allowed.includes(name);
}

function guardRequests(app: FastifyInstance, live: LiveKb, allowHost: readonly string[]): void {
  const allowed = allowHost.map((name) => name.toLowerCase());
  app.decorateRequest('kb');
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    if (!isAllowedHost(request.hostname, allowed)) {
      reply
        .code(403)
        .send({ errors: [{ message: 'This host name is not allowed. Start the server with --allow-host' }] });
      return;
    }
    const lease = live.acquire();
    request.kb = lease.kb;
    reply.raw.once('close', () => lease.release());
    done();
  });
}

/** A read-only server, ready to `listen` or to `inject` into. Closing it closes the KB. */
export async function createServer(options: ServerOptions = {}): Promise<FastifyInstance> {
  const { allowHost = [], cors = [], logLevel = 'silent' } = options;
  const kb = await openChecked(options.kb, options.onUnpack);
  const app = Fastify({
    logger: logLevel !== 'silent' && { level: logLevel, stream: process.stderr, base: undefined },
    logController: new LogController({ disableRequestLogging: logLevel !== 'debug' }),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_MILLISECONDS,
    connectionTimeout: IDLE_MILLISECONDS,
    routerOptions: { ignoreTrailingSlash: true },
  });
  const live = new LiveKb(kb, options.kb, app.log);
  app.addHook('preClose', async () => {
    setTimeout(() => app.server.closeAllConnections(), GRACE_MILLISECONDS).unref();
  });
  app.addHook('onClose', () => live.close());
  guardRequests(app, live, allowHost);
  if (cors.length > 0) await app.register(import('@fastify/cors'), { origin: cors.includes('*') ? '*' : [...cors] });

  app.setErrorHandler((error: Error, request, reply) => {
    const status = statusOf(error);
    if (status >= 500) request.log.error({ err: error }, 'A request failed');
    return reply.code(status).send({ errors: [{ message: status < 500 ? error.message : INTERNAL_ERROR }] });
  });
  app.setNotFoundHandler((_, reply) =>
    reply.code(404).send({ errors: [{ message: 'No such route. The explorer is at /, and GraphQL at /graphql' }] }),
  );

  await serveExplorer(app);
  app.get('/health', (request) => ({ status: 'ok', generation: request.kb.store.generation }));
  await serveGraphql(app);
  serveExports(app);
  serveConceptNet(app);
  return app;
}
