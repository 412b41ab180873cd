import { isIP } from 'node:net';
import Fastify, { type FastifyInstance, type FastifyRequest, LogController } from 'fastify';
import type { Kb, OpenOptions } from '../query/kb.js';
import { Background } from './background.js';
import { serveConceptNet } from './conceptnet-routes.js';
import { fail } from './errors.js';
import { isExplorerRoute, serveExplorer } from './explorer.js';
import { serveExports } from './exports.js';
import { serveGraphql } from './graphql.js';
import { LIMITS } from './limits.js';
import { correctionsStamp, LiveKb, openChecked } from './live.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** The generation that answers this request. */
    kb: Kb;
  }
}

export interface ServerOptions extends OpenOptions {
  /** The KB's folder. By default the starter KB. */
  kb?: string;
  /** Names that clients may reach the server by, beside `localhost` and numeric addresses. */
  allowHost?: readonly string[];
  /** The origins whose pages may read replies, or `*`. None by default. */
  cors?: readonly string[];
  /** Of the JSON log on standard error. `debug` logs every request. Silent by default. */
  logLevel?: string;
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

/** A page that may not read a reply could still learn from its timing or its status what a private KB holds. */
function isAllowedOrigin(request: FastifyRequest, cors: readonly string[]): boolean {
  const { headers } = request;
  const site = headers['sec-fetch-site'];
  if (site !== 'cross-site' && site !== 'same-site') return true;
  return isExplorerRoute(request.routeOptions.url) || cors.includes('*') || cors.includes(headers.origin ?? '');
}

function refusalOf(request: FastifyRequest, hosts: readonly string[], cors: readonly string[]): string | undefined {
  if (!isAllowedHost(request.hostname, hosts))
    return 'This host name is not allowed. Start the server with --allow-host';
  return isAllowedOrigin(request, cors)
    ? undefined
    : 'Pages of this origin are not allowed. Start the server with --cors';
}

function guardRequests(
  app: FastifyInstance,
  live: LiveKb,
  allowHost: readonly string[],
  cors: readonly string[],
): void {
  const allowed = allowHost.map((name) => name.toLowerCase());
  app.decorateRequest('kb');
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    const message = refusalOf(request, allowed, cors);
    if (message) {
      reply.code(403).send({ errors: [{ message }] });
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
  const corrected = correctionsStamp(options.kb, options.corrections);
  const kb = await openChecked(options.kb, options);
  const app = Fastify({
    logger: logLevel !== 'silent' && { level: logLevel, stream: process.stderr, base: undefined },
    logController: new LogController({ disableRequestLogging: logLevel !== 'debug' }),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_MILLISECONDS,
    connectionTimeout: IDLE_MILLISECONDS,
    routerOptions: { ignoreTrailingSlash: true },
  });
  const live = new LiveKb(kb, options.kb, app.log, options.corrections, corrected);
  app.addHook('preClose', async () => {
    setTimeout(() => app.server.closeAllConnections(), GRACE_MILLISECONDS).unref();
  });
  const background = new Background(app.log);
  app.addHook('onClose', () => background.close().finally(() => live.close()));
  guardRequests(app, live, allowHost, cors);
  if (cors.length > 0) await app.register(import('@fastify/cors'), { origin: cors.includes('*') ? '*' : [...cors] });

  app.setErrorHandler((error: Error, _, reply) => reply.send({ errors: [{ message: fail(error, reply) }] }));
  app.setNotFoundHandler((_, reply) =>
    reply.code(404).send({ errors: [{ message: 'No such route. The explorer is at /, and GraphQL at /graphql' }] }),
  );

  await serveExplorer(app);
  app.get('/health', (request) => ({ status: 'ok', generation: request.kb.store.generation }));
  await serveGraphql(app, background);
  serveExports(app);
  await serveConceptNet(app, background);
  return app;
}
