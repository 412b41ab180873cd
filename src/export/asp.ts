import { factRule, termRules } from '../story/knowledge/kb-facts.js';
import { schemaFacts } from '../story/knowledge/schema-facts.js';
import { theory } from '../story/reasoner/solver.js';
import { declaring, type Writer } from './writer.js';

const HEADER = `% fact(Subject, Relation, Object, Percent): the relation holds, with this probability.
% denied(Subject, Relation, Object, Percent): it does not hold.
% name(Term, Name): what a sense or an activity is called.
`;

export const asp: Writer = {
  extension: 'lp',
  mediaType: 'text/plain; charset=utf-8',
  start: () => {
    const terms = declaring((term) => `${termRules(term).join('.\n')}.\n`);
    return {
      header: HEADER,
      print: (fact) => `${terms(fact)}${factRule(fact)}.\n`,
      footer: () => `${theory('background')}\n${schemaFacts()}`,
    };
  },
};
