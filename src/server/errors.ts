import { TacitError } from '../core/errors.js';

/** All that a client learns of a fault of ours: its own message might hold a path. The log has the rest. */
export const INTERNAL_ERROR = 'Internal error';

/** Below 500, the fault is the client's and the error's message is meant for it. */
export function statusOf(error: Error): number {
  if (error instanceof TacitError) return error.code === 'BAD_KB' || error.code === 'UNAVAILABLE' ? 503 : 400;
  return (error as { statusCode?: number }).statusCode ?? 500;
}
