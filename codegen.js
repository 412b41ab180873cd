/** Prints the types of schema.graphql's resolvers. `npm run build:types` saves them as src/server/schema-types.ts. */
import { readFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as resolvers from '@graphql-codegen/typescript-resolvers';
import { Kind, parse } from 'graphql';

const schema = parse(readFileSync(new URL('schema.graphql', import.meta.url), 'utf8'));
const objects = schema.definitions.filter(({ kind }) => kind === Kind.OBJECT_TYPE_DEFINITION);

const types = await codegen({
  schema,
  documents: [],
  filename: 'schema-types.ts',
  pluginMap: { typescript, resolvers },
  plugins: [{ typescript: {} }, { resolvers: {} }],
  config: {
    mappers: Object.fromEntries(objects.map(({ name }) => [name.value, `Models['${name.value}']`])),
    customResolverFn: '{ model: TParent; args: TArgs; context: TContext; result: TResult }',
    makeResolverTypeCallable: true,
    resolverTypeWrapperSignature: 'T',
    maybeValue: 'T | null | undefined',
    scalars: { ID: 'string | number' },
    avoidOptionals: { resolvers: true },
    disableDescriptions: true,
    enumsAsTypes: true,
    immutableTypes: true,
    skipTypename: true,
    useTypeImports: true,
  },
});

console.log(`// Generated from schema.graphql by \`npm run build:types\`. Do not edit.
import type { Models } from './models.js';
${types}`);
