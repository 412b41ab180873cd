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
import { Budget, checkLimits, LIMITS } from './limits.js';
import type { Context } from './models.js';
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
  return schema;
}

export function makeContext(kb: Kb): Context {
  return { kb, budget: new Budget() };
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

/** Answers as the server would, under the same limits. */
export async function runQuery(
  kb: Kb,
  source: string,
  variables: Record<string, unknown> = {},
): Promise<FormattedExecutionResult> {
  schema ??= makeSchema();
  try {
    const document = parse(source, { maxTokens: LIMITS.tokens });
    checkLimits(schema, document, variables);
    const invalid = validate(schema, document);
    if (invalid.length > 0) return { data: null, errors: invalid.map(formatError) };
    const { data = null, errors } = await execute({
      schema,
      document,
      variableValues: variables,
      contextValue: makeContext(kb),
    });
    return errors ? { data, errors: errors.map(formatError) } : { data };
  } catch (error) {
    return { data: null, errors: [formatError(locatedError(error, undefined))] };
  }
}
