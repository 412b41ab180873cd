import { afterAll, expect, test } from '@jest/globals';
import { recordOf } from '../../src/core/activity.js';
import { activityTerm, quantityTerm, stateTerm } from '../../src/core/term.js';
import { openKb } from '../../src/query/kb.js';
import { budgetOf } from '../../src/story/reasoner/solver.js';
import { readStory, storyProgram } from '../../src/story/story.js';
import { fact, term, writeKb } from '../support/kb.js';
import { answersTo, ask, untold } from './support.js';

const doing = (verb: string, object: string, preposition = '') =>
  activityTerm(term(verb), '', [{ role: preposition ? 'destination' : 'theme', preposition, term: term(object) }]);
const being = (holder: string, value: string) =>
  stateTerm({ aspect: 'property', holder: term(holder), preposition: '', value: term(value), negated: false });

const [iron, grate, carve] = [
  doing('iron.v.01', 'shirt.n.01'),
  doing('grate.v.03', 'cheese.n.01'),
  doing('carve.v.01', 'turkey.n.04'),
];
const facts = [
  fact('wheel.n.01', 'physicalPartOf', 'bicycle.n.01', 0.95),
  fact('guitar.n.01', 'exceeds', 'envelope.n.01', 0.95, { dimension: 'size' }),
  fact('lemon.n.01', 'hasTaste', 'sour.a.02', 0.9),
  fact('lemon.n.01', 'hasColor', 'yellow.a.01', 0.9),
  fact(doing('go.v.01', 'kitchen.n.01', 'to'), 'next', doing('give.v.03', 'cup.n.01'), 0.9),
  fact(doing('unlock.v.01', 'door.n.01'), 'hasInstrument', 'key.n.01', 0.9),
  fact(carve, 'hasInstrument', 'knife.n.01', 0.9),
  fact(iron, 'hasEffect', being('shirt.n.01', 'warm.a.01'), 0.9),
  fact(iron, 'hasPrecondition', being('shirt.n.01', 'dry.a.01'), 0.9),
  fact(iron, 'hasGoal', being('shirt.n.01', 'neat.a.01'), 0.9),
  fact(iron, 'hasDuration', quantityTerm(300, 300, 's'), 0.9),
  fact(iron, 'hasStep', doing('unfold.v.04', 'board.n.03'), 0.9, { position: 0 }),
  fact(iron, 'hasStep', doing('press.v.01', 'collar.n.01'), 0.9, { position: 1 }),
  fact(grate, 'hasLocation', 'kitchen.n.01', 0.9),
];
const activities = facts
  .flatMap(({ subject, object }) => [subject, object])
  .filter(({ form }) => form?.kind === 'activity');
const kb = await openKb(
  await writeKb({ facts, tables: { activities: new Map(activities.map((each) => [each.id, recordOf(each, 5)])) } }),
);
afterAll(() => kb.store.close());

test('parts move with their wholes', async () => {
  const story = [
    'Ann painted the wheel. She rode the bicycle to the lake.',
    ['Where is the wheel?', 'Is the wheel at the lake?'],
  ] as const;
  expect(await ask(...story, kb)).toEqual(['bicycle', 'yes/maybe']);
  expect(await ask(...story)).toEqual(['', 'maybe/maybe']);
});

test('sizes limit what fits in what', async () => {
  const story = [
    'Ann picked up a ticket. She picked up a guitar. She put it in an envelope.',
    ['What is in the envelope?'],
  ] as const;
  expect(await ask(...story)).toEqual(['guitar']);
  expect(await ask(...story, kb)).toEqual(['ticket']);
});

test('what usually comes before an activity is the cheaper untold event', async () => {
  const text = 'Ann was in the kitchen. Bob was in the garden. Ann gave Bob a cup.';
  expect(await untold(text)).toEqual(['implicature: Ann goes to the garden']);
  expect(await untold(text, kb)).toEqual(['implicature: Bob goes to the kitchen']);
});

test('frames supply untold participants', async () => {
  const story = ['Tom unlocked the door.', ['Tom had a key.']] as const;
  expect(await ask(...story, kb)).toEqual(['yes/maybe']);
  expect(await ask(...story)).toEqual(['maybe/maybe']);
  expect((await readStory(story[0], {}, kb)).timeline[0].presumed).toEqual(['key']);
});

test.each([
  ['Una ironed a shirt.', { 'Is the shirt warm?': 'yes', 'Is the shirt cool?': 'no', 'Was the shirt dry?': 'yes' }],
  ['Una had to iron a shirt.', { 'Is the shirt warm?': 'yes', 'Did Una unfold a board?': 'yes' }],
  [
    'Una ironed a shirt.',
    { 'Why did she iron it?': 'so that the shirt is neat', 'How long did she iron the shirt?': '5 minutes' },
  ],
  ['Una grated cheese.', { 'Where did she grate the cheese?': 'kitchen' }],
  ['Una carved a chicken.', { 'What did she carve it with?': 'knife', 'Did Una use a knife?': 'yes' }],
  ['Una bought a lemon.', { 'Is the lemon sour?': 'yes', 'What colour was the lemon?': 'yellow' }],
])('the KB supplies what goes untold, and says that it is presumed: %s', async (text, expected) => {
  const questions = Object.keys(expected);
  expect(await answersTo(text, questions, kb)).toEqual(expected);
  for (const { because, logical } of (await readStory(text, { questions }, kb)).answers) {
    expect(because.join(' ')).toMatch(/presum/i);
    expect(logical ?? 'maybe').toBe('maybe');
  }
  for (const answer of Object.values(await answersTo(text, questions))) expect(answer).toMatch(/^(maybe|)$/);
});

test('the story outranks the KB, and is not contradicted by it', async () => {
  const text = 'Una ironed a shirt. The shirt was cool. She carved a turkey with a sword. She bought a green lemon.';
  const expected = {
    'Is the shirt warm?': 'no',
    'What did she carve the turkey with?': 'sword',
    'What colour was the lemon?': 'green',
  };
  expect(await answersTo(text, Object.keys(expected), kb)).toEqual(expected);
  expect(await untold(text, kb)).toEqual([]);
});

test('a user’s rules read the KB’s facts', async () => {
  const rules = 'causes(E,is(A,"disgusted")) :- act(E,"lick",A,X), sense(X,S), fact(S,hasTaste,T,_), name(T,"sour").';
  const { answers, warnings } = await readStory('Una licked a lemon.', { questions: ['Is Una disgusted?'], rules }, kb);
  expect([answers[0].logical, warnings]).toEqual(['true', []]);
});

test('the printed program has the KB’s axioms', async () => {
  const program = await storyProgram('Una ironed a shirt.', { questions: ['The shirt is warm.'] }, kb);
  const models = await budgetOf({}).solve({ program, models: 0, options: [] });
  expect(models.at(-1).Value).toContain('yes(0)');
});
