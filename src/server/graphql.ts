import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { GraphQLError, type GraphQLFormattedError, Location } from 'graphql';
import mercurius from 'mercurius';
import { TacitError } from '../core/errors.js';
import { resolveInBackground } from './background.js';
import { INTERNAL_ERROR, statusOf } from './errors.js';
import { checkLimits, LIMITS } from './limits.js';
import { formatError, makeContext, makeSchema } from './schema.js';

/** Compiled queries are large. */
const CACHED_QUERIES = 128;
/** A query that is sent this often is compiled. Those with names written into them seldom come back. */
const JIT_AFTER = 3;
/** Compiling a larger query would stall the server, and fill its memory with code. */
const MAX_COMPILED_SELECTIONS = 600;
const MAX_ERRORS = 100;

/** Mercurius wraps the errors of parsing and validation in one of its own. */
function unwrap(error: GraphQLError): GraphQLError[] {
  const inner = (error.originalError as { errors?: Error[] } | undefined)?.errors;
  return inner?.map((item) => (item instanceof GraphQLError ? item : new GraphQLError(item.message))) ?? [error];
}

function present(error: GraphQLError, log: FastifyBaseLogger): GraphQLFormattedError {
  const { originalError, locations, path } = error;
  if (!originalError || originalError instanceof GraphQLError || statusOf(originalError) < 500)
    return formatError(error);
  log.error({ err: originalError }, 'A query failed');
  return { message: INTERNAL_ERROR, locations, path };
}

export async function serveGraphql(app: FastifyInstance): Promise<void> {
  const schema = makeSchema();
  resolveInBackground(app, schema);
  await app.register(mercurius, {
    schema,
    jit: JIT_AFTER,
    cache: CACHED_QUERIES,
    graphiql: false,
    graphql: { parseOptions: { maxTokens: LIMITS.tokens } },
    context: (request) => makeContext(request.kb),
    errorFormatter: ({ data, errors }) => {
      const [{ originalError, path }] = errors;
      return {
        // A query that ran is a success in HTTP, whatever its fields report.
        statusCode: path ? 200 : originalError ? statusOf(originalError) : 400,
        response: {
          data: data ?? null,
          errors: errors
            .flatMap(unwrap)
            .slice(0, MAX_ERRORS)
            .map((error) => present(error, app.log)),
        },
      };
    },
  });
  app.graphql.addHook('preValidation', async (_, document) => {
    // Mercurius would also take a syntax tree in JSON, past the parser's limit.
    if (!(document.loc instanceof Location)) throw new TacitError('USAGE', 'The query must be GraphQL text');
    checkLimits(schema, document);
  });
  app.graphql.addHook('preExecution', async (_, document, __, variables) =>
    // Mercurius compiles no document that a hook hands back.
    checkLimits(schema, document, variables ?? {}) > MAX_COMPILED_SELECTIONS ? { document } : undefined,
  );
}
