import type { FastifyInstance } from 'fastify';
import { exportFacts, WRITERS } from '../export/export.js';
import { FORMATS } from '../export/formats.js';
import { oneOf } from '../query/entries.js';
import { whenClientLeaves } from './errors.js';

/** Each holds a generation open, and Parquet a temporary file. */
const MAX_RUNNING_EXPORTS = 4;

const list = { type: 'array', items: { type: 'string' } };

const QUERY = {
  format: { type: 'string', default: 'jsonl' },
  relation: list,
  minScore: { type: 'number', minimum: 0, maximum: 1 },
  origin: list,
  source: list,
  licence: { type: 'string' },
  around: list,
  depth: { type: 'integer' },
};

interface ExportQuery {
  format: string;
  relation?: string[];
  minScore?: number;
  origin?: string[];
  source?: string[];
  licence?: string;
  around?: string[];
  depth?: number;
}

export function serveExports(app: FastifyInstance): void {
  let running = 0;
  const route = { schema: { querystring: { type: 'object', properties: QUERY } }, exposeHeadRoute: false };
  app.get<{ Querystring: ExportQuery }>('/export', route, (request, reply) => {
    // A misspelt filter must not give more than was asked for.
    for (const name of Object.keys(request.query)) oneOf('parameter', name, Object.keys(QUERY));
    if (running >= MAX_RUNNING_EXPORTS) {
      return reply.code(429).send({ errors: [{ message: `${running} exports are running. Try again later` }] });
    }
    const { format, relation: relations, origin: origins, source: sources, ...filter } = request.query;
    const stream = exportFacts(
      request.kb,
      format,
      { ...filter, relations, origins, sources },
      { signal: whenClientLeaves(reply) },
    );
    const { extension, mediaType } = WRITERS[oneOf('format', format, FORMATS)];
    running++;
    reply.raw.once('close', () => running--);
    return reply
      .type(mediaType)
      .header('content-disposition', `attachment; filename="facts.${extension}"`)
      .send(stream);
  });
}
