/** Prints the TypeScript view of schema.graphql. `npm run build:types` saves it as schema-types.ts. */
import { readFileSync } from 'node:fs';
import {
  buildSchema,
  type GraphQLField,
  type GraphQLType,
  isEnumType,
  isListType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import { packagePath } from '../core/paths.js';

const SCALARS: Record<string, string> = {
  ID: 'string | number',
  String: 'string',
  Int: 'number',
  Float: 'number',
  Boolean: 'boolean',
};

function renderPresent(type: GraphQLType): string {
  if (isListType(type)) return `ReadonlyArray<${render(type.ofType)}>`;
  if (isEnumType(type)) {
    const names = type.getValues().map(({ name }) => `'${name}'`);
    return names.join(' | ');
  }
  return SCALARS[String(type)] ?? `Models['${type}']`;
}

function render(type: GraphQLType): string {
  return isNonNullType(type) ? renderPresent(type.ofType) : `${renderPresent(type)} | null | undefined`;
}

function renderField({ name, args, type }: GraphQLField<unknown, unknown>): string {
  const parameters = args.map((arg) => `${arg.name}${isNonNullType(arg.type) ? '' : '?'}: ${render(arg.type)}`);
  return `    ${name}: { args: ${args.length > 0 ? `{ ${parameters.join('; ')} }` : 'unknown'}; result: ${render(type)} };\n`;
}

const schema = buildSchema(readFileSync(packagePath('schema.graphql'), 'utf8'));
const types = Object.values(schema.getTypeMap())
  .filter(isObjectType)
  .filter(({ name }) => !name.startsWith('__'))
  .map((type) => `  ${type.name}: {\n${Object.values(type.getFields()).map(renderField).join('')}  };\n`);

console.log(`// Generated from schema.graphql by \`npm run build:types\`. Do not edit.
import type { Models } from './models.js';

export interface Fields {
${types.join('')}}`);
