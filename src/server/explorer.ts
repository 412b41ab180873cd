import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../core/paths.js';

/** The page runs its own script alone, and talks to this server alone. Only pictures, on request, come from elsewhere. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self' http: https:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

const HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'referrer-policy': 'no-referrer',
  'x-dns-prefetch-control': 'off',
};

const PREFIX = '/explorer/';

export const isExplorerRoute = (route?: string): boolean => route === '/' || route === `${PREFIX}*`;

/** The explorer's views are fragments of one page, which `npm run build:web` makes from web/. */
export async function serveExplorer(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist', 'web'),
    prefix: PREFIX,
    preCompressed: true,
    setHeaders: (reply) => reply.headers(HEADERS),
  });
  app.get('/', (_, reply) => reply.sendFile('index.html'));
}
