import type { FastifyReply } from 'fastify';
import { TacitError } from '../core/errors.js';

/** All that a client learns of a fault of ours: its own message might hold a path. The log has the rest. */
export const INTERNAL_ERROR = 'Internal error';

/** Below 500, the fault is the client's and the error's message is meant for it. */
export function statusOf(error: Error): number {
  if (error instanceof TacitError) return error.code === 'BAD_KB' || error.code === 'UNAVAILABLE' ? 503 : 400;
  return (error as { statusCode?: number }).statusCode ?? 500;
}

/** Gives a failed request its status, and returns what the client may be told. */
export function fail(error: Error, reply: FastifyReply): string {
  const status = statusOf(error);
  if (status >= 500) reply.log.error({ err: error }, 'A request failed');
  // An export has named its file before it can fail.
  reply.removeHeader('content-disposition').raw.removeHeader('content-disposition');
  reply.code(status).type('application/json; charset=utf-8');
  return status < 500 ? error.message : INTERNAL_ERROR;
}

/** Aborted if the connection closes before the reply has been sent. */
export function whenClientLeaves({ raw }: FastifyReply): AbortSignal {
  const left = new AbortController();
  raw.once('close', () => raw.writableEnded || left.abort());
  return left.signal;
}
