import { afterAll, expect, test } from '@jest/globals';
import { RELATION_TABLE, RELATIONS } from '../../src/core/relations.js';
import { quantityTerm } from '../../src/core/term.js';
import { gerundOf } from '../../src/lexicon/inflection.js';
import { openKb } from '../../src/query/kb.js';
import { sentenceOf } from '../../src/query/wording.js';
import { term, writeKb } from '../support/kb.js';
import { adjective, doing, minutes, state, thing } from '../support/terms.js';

const formless = Object.entries({ 'go to bed': 'bed', 'sit on chair': 'chair' }).map(([name, noun]) => [
  term(name).id,
  {
    name,
    verb: term(`${name.split(' ')[0]}.v.01`),
    object: term(`${noun}.n.01`),
    support: 1,
    synonyms: [],
    visuals: [],
  },
]);
const kb = await openKb(await writeKb({ facts: [], tables: { activities: new Map(formless) } }));
afterAll(() => kb.store.close());

const say = (subject, relation, object, rest = {}): string =>
  sentenceOf(kb, { subject, relation, object, dimension: null, negated: false, ...rest });
const no = { negated: true };

// biome-ignore format: a case reads best as one row
test.each([
  ['A spider has eight legs.', thing('leg'), 'physicalPartOf', thing('spider'), { cardinality: '8' }],
  ['A comb has many teeth.', thing('tooth'), 'physicalPartOf', thing('comb'), { cardinality: 'uncountable' }],
  ['A cow has fur.', thing('fur'), 'physicalPartOf', thing('cow'), {}],
  ['A bus has an engine.', thing('engine'), 'physicalPartOf', thing('bus'), {}],
  ['Snakes do not have legs.', thing('leg'), 'physicalPartOf', thing('snake'), no],
  ['A window is made of glass.', thing('glass'), 'substanceOf', thing('window'), {}],
  ['Penguins cannot fly.', thing('penguin'), 'capableOf', doing('fly'), no],
  ['A dog can scratch its head.', thing('dog'), 'capableOf', doing('scratch head'), {}],
  ['Water can freeze.', thing('water'), 'capableOf', term('freeze.v.02'), {}],
  ['A hammer is used to drive nails.', thing('hammer'), 'usedFor', doing('drive nail'), {}],
  ['Scissors are used for cutting.', term('scissors.n.01'), 'usedFor', term('cut.v.01'), {}],
  ['Scissors do not feel soft.', term('scissors.n.01'), 'hasTexture', adjective('soft'), no],
  ['A mug is found in a cupboard.', thing('mug'), 'atLocation', thing('cupboard'), {}],
  ['A mug is found on a shelf.', thing('mug'), 'atLocation', thing('shelf'), {}],
  ['A sofa is found at home.', thing('sofa'), 'atLocation', thing('home'), {}],
  ['An air fryer is a kind of appliance.', thing('air fryer'), 'isA', thing('appliance'), {}],
  ['A train is faster than a horse.', thing('train'), 'exceeds', thing('horse'), { dimension: 'speed' }],
  ['A hammer weighs 600 grams.', thing('hammer'), 'hasMeasure', quantityTerm(0.6, 0.6, 'kg'), { dimension: 'weight' }],
  ['Changing a tire takes 30 minutes.', doing('change tire'), 'hasDuration', minutes(30), {}],
  ['After washing a dish, the dish is clean.', doing('wash dish'), 'hasEffect', state('property', 'dish', adjective('clean')), {}],
  ['After ironing a shirt, the wrinkle is gone.', doing('iron shirt'), 'hasEffect', state('existence', 'wrinkle', null, no), {}],
  ['Before riding a bus, one must have a ticket.', doing('ride bus'), 'hasPrecondition', state('possession', null, thing('ticket')), {}],
  ['Opening a window is done so that the room is not hot.', doing('open window'), 'hasGoal', state('property', 'room', adjective('hot'), no), {}],
  ['Sleeping happens at night.', doing('sleep'), 'hasTime', thing('night'), {}],
  ['Pouring wine into a cup is followed by drinking wine.', doing('pour wine into cup'), 'next', doing('drink wine'), {}],
  ['Sitting on a chair is followed by going to bed.', term('sit on chair'), 'next', term('go to bed'), {}],
])('%s', (sentence, subject, relation, object, rest) => {
  expect(say(subject, relation, object, rest)).toBe(sentence);
});

test('every relation has a sentence for every kind of value, and another for its denial', () => {
  const samples = {
    thing: thing('mug'),
    adjective: adjective('red'),
    verb: term('cut.v.01'),
    activity: doing('wash dish'),
    state: state('place', 'mug', thing('shelf'), { preposition: 'on' }),
    quantity: minutes(5),
  };
  for (const relation of RELATIONS) {
    const { domain, range, dimensioned } = RELATION_TABLE[relation];
    for (const [subject, object] of domain.flatMap((a) => range.map((b) => [samples[a], samples[b]]))) {
      const rest = { dimension: dimensioned ? 'size' : null };
      expect(say(subject, relation, object, rest)).toMatch(/^[A-Z][a-z]*(,? [a-z\d]+)+\.$/);
      expect(say(subject, relation, object, { ...rest, ...no })).toMatch(/not /);
    }
  }
});

test('gerunds double and drop letters as English does', () => {
  const verbs = ['prefer', 'visit', 'tie', 'dye', 'be', 'see', 'quit', 'travel', 'bake', 'picnic', 'unplug'];
  expect(verbs.map(gerundOf).join(' ')).toBe(
    'preferring visiting tying dyeing being seeing quitting traveling baking picnicking unplugging',
  );
});
