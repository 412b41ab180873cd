import type { Fact } from '../core/fact.js';
import type { Term } from '../core/term.js';
import { toHundredths } from '../store/records.js';
import { factRule, termRules } from '../story/knowledge/kb-facts.js';
import { schemaFacts } from '../story/knowledge/schema-facts.js';
import { theory } from '../story/reasoner/solver.js';
import { quoted } from '../story/reasoner/terms.js';
import { declaring, type Writer } from './writer.js';

const HEADER = `% fact(Subject, Relation, Object, Percent): the relation holds, with this probability.
% denied(Subject, Relation, Object, Percent): it does not hold.
% name(Term, Name): what it is called.
% quantity(Term, Low, High, Unit): a range, in whole seconds, millimetres, grams or km/h.
% plan_position(Task, Step, Percent): where a step comes in its task's plan.
`;

/** Clingo has only whole numbers, of 32 bits. */
const SMALL_UNITS = { s: ['s', 1], m: ['mm', 1000], kg: ['g', 1000], 'km/h': ['km/h', 1] } as const;
const MAX_INTEGER = 2 ** 31 - 1;

function quantityRules({ id, form }: Term): string[] {
  if (form?.kind !== 'quantity') return [];
  const [unit, factor] = SMALL_UNITS[form.unit];
  const range = [form.low, form.high].map((amount) => Math.min(MAX_INTEGER, Math.round(amount * factor)));
  return [`quantity(${quoted(id)},${range},"${unit}")`];
}

const positionRule = ({ subject, object, position }: Fact): string =>
  position === undefined
    ? ''
    : `plan_position(${quoted(subject.id)},${quoted(object.id)},${toHundredths(position)}).\n`;

export const asp: Writer = {
  extension: 'lp',
  mediaType: 'text/plain; charset=utf-8',
  start: () => {
    const terms = declaring((term) => `${[...termRules(term), ...quantityRules(term)].join('.\n')}.\n`);
    return {
      header: HEADER,
      print: (fact) => `${terms(fact)}${factRule(fact)}.\n${positionRule(fact)}`,
      footer: () => `${theory('background')}\n${schemaFacts()}`,
    };
  },
};
