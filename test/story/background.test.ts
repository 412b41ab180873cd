import { afterAll, expect, test } from '@jest/globals';
import { activityTerm } from '../../src/core/activity.js';
import { openKb } from '../../src/query/kb.js';
import { readStory } from '../../src/story/story.js';
import { fact, writeKb } from '../support/kb.js';
import { ask, untold } from './support.js';

const record = (name, verb, object) => [
  activityTerm(name).id,
  {
    name,
    verb: { id: verb, name: verb.slice(0, -5) },
    object: { id: object, name: object.slice(0, -5) },
    support: 5,
    synonyms: [],
    visuals: [],
  },
];

const kb = await openKb(
  await writeKb({
    facts: [
      fact('wheel.n.01', 'physicalPartOf', 'bicycle.n.01', 0.95),
      fact('guitar.n.01', 'exceeds', 'envelope.n.01', 0.95, { dimension: 'size' }),
      fact('go to kitchen', 'next', 'give cup', 0.9),
      fact('unlock door', 'hasInstrument', 'key.n.01', 0.9),
    ],
    tables: {
      activities: new Map([
        record('give cup', 'give.v.03', 'cup.n.01'),
        record('unlock door', 'unlock.v.01', 'door.n.01'),
      ]),
    },
  }),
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
