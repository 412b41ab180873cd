/** GraphQL over HTTP. Mercurius compiles and answers quick queries, and hands on the rest. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type GraphQLError, Location, locatedError } from 'graphql';
import mercurius from 'mercurius';
import { TacitError } from '../core/errors.js';
import { type Background, type Lane, laneOf, SCANS } from './background.js';
import { QuickBudget } from './budget.js';
import { checkLimits, LIMITS } from './limits.js';
import { type Operation, type QueryReply, toReply } from './replies.js';
import { type Execution, makeSchema } from './schema.js';

/** Compiled queries are large. */
const CACHED_QUERIES = 128;
/** A query that is sent this often is compiled. Those with names written into them seldom come back. */
const JIT_AFTER = 3;
/** Past these, even checking or compiling a query, or one of its fields, could hold up the others. */
const QUICK = { selections: 200, weight: 100, characters: 16_000 };
const GRAPHQL_RESPONSE = 'application/graphql-response+json';

/** Takes a query away from Mercurius. */
class Handover extends Error {
  constructor(readonly lane: Lane) {
    super();
  }
}

/** The names that are given arguments, found without parsing. A mistake costs only the choice of a thread. */
const calledIn = (query: string): Set<string> =>
  new Set(Array.from(query.matchAll(/"[^"]*"?|(\w+)(\s*\()?/g), ([, name, open]) => open && name));

const isMap = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !Array.isArray(value);

function readOperation({ method, body, query: search }: FastifyRequest): Operation {
  const inUrl = method === 'GET' || method === 'HEAD';
  const given = ((inUrl ? search : body) ?? {}) as Record<string, unknown>;
  const readMap = (name: string): Record<string, unknown> | undefined => {
    let value = given[name];
    try {
      if (inUrl && typeof value === 'string') value = JSON.parse(value || 'null');
    } catch {
      // It is still a string, and is refused as one.
    }
    if (value === undefined || isMap(value)) return value ?? undefined;
    throw new TacitError('USAGE', `"${name}" must be a JSON object`);
  };
  const { query } = given;
  const operationName = given.operationName ?? '';
  if (typeof query !== 'string' || query === '') throw new TacitError('USAGE', 'Give a "query", as a string');
  if (typeof operationName !== 'string') throw new TacitError('USAGE', '"operationName" must be a string');
  readMap('extensions');
  return { query, variables: readMap('variables'), operationName: operationName || undefined };
}

const REFUSED = /;\s*q=0(\.0*)?\s*(;|$)/;

function accepts({ headers }: FastifyRequest, type: string): boolean {
  const { accept = '' } = headers;
  return accept.includes(type) && !accept.split(',').some((range) => range.includes(type) && REFUSED.test(range));
}

function send(reply: FastifyReply, { body, errors, faults }: QueryReply): FastifyReply {
  for (const err of faults) reply.log.error({ err }, 'A query failed');
  const isModern = accepts(reply.request, GRAPHQL_RESPONSE);
  reply.type(`${isModern ? GRAPHQL_RESPONSE : 'application/json'}; charset=utf-8`);
  // A query that ran is a success in HTTP, whatever its fields report.
  if (body !== undefined) return reply.send(body);
  // The standard has a client that asks for plain JSON look only in the body.
  const status = faults.length > 0 ? 500 : !isModern && accepts(reply.request, 'application/json') ? 200 : 400;
  return reply.code(status).send(JSON.stringify({ data: isModern ? undefined : null, errors }));
}

/** Mercurius wraps the errors of parsing and validation in one of its own. */
const unwrap = (error: unknown): GraphQLError[] =>
  ((error as { errors?: unknown[] }).errors ?? [error]).map((item) => locatedError(item, undefined));

export async function serveGraphql(app: FastifyInstance, background: Background): Promise<void> {
  const schema = makeSchema();
  await app.register(mercurius, {
    schema,
    routes: false,
    jit: JIT_AFTER,
    cache: CACHED_QUERIES,
    graphql: { parseOptions: { maxTokens: LIMITS.tokens } },
    errorFormatter: (response) => ({ statusCode: 200, response }),
  });
  app.graphql.addHook('preValidation', async (_, document) => {
    // Mercurius would also take a syntax tree in JSON, past the parser's limit.
    if (!(document.loc instanceof Location)) throw new TacitError('USAGE', 'The query must be GraphQL text');
    const { selections, weight, roots } = checkLimits(schema, document);
    const isQuick = selections <= QUICK.selections && weight <= QUICK.weight;
    const lane = laneOf(roots) ?? (isQuick ? undefined : SCANS);
    if (lane) throw new Handover(lane);
  });
  app.graphql.addHook('preExecution', async (_, document, __, variables) => {
    checkLimits(schema, document, variables ?? {});
    if (variables && JSON.stringify(variables).length > QUICK.characters) throw new Handover(SCANS);
  });

  async function answerHere(request: FastifyRequest, operation: Operation): Promise<QueryReply | Lane> {
    if (operation.query.length > QUICK.characters) return laneOf(calledIn(operation.query)) ?? SCANS;
    const context = { kb: request.kb, budget: new QuickBudget() };
    try {
      const { query, variables, operationName } = operation;
      const execution = await app.graphql(query, context, variables, operationName);
      return context.budget.stopped ? SCANS : toReply(execution as Execution);
    } catch (error) {
      return error instanceof Handover ? error.lane : toReply({ errors: unwrap(error) });
    }
  }

  await app.register(async (scope) => {
    scope.addContentTypeParser('application/graphql', { parseAs: 'string' }, (_, query, done) => done(null, { query }));
    scope.route({
      method: ['GET', 'POST', 'QUERY'],
      url: '/graphql',
      async handler(request, reply) {
        const operation = readOperation(request);
        const answer = await answerHere(request, operation);
        if ('faults' in answer) return send(reply, answer);
        const failed = (error: unknown): QueryReply => toReply({ data: null, errors: unwrap(error) });
        return send(reply, await background.run(answer, 'graphql', operation, reply).catch(failed));
      },
    });
  });
}
