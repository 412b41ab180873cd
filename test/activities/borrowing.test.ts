import { expect, test } from '@jest/globals';
import { activityTerm, UNLISTED } from '../../src/core/activity.js';
import { open } from '../../src/index.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { areOpposites } from '../../src/lexicon/opposite-activities.js';
import { fact, writeKb } from '../support/kb.js';

const record = (name, support = 40) => [
  activityTerm(name).id,
  { name, verb: { id: 'act.v.01', name: 'act' }, object: null, support, synonyms: [], visuals: [] },
];

const knowledge = {
  facts: [
    fact('climb mountain', 'hasAgent', 'climber.n.04', 0.9),
    fact('climb mountain', 'hasAgent', 'monk.n.01', 0.55, { typicality: UNLISTED, support: 2 }),
    fact('climb mountain', 'hasInstrument', 'sock.n.01', 0.5, { origin: 'inferred' }),
    fact('climb mountain', 'hasInstrument', 'rope.n.01', 0.9),
    fact('pump gas', 'hasStep', 'lift nozzle', 0.8),
    fact('wash car', 'hasStep', 'fill bucket', 0.8),
  ],
  tables: {
    activities: new Map(['climb mountain', 'pump gas', 'wash car'].map((name) => record(name))),
    tasks: new Map([
      [
        'car',
        [
          { id: 'wash_car.act', nouns: ['car', 'soap', 'bucket'] },
          { id: 'pump_gas.act', nouns: ['gas', 'car', 'fuel'] },
        ],
      ],
    ]),
  },
};

async function listed(name, slot) {
  const kb = await open(await writeKb(knowledge));
  const frame = await kb.activity(name);
  await kb.close();
  return frame?.[slot].map((entry) => entry.name) ?? [];
}

test('a fact that is merely attested is stored, and is in no frame', async () => {
  expect(await listed('climb mountain', 'agents')).toEqual(['climber']);
  const kb = await open(await writeKb(knowledge));
  expect((await kb.facts({ relations: ['hasAgent'] })).totalCount).toBe(2);
  expect(await kb.activities({ agent: 'monk' })).toEqual([]);
  await kb.close();
});

test('an unseen activity borrows from one that shares neither of its words', async () => {
  expect(await listed('scale a peak', 'agents')).toEqual(['climber']);
});

test('what a lender has is borrowed only if it suits the unseen activity', async () => {
  expect(await listed('scale a peak', 'instruments')).toEqual(['rope']);
});

test('an unseen task has the steps of the one that its words mark, not of any with its object', async () => {
  expect(await listed('fuel a car', 'steps')).toEqual(['lift nozzle']);
  expect(await listed('sell a car', 'steps')).toEqual([]);
});

test.each([
  ['climb', '', 'climb', 'down', true],
  ['climb', '', 'climb', 'up', false],
  ['lock', '', 'unlock', '', true],
  ['close', '', 'open', '', true],
  ['sit', '', 'sit', 'down', false],
])('%s %s and %s %s are opposites: %s', (verb, link, otherVerb, otherLink, expected) => {
  const [a, b] = [
    { verb, link, object: '' },
    { verb: otherVerb, link: otherLink, object: '' },
  ];
  expect([areOpposites(loadLexicon(), a, b), areOpposites(loadLexicon(), b, a)]).toEqual([expected, expected]);
});
