/** What a query may use while it runs, since its lists can prove far longer than its cost assumed. */
import {
  defaultFieldResolver,
  type FieldNode,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNullableType,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { exceeded, LIMITS, weightOfName } from './limits.js';

const READS_PER_ITEM = 15;
/** An error has a stack, a path and a place in the query. */
const FIELDS_PER_ERROR = 500;

export class Budget {
  /** Why the query was stopped. Its remaining lists are left empty, so what it gave must be thrown away. */
  stopped?: Error;
  private items = 0;
  protected fields = 0;

  spendOn<List extends readonly unknown[]>(items: List): List {
    this.spend(items.length);
    return items;
  }

  /** Reading a fact is far less work than answering for it. However large the KB, one query may scan it twice. */
  spendOnReading(facts: number): void {
    this.spend(Math.min(facts / READS_PER_ITEM, LIMITS.items * 0.4));
  }

  spend(items: number): void {
    this.items += items;
    if (this.items <= LIMITS.items) return;
    this.stopped ??= exceeded('reads more list items than', LIMITS.items, 'Give "first", or split the query');
    throw this.stopped;
  }

  spendOnFields(fields: number): void {
    this.fields += fields;
    if (this.fields > LIMITS.fields)
      this.stopped ??= exceeded('gives more fields than', LIMITS.fields, 'Give "first", or ask for fewer fields');
  }
}

const QUICK = { fields: 5000, milliseconds: 20 };
const TOO_SLOW = new Error('The query is no quick one');

/** For a query in the thread that takes requests. One that overspends is run again elsewhere. */
export class QuickBudget extends Budget {
  private readonly deadline = performance.now() + QUICK.milliseconds;

  override spendOnFields(fields: number): void {
    this.fields += fields;
    if (this.fields > QUICK.fields || performance.now() > this.deadline) this.stopped ??= TOO_SLOW;
  }
}

type Fragments = GraphQLResolveInfo['fragments'];

function countFields(set: SelectionSetNode | undefined, fragments: Fragments): number {
  let count = 0;
  for (const node of set?.selections ?? []) {
    if (node.kind === Kind.FIELD) count += 1 + weightOfName(node);
    count += countFields(
      (node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node).selectionSet,
      fragments,
    );
  }
  return count;
}

const counted = new WeakMap<FieldNode, number>();

function fieldsPerItem({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  let count = 1;
  for (const node of fieldNodes) {
    if (!counted.has(node)) counted.set(node, countFields(node.selectionSet, fragments));
    count += counted.get(node) as number;
  }
  return count;
}

const NOTHING: readonly never[] = Object.freeze([]);

/** A list is paid for before any of its items is answered. */
function payFor(value: unknown, budget: Budget, info: GraphQLResolveInfo): unknown {
  if (value instanceof Promise) return value.then((settled) => payFor(settled, budget, info));
  const isList = Array.isArray(value);
  budget.spendOnFields(isList ? value.length * fieldsPerItem(info) : 1);
  return isList && budget.stopped ? NOTHING : value;
}

/** Makes every list, and every field of `Query`, spend from the budget of its query. */
export function meterFields(schema: GraphQLSchema): void {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  for (const type of types.filter((type) => !isIntrospectionType(type))) {
    for (const field of Object.values(type.getFields())) {
      const isList = isListType(getNullableType(field.type));
      if (!isList && type !== schema.getQueryType()) continue;
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (model, args, context: { budget: Budget }, info) => {
        const { budget } = context;
        if (budget.stopped) return isList ? NOTHING : null;
        try {
          return payFor(resolve(model, args, context, info), budget, info);
        } catch (error) {
          budget.spendOnFields(FIELDS_PER_ERROR);
          throw error;
        }
      };
    }
  }
}
