// A line of Tacit's own `jsonl` export. People edit these, so nothing in it is taken on trust.
import { type Evidence, type Fact, factId, faultOf, ORIGINS } from '../../src/core/fact.js';
import { RELATIONS } from '../../src/core/relations.js';
import { kindOf, type Term, termOf } from '../../src/core/term.js';

const isText = (value: unknown): boolean => typeof value === 'string';
const isShare = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 1;
const isListOf = (test: (item: never) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(test as never);

function isTerm(term: Term | null | undefined): boolean {
  if (!term || !isText(term.id) || !isText(term.name) || term.name === '') return false;
  const { form } = term;
  const kind = kindOf(term.id);
  switch (form?.kind) {
    case 'coined':
      return kind === 'thing' && (form.under === null || isText(form.under));
    case 'activity':
      return (
        kind === 'activity' &&
        isTerm(form.verb) &&
        isText(form.particle) &&
        isListOf((role: (typeof form.arguments)[number]) => isText(role?.preposition) && isTerm(role.term))(
          form.arguments,
        )
      );
    case 'state':
      return (
        kind === 'state' &&
        isText(form.preposition) &&
        [form.holder, form.value].every((end) => end === null || isTerm(end))
      );
    case 'quantity':
      return (
        kind === 'quantity' &&
        typeof form.low === 'number' &&
        form.low >= 0 &&
        form.high >= form.low &&
        /^(s|m|kg|km\/h)$/.test(form.unit)
      );
    default:
      return !form && kind !== undefined && kind !== 'state' && kind !== 'quantity';
  }
}

const isEvidence = (item: Evidence): boolean =>
  isText(item?.source) &&
  /string|number/.test(typeof item.document) &&
  isText(item.text ?? '') &&
  isText(item.link ?? '');

const TERM = 'a term as the export has it, with an id such as lemon.n.01, a name, and its form if it is no sense';

const FIELDS: [name: keyof Fact, test: (value: never) => boolean, wanted: string][] = [
  ['subject', isTerm, TERM],
  ['object', isTerm, TERM],
  ['relation', (name) => RELATIONS.includes(name), "one of Tacit's relations"],
  ['dimension', (name) => name === null || isText(name), 'text or null'],
  ['negated', (value) => typeof value === 'boolean', 'true or false'],
  ['score', isShare, 'a number from 0 to 1'],
  ['typicality', isShare, 'a number from 0 to 1'],
  ['position', (value) => isShare(value ?? 0), 'a number from 0 to 1'],
  ['support', (count) => Number.isInteger(count) && count >= 0, 'a whole number'],
  ['origin', (name) => ORIGINS.includes(name), `one of ${ORIGINS.join(', ')}`],
  ['evidence', isListOf(isEvidence), 'a list of objects with source, document and text'],
  ['sources', isListOf(isText), 'a list of names'],
  ['premises', isListOf(isText), 'a list of ids'],
  ['cardinality', (value) => isText(value ?? ''), 'text'],
  ['rule', (value) => isText(value ?? ''), 'text'],
];

/** Whether a line is meant as one, whatever the order of its fields. */
export function isExportedFact(line: string): boolean {
  return (
    line.startsWith('{') &&
    [/"subject"\s*:\s*\{/, /"object"\s*:\s*\{/, /"relation"\s*:\s*"/].every((field) => field.test(line))
  );
}

/** Fields that are left out or null get their defaults. The id follows from the claim, in case that was edited. */
export function readExportedFact(line: string): Fact {
  const given = Object.fromEntries(Object.entries(JSON.parse(line) ?? {}).filter(([, value]) => value !== null));
  const defaults = {
    dimension: null,
    negated: false,
    typicality: 1,
    support: 0,
    evidence: [],
    sources: [],
    premises: [],
  };
  const fact = { ...defaults, ...given } as unknown as Fact;
  const [name, , wanted] = FIELDS.find(([field, test]) => !test(fact[field] as never)) ?? [];
  const fault = name ? `"${name}" must be ${wanted}` : faultOf(fact);
  if (fault) throw new Error(fault);
  const evidence = fact.evidence.map((item) => ({ ...item, text: item.text ?? null }));
  const sources = given.sources ? fact.sources : [...new Set(evidence.map(({ source }) => source))].sort();
  return { ...fact, id: factId(fact), subject: termOf(fact.subject), object: termOf(fact.object), evidence, sources };
}
