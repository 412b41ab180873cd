import { expect, test } from '@jest/globals';
import { activityTerm } from '../../src/core/activity.js';
import { open } from '../../src/index.js';
import { fact, writeKb } from '../support/kb.js';

const record = (name, support, synonyms = []) =>
  [
    activityTerm(name).id,
    { name, verb: { id: 'row.v.01', name: 'row' }, object: null, support, synonyms, visuals: [] },
  ] as const;

test('an activity lists its own neighbours, or else those of its synonym', async () => {
  const facts = [
    fact('launch boat', 'next', 'row boat', 0.9),
    fact('row boat', 'next', 'row dinghy', 0.8),
    fact('row boat', 'next', 'moor boat', 0.8),
    fact('row skiff', 'next', 'row boat', 0.8),
  ];
  const activities = new Map([
    record('row boat', 90),
    record('row dinghy', 40, ['row boat', 'row skiff']),
    record('row canoe', 9, ['row boat', 'row skiff']),
  ]);
  const kb = await open(await writeKb({ facts, tables: { activities } }));
  const list = async (name, slot) =>
    (await kb.activity(name))[slot].map((entry) => `${entry.name}, ${entry.fact.origin}`);
  expect(await list('row boat', 'previous')).toEqual(['launch boat, mined', 'row skiff, mined']);
  expect(await list('row dinghy', 'next')).toEqual(['moor boat, inferred']);
  expect(await list('row canoe', 'previous')).toEqual(['launch boat, inferred']);
  await kb.close();
});
