import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  Kind,
  OperationTypeNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { ensure } from '../core/collections.js';
import { TacitError } from '../core/errors.js';
import { DEFAULT_PAGE_SIZE } from '../query/paging.js';

export const LIMITS = {
  bodyBytes: 256 * 1024,
  tokens: 20_000,
  /** With fragments written out. */
  selections: 20_000,
  /** Of one field at one place. Validation compares every pair of them. */
  repeats: 50,
  depth: 20,
  cost: 500_000,
  /** In all the lists of one reply. */
  items: 200_000,
  /** In all those items together. */
  fields: 1_000_000,
  characters: 32_000_000,
};

/** What the cost of a query assumes of lists, whose real lengths are not known until it runs. */
const ASSUMED_LENGTH = { short: 3, unbounded: 20, longest: 100 };

/** Introspection reads the whole schema, and its lists cannot be metered. */
const INTROSPECTION = { weight: 1000, types: 100, length: 5 };

const META_FIELDS = new Map([SchemaMetaFieldDef, TypeMetaFieldDef].map((field) => [field.name, field]));

export const exceeded = (what: string, limit: number, advice: string): TacitError =>
  new TacitError('LIMIT', `The query ${what} the limit of ${limit}. ${advice}`);

/** A long alias is repeated in every item of a list. */
export const weightOfName = ({ alias }: FieldNode): number => (alias?.value.length ?? 0) >> 5;

function weightOf(field: GraphQLField<unknown, unknown>): number {
  if (META_FIELDS.has(field.name)) return INTROSPECTION.weight;
  const weight = field.astNode?.directives?.find(({ name }) => name.value === 'cost')?.arguments?.[0];
  return weight ? (valueFromASTUntyped(weight.value) as number) : 1;
}

/** What is known of a query before it runs. */
export interface Survey {
  selections: number;
  /** That of its costliest field. */
  weight: number;
  /** The fields of `Query` that it asks for. */
  roots: Set<string>;
}

/** A place in the reply: how often it is asked for, and the places within it. */
interface Place {
  repeats: number;
  within: Map<string, Place>;
}

const newPlace = (): Place => ({ repeats: 0, within: new Map() });

/** Walks a document that may not be valid, and gives up as soon as a limit is passed. */
class Meter implements Survey {
  /** Whether the cost depends on variables. */
  variable = false;
  private variables: Record<string, unknown> = {};
  selections = 0;
  weight = 0;
  readonly roots = new Set<string>();
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly open = new Set<FragmentDefinitionNode>();

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly given?: Record<string, unknown>,
  ) {}

  check(): void {
    const { definitions } = this.document;
    const operations = definitions.flatMap((node) => (node.kind === Kind.OPERATION_DEFINITION ? node.operation : []));
    if (operations.length > 0 && !operations.includes(OperationTypeNode.QUERY))
      throw new TacitError('USAGE', 'A KB is read-only: send a query');
    for (const node of definitions)
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(node.name.value, node);
    definitions.forEach((node) => {
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.costOfSet(node.selectionSet, undefined, newPlace(), 0);
      if (node.kind !== Kind.OPERATION_DEFINITION) return;
      this.variables = { ...this.given };
      for (const { variable, defaultValue } of node.variableDefinitions ?? []) {
        if (defaultValue && this.given) this.variables[variable.name.value] ??= valueFromASTUntyped(defaultValue);
      }
      const cost = this.costOfSet(node.selectionSet, this.schema.getQueryType(), newPlace(), 0);
      if (cost > LIMITS.cost)
        throw exceeded(`costs ${cost}, over`, LIMITS.cost, 'Give a smaller "first", or nest fewer lists');
    });
  }

  /** The schema has no abstract types, so a fragment always selects from the type around it. */
  private costOfSet(
    set: SelectionSetNode,
    type: GraphQLNamedType | null | undefined,
    place: Place,
    depth: number,
  ): number {
    let cost = 0;
    for (const node of set.selections) {
      if (++this.selections > LIMITS.selections)
        throw exceeded('selects more fields than', LIMITS.selections, 'Split it');
      if (node.kind === Kind.FIELD)
        cost += this.costOfField(
          node,
          type,
          ensure(place.within, (node.alias ?? node.name).value, newPlace),
          depth + 1,
        );
      else if (node.kind === Kind.INLINE_FRAGMENT) cost += this.costOfSet(node.selectionSet, type, place, depth);
      else {
        const fragment = this.fragments.get(node.name.value);
        // Validation reports unknown fragments and cycles.
        if (!fragment || this.open.has(fragment)) continue;
        this.open.add(fragment);
        cost += this.costOfSet(fragment.selectionSet, type, place, depth);
        this.open.delete(fragment);
      }
    }
    return cost;
  }

  private costOfField(node: FieldNode, type: GraphQLNamedType | null | undefined, place: Place, depth: number): number {
    if (depth > LIMITS.depth) throw exceeded('is deeper than', LIMITS.depth, 'Nest fewer fields');
    if (++place.repeats > LIMITS.repeats)
      throw exceeded('repeats a field more often than', LIMITS.repeats, 'Ask for it once');
    if (depth === 1) this.roots.add(node.name.value);
    const field =
      META_FIELDS.get(node.name.value) ?? (isObjectType(type) ? type.getFields()[node.name.value] : undefined);
    const inner = node.selectionSet
      ? this.costOfSet(node.selectionSet, field && getNamedType(field.type), place, depth)
      : 0;
    const weight = field ? weightOf(field) : 1;
    this.weight = Math.max(this.weight, weight);
    return weight + weightOfName(node) + (field ? this.lengthOf(node, field, type) : 1) * inner;
  }

  /** How many times a field's own selection is answered. A page is counted where its size is given. */
  private lengthOf(node: FieldNode, field: GraphQLField<unknown, unknown>, parent?: GraphQLNamedType | null): number {
    const paged = getNamedType(field.type).name.endsWith('Connection');
    if (!paged && (!isListType(getNullableType(field.type)) || parent?.name.endsWith('Connection'))) return 1;
    if (parent?.name.startsWith('__')) return field.name === 'types' ? INTROSPECTION.types : INTROSPECTION.length;
    const takes = (name: string): boolean => field.args.some((arg) => arg.name === name);
    const bound = takes('first') ? 'first' : 'names';
    if (!takes(bound)) return ASSUMED_LENGTH.short;
    const argument = node.arguments?.find(({ name }) => name.value === bound)?.value;
    this.variable ||= argument?.kind === Kind.VARIABLE;
    const value = argument && valueFromASTUntyped(argument, this.variables);
    if (Array.isArray(value)) return value.length;
    if (typeof value === 'number') return Math.max(0, paged ? value : Math.min(value, ASSUMED_LENGTH.longest));
    // Before validation the variables are not known, and the least is assumed.
    if (argument?.kind === Kind.VARIABLE && !this.given) return 1;
    return paged ? DEFAULT_PAGE_SIZE : ASSUMED_LENGTH.unbounded;
  }
}

/** The documents that have passed, whatever their variables. */
const settled = new WeakMap<DocumentNode, Survey>();

/**
 * Throws if a query is too large, deep or costly. Call it before
 * validation, and again with the variables.
 */
export function checkLimits(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables?: Record<string, unknown>,
): Survey {
  const known = settled.get(document);
  if (known !== undefined) return known;
  const meter = new Meter(schema, document, variables);
  meter.check();
  if (!meter.variable) settled.set(document, meter);
  return meter;
}
