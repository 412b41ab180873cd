import { readFileSync } from 'node:fs';
import type { FastifyInstance } from 'fastify';
import { packagePath } from '../core/paths.js';

export async function serveExplorer(app: FastifyInstance): Promise<void> {
  const page = readFileSync(packagePath('web', 'index.html'));
  app.get('/', (_, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'")
      .send(page),
  );
}
