/** What flat formats say of a term beside its name, and of a fact beside its claim and score. */
import type { Fact } from '../core/fact.js';
import { kindOf, type Term } from '../core/term.js';

/** Those that hold a term's id are `term`. */
export const TERM_ATTRIBUTES = {
  under: 'term',
  verb: 'term',
  theme: 'term',
  destination: 'term',
  source: 'term',
  recipient: 'term',
  result: 'term',
  oblique: 'term',
  aspect: 'string',
  holder: 'term',
  value: 'term',
  denied: 'boolean',
  low: 'double',
  high: 'double',
  unit: 'string',
} as const;

/** `concept` for a sense or a coined term. */
export function nodeKind({ id }: Term): string {
  const kind = kindOf(id);
  return kind === 'activity' || kind === 'state' || kind === 'quantity' ? kind : 'concept';
}

export function termAttributes({
  form,
}: Term): [name: keyof typeof TERM_ATTRIBUTES, value: string | number | boolean][] {
  switch (form?.kind) {
    case 'coined':
      return form.under ? [['under', form.under]] : [];
    case 'activity':
      return [['verb', form.verb.id], ...new Map(form.arguments.map(({ role, term }) => [role, term.id]))];
    case 'state':
      return [
        ['aspect', form.aspect],
        ...(['holder', 'value'] as const).flatMap((end): [typeof end, string][] =>
          form[end] ? [[end, form[end].id]] : [],
        ),
        ['denied', form.negated],
      ];
    case 'quantity':
      return (['low', 'high', 'unit'] as const).map((name) => [name, form[name]]);
    default:
      return [];
  }
}

export const QUALIFIERS = { cardinality: 'string', position: 'double', rule: 'string' } as const;
const QUALIFIER_NAMES = Object.keys(QUALIFIERS) as (keyof typeof QUALIFIERS)[];

export function qualifiersOf(fact: Fact): [name: keyof typeof QUALIFIERS, value: string | number][] {
  const found: ReturnType<typeof qualifiersOf> = [];
  for (const name of QUALIFIER_NAMES) if (fact[name] !== undefined) found.push([name, fact[name]]);
  return found;
}

/** The last columns of a table. */
export const EXTRA_COLUMNS = [...QUALIFIER_NAMES, 'low', 'high', 'unit'];

/** Those columns, each after a tab. */
export function extraCells(
  { cardinality, position, rule, object: { form } }: Fact,
  text: (value: string) => string,
): string {
  const range = form?.kind === 'quantity' ? `${form.low}\t${form.high}\t${text(form.unit)}` : '\t\t';
  return `\t${text(cardinality ?? '')}\t${position ?? ''}\t${text(rule ?? '')}\t${range}`;
}
