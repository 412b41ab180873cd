/** What a client is sent for a query, whichever thread has run it. */
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Kb } from '../query/kb.js';
import { INTERNAL_ERROR, statusOf } from './errors.js';
import { exceeded, LIMITS } from './limits.js';
import { type Execution, executeQuery, formatError } from './schema.js';

const MAX_ERRORS = 100;

export interface Operation {
  query: string;
  variables?: Record<string, unknown>;
  operationName?: string;
}

export interface QueryReply {
  /** JSON. Absent if the query was refused before it ran. */
  body?: string | Uint8Array;
  errors?: GraphQLFormattedError[];
  /** The errors that were ours, for the log. */
  faults: Error[];
}

const isFault = ({ originalError }: GraphQLError): boolean =>
  !!originalError && !(originalError instanceof GraphQLError) && statusOf(originalError) >= 500;

/** Nearly that of its JSON. A value that is given many times takes no memory until it is written out. */
function lengthOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 1;
  let length = 0;
  if (Array.isArray(value)) for (const item of value) length += 1 + lengthOf(item);
  else for (const key in value) length += key.length + lengthOf((value as Record<string, unknown>)[key]);
  return length;
}

export function toReply({ data, errors }: Execution): QueryReply {
  const shown = errors?.slice(0, MAX_ERRORS);
  const told = shown?.map((error) =>
    isFault(error) ? { message: INTERNAL_ERROR, locations: error.locations, path: error.path } : formatError(error),
  );
  return {
    body: data === undefined ? undefined : JSON.stringify({ data, errors: told }),
    errors: told,
    faults: shown?.filter(isFault).map(({ originalError }) => originalError as Error) ?? [],
  };
}

export async function answerQuery(kb: Kb, operation: Operation, signal: AbortSignal): Promise<QueryReply> {
  const execution = await executeQuery(kb, operation, signal);
  signal.throwIfAborted();
  if (lengthOf(execution.data) > LIMITS.characters)
    throw exceeded('gives more characters than', LIMITS.characters, 'Give "first", or ask for fewer fields');
  return toReply(execution);
}
