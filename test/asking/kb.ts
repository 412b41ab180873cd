import { recordOf } from '../../src/core/activity.js';
import { type FactDraft, makeFact } from '../../src/core/fact.js';
import type { Relation } from '../../src/core/relations.js';
import { quantityTerm, stateTerm, type Term } from '../../src/core/term.js';
import { readActivityPhrase } from '../../src/lexicon/activity-phrase.js';
import { activityOfParts, usualTerm } from '../../src/lexicon/activity-terms.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { writeKb } from '../support/kb.js';

const lexicon = loadLexicon();
const thing = (name: string) => usualTerm(lexicon, name, 'n') as Term;
const is = (name: string) => usualTerm(lexicon, name, 'a') as Term;
const to = (phrase: string) => activityOfParts(lexicon, readActivityPhrase(lexicon, phrase)[0]) as Term;
const being = (name: string) =>
  stateTerm({ aspect: 'property', holder: null, preposition: '', value: is(name), negated: false });

function fact(subject: Term, relation: Relation, object: Term, rest: Partial<FactDraft> = {}) {
  const evidence = [{ source: 'notes', document: 'd1', text: `Of ${subject.name} and ${object.name}.` }];
  return makeFact({ subject, relation, object, score: 0.95, support: 2, origin: 'mined', evidence, ...rest });
}

export const SIZES = {
  thimble: 0.02,
  mug: 0.1,
  watermelon: 0.35,
  suitcase: 0.7,
  stool: 0.9,
  refrigerator: 1.8,
  canoe: 5,
};

const facts = [
  ...Object.entries(SIZES).map(([name, size]) =>
    fact(thing(name), 'hasMeasure', quantityTerm(size, size, 'm'), { dimension: 'size' }),
  ),
  fact(thing('mug'), 'atLocation', thing('cupboard')),
  fact(thing('paper'), 'atLocation', thing('office')),
  fact(thing('spade'), 'usedFor', to('dig hole')),
  fact(to('dig hole'), 'hasInstrument', thing('spade')),
  fact(to('dig hole'), 'hasEffect', being('tired')),
  fact(to('dig hole'), 'hasDuration', quantityTerm(600, 1800, 's')),
  fact(to('prune rose'), 'hasAgent', thing('gardener')),
  fact(to('wear scarf'), 'hasGoal', being('warm')),
  fact(thing('steel'), 'substanceOf', thing('spade')),
  fact(thing('wheel'), 'physicalPartOf', thing('tricycle'), { cardinality: '3' }),
  fact(thing('spinach'), 'hasColor', is('green')),
  fact(thing('anvil'), 'hasWeight', is('heavy')),
  fact(thing('cushion'), 'hasTexture', is('soft')),
  fact(thing('penguin'), 'capableOf', to('fly'), { negated: true }),
];

const activities = facts.flatMap(({ subject }) => {
  const record = recordOf(subject, 2);
  return record ? [[subject.id, record] as const] : [];
});

export const writeEverydayKb = () => writeKb({ facts, tables: { activities: new Map(activities) } });
