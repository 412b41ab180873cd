import type { FastifyInstance } from 'fastify';
import { type Background, SCANS } from './background.js';
import { answerConceptNet, failure, isQuickLookup, type Lookup, ROUTES } from './conceptnet.js';
import { fail } from './errors.js';

export async function serveConceptNet(app: FastifyInstance, background: Background): Promise<void> {
  await app.register(async (scope) => {
    scope.setErrorHandler((error: Error, _, reply) => {
      const message = fail(error, reply);
      return reply.send({ ...failure(reply.statusCode, message), errors: [{ message }] });
    });
    for (const route of Object.keys(ROUTES)) {
      scope.get<{ Querystring: Lookup['query']; Params: { '*'?: string } }>(route, async (request, reply) => {
        const { kb, params, query } = request;
        const lookup = { uri: route.replace('*', () => params['*'] ?? '').replace(/\/$/, ''), query: { ...query } };
        if (isQuickLookup(kb, lookup)) return answerConceptNet(kb, lookup);
        const { body } = await background.run(SCANS, 'conceptnet', lookup, reply);
        return reply.type('application/json; charset=utf-8').send(body);
      });
    }
  });
}
