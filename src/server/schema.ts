import { readFileSync } from 'node:fs';
import {
  buildSchema,
  execute,
  type FormattedExecutionResult,
  type GraphQLError,
  type GraphQLFieldResolver,
  type GraphQLFormattedError,
  type GraphQLObjectType,
  type GraphQLSchema,
  locatedError,
  parse,
  validate,
} from 'graphql';
import { TacitError } from '../core/errors.js';
import { packagePath } from '../core/paths.js';
import type { Kb } from '../query/kb.js';
import { Budget, meterFields } from './budget.js';
import { checkLimits, LIMITS } from './limits.js';
import type { Context } from './models.js';
import type { Operation } from './replies.js';
import { resolvers } from './resolvers.js';

/** schema.graphql with its resolvers. */
export function makeSchema(): GraphQLSchema {
  const schema = buildSchema(readFileSync(packagePath('schema.graphql'), 'utf8'));
  for (const [type, fieldResolvers] of Object.entries(resolvers)) {
    const fields = (schema.getType(type) as GraphQLObjectType).getFields();
    for (const [name, resolve] of Object.entries(fieldResolvers)) {
      if (fields[name]) fields[name].resolve = resolve as GraphQLFieldResolver<unknown, Context>;
    }
  }
  meterFields(schema);
  return schema;
}

export function makeContext(kb: Kb, signal?: AbortSignal): Context {
  return { kb, budget: new Budget(), signal };
}

/** Gives a `TacitError` its code. */
export function formatError(error: GraphQLError): GraphQLFormattedError {
  const { message, locations, path, originalError } = error;
  return {
    message,
    locations,
    path,
    extensions: originalError instanceof TacitError ? { code: originalError.code } : undefined,
  };
}

let schema: GraphQLSchema | undefined;

/** Without `data` if the query was refused before it ran. */
export interface Execution {
  data?: Record<string, unknown> | null;
  errors?: readonly GraphQLError[];
}

export async function executeQuery(kb: Kb, operation: Operation, signal?: AbortSignal): Promise<Execution> {
  const { query, variables = {}, operationName } = operation;
  schema ??= makeSchema();
  try {
    const document = parse(query, { maxTokens: LIMITS.tokens });
    checkLimits(schema, document, variables);
    const errors = validate(schema, document);
    if (errors.length > 0) return { errors };
    const contextValue = makeContext(kb, signal);
    const execution = await execute({ schema, document, variableValues: variables, operationName, contextValue });
    const { stopped } = contextValue.budget;
    return stopped ? { data: null, errors: [locatedError(stopped, undefined)] } : execution;
  } catch (error) {
    return { errors: [locatedError(error, undefined)] };
  }
}

/** Answers as the server would, under the same limits. */
export async function runQuery(
  kb: Kb,
  query: string,
  variables: Record<string, unknown> = {},
): Promise<FormattedExecutionResult> {
  const { data = null, errors } = await executeQuery(kb, { query, variables });
  return errors ? { data, errors: errors.map(formatError) } : { data };
}
