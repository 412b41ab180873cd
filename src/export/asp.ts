import type { Fact } from '../core/fact.js';
import { toHundredths } from '../store/records.js';
import { schemaFacts } from '../story/knowledge/schema-facts.js';
import { quoted } from '../story/reasoner/terms.js';
import { declaring, type Writer } from './writer.js';

const HEADER = `% fact(Subject, Relation, Object, Percent): the relation holds, with this probability.
% denied(Subject, Relation, Object, Percent): it does not hold.
% name(Term, Name): what a sense or an activity is called.
`;

/** Classical negation would make the whole program unsatisfiable wherever sources disagree. */
function printFact({ subject, relation, object, dimension, negated, score }: Fact): string {
  const term = dimension ? `${relation}(${quoted(dimension)})` : relation;
  return `${negated ? 'denied' : 'fact'}(${quoted(subject.id)},${term},${quoted(object.id)},${toHundredths(score)}).\n`;
}

export const asp: Writer = {
  extension: 'lp',
  mediaType: 'text/plain; charset=utf-8',
  start: () => {
    const names = declaring(({ id, name }) => `name(${quoted(id)},${quoted(name)}).\n`);
    return { header: HEADER, print: (fact) => names(fact) + printFact(fact), footer: schemaFacts };
  },
};
