import { expect, test } from '@jest/globals';
import { activityTerm } from '../../src/core/activity.js';
import { open } from '../../src/index.js';
import { fact, writeKb } from '../support/kb.js';

const record = (name, support, synonyms = []) =>
  [
    activityTerm(name).id,
    { name, verb: { id: 'row.v.01', name: 'row' }, object: null, support, synonyms, visuals: [] },
  ] as const;

test('a common activity lists its sure neighbours, a rare one all, and an empty one borrows', async () => {
  const facts = [
    fact('launch boat', 'next', 'row boat', 0.9),
    fact('paint oar', 'next', 'row boat', 0.5),
    fact('paint oar', 'next', 'dry oar', 0.8),
  ];
  const activities = new Map([record('row boat', 90), record('paint oar', 3), record('row dinghy', 40, ['row boat'])]);
  const kb = await open(await writeKb({ facts, tables: { activities } }));
  const list = async (name, slot) =>
    (await kb.activity(name))[slot].map((entry) => `${entry.name}, ${entry.fact.origin}`);
  expect(await list('row boat', 'previous')).toEqual(['launch boat, mined']);
  expect(await list('paint oar', 'next')).toEqual(['dry oar, mined', 'row boat, mined']);
  expect(await list('row dinghy', 'previous')).toEqual(['launch boat, inferred']);
  await kb.close();
});
