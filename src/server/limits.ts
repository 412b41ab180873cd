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
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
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
};

/** What the cost of a query assumes of lists, whose real lengths are not known until it runs. */
const ASSUMED_LENGTH = { short: 3, unbounded: 20, longest: 100 };

const READS_PER_ITEM = 15;

const META_FIELDS = new Map([SchemaMetaFieldDef, TypeMetaFieldDef].map((field) => [field.name, field]));

const exceeded = (what: string, limit: number, advice: string): TacitError =>
  new TacitError('LIMIT', `The query ${what} the limit of ${limit}. ${advice}`);

/** Stops a query whose lists turn out far longer than its cost assumed. */
export class Budget {
  spent = 0;

  spendOn<List extends readonly unknown[]>(items: List): List {
    this.spend(items.length);
    return items;
  }

  /** Reading a fact is far less work than answering for it. However large the KB, one query may scan it twice. */
  spendOnReading(facts: number): void {
    this.spend(Math.min(facts / READS_PER_ITEM, LIMITS.items * 0.4));
  }

  spend(items: number): void {
    this.spent += items;
    if (this.spent > LIMITS.items)
      throw exceeded('reads more list items than', LIMITS.items, 'Give "first", or split the query');
  }
}

function weightOf(field: GraphQLField<unknown, unknown>): number {
  const weight = field.astNode?.directives?.find(({ name }) => name.value === 'cost')?.arguments?.[0];
  return weight ? (valueFromASTUntyped(weight.value) as number) : 1;
}

/** Walks a document that may not be valid, and gives up as soon as a limit is passed. */
class Meter {
  /** Whether the cost depends on variables. */
  variable = false;
  private variables: Record<string, unknown> = {};
  selections = 0;
  private readonly repeats = new Map<string, number>();
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly open = new Set<FragmentDefinitionNode>();

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly given?: Record<string, unknown>,
  ) {}

  check(): void {
    const { definitions } = this.document;
    for (const node of definitions)
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(node.name.value, node);
    definitions.forEach((node, number) => {
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.costOfSet(node.selectionSet, undefined, String(number), 0);
      if (node.kind !== Kind.OPERATION_DEFINITION) return;
      this.variables = { ...this.given };
      for (const { variable, defaultValue } of node.variableDefinitions ?? []) {
        if (defaultValue && this.given) this.variables[variable.name.value] ??= valueFromASTUntyped(defaultValue);
      }
      const cost = this.costOfSet(node.selectionSet, this.schema.getQueryType(), String(number), 0);
      if (cost > LIMITS.cost)
        throw exceeded(`costs ${cost}, over`, LIMITS.cost, 'Give a smaller "first", or nest fewer lists');
    });
  }

  /** The schema has no abstract types, so a fragment always selects from the type around it. */
  private costOfSet(
    set: SelectionSetNode,
    type: GraphQLNamedType | null | undefined,
    path: string,
    depth: number,
  ): number {
    let cost = 0;
    for (const node of set.selections) {
      if (++this.selections > LIMITS.selections)
        throw exceeded('selects more fields than', LIMITS.selections, 'Split it');
      if (node.kind === Kind.FIELD)
        cost += this.costOfField(node, type, `${path}.${(node.alias ?? node.name).value}`, depth + 1);
      else if (node.kind === Kind.INLINE_FRAGMENT) cost += this.costOfSet(node.selectionSet, type, path, depth);
      else {
        const fragment = this.fragments.get(node.name.value);
        // Validation reports unknown fragments and cycles.
        if (!fragment || this.open.has(fragment)) continue;
        this.open.add(fragment);
        cost += this.costOfSet(fragment.selectionSet, type, path, depth);
        this.open.delete(fragment);
      }
    }
    return cost;
  }

  private costOfField(node: FieldNode, type: GraphQLNamedType | null | undefined, path: string, depth: number): number {
    if (depth > LIMITS.depth) throw exceeded('is deeper than', LIMITS.depth, 'Nest fewer fields');
    const repeats = (this.repeats.get(path) ?? 0) + 1;
    if (repeats > LIMITS.repeats) throw exceeded('repeats a field more often than', LIMITS.repeats, 'Ask for it once');
    this.repeats.set(path, repeats);
    const field =
      META_FIELDS.get(node.name.value) ?? (isObjectType(type) ? type.getFields()[node.name.value] : undefined);
    const inner = node.selectionSet
      ? this.costOfSet(node.selectionSet, field && getNamedType(field.type), path, depth)
      : 0;
    return field ? weightOf(field) + this.lengthOf(node, field, type) * inner : 1 + inner;
  }

  /** How many times a field's own selection is answered. A page is counted where its size is given. */
  private lengthOf(node: FieldNode, field: GraphQLField<unknown, unknown>, parent?: GraphQLNamedType | null): number {
    const paged = getNamedType(field.type).name.endsWith('Connection');
    if (!paged && (!isListType(getNullableType(field.type)) || parent?.name.endsWith('Connection'))) return 1;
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

/** The sizes of the documents that have passed, whatever their variables. */
const settled = new WeakMap<DocumentNode, number>();

/**
 * Throws if a query is too large, deep or costly, and otherwise gives its number of selections. Call it before
 * validation, and again with the variables.
 */
export function checkLimits(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables?: Record<string, unknown>,
): number {
  const known = settled.get(document);
  if (known !== undefined) return known;
  const meter = new Meter(schema, document, variables);
  meter.check();
  if (!meter.variable) settled.set(document, meter.selections);
  return meter.selections;
}
