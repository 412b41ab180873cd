import { expect, test } from '@jest/globals';
import { cut, isScript } from '../../ingest/activities/inference/lists.js';

const activity = (documents) => ({ object: 'mountain', mentions: { documents } });
const scored = (subject, relation, scores, support = 0) =>
  Object.entries(scores).map(([name, score]) => ({ subject, relation, object: { name }, score, support }));

function listed(documents, scores) {
  const values = scored(activity(documents), 'hasInstrument', scores);
  return cut(activity(documents), values, values).map(({ object }) => object.name);
}

test.each([
  ['sure values stand alone', 90, { rope: 0.9, axe: 0.65 }, ['rope']],
  ['a generic word does not crowd out the best guess', 90, { hand: 0.9, rope: 0.65, axe: 0.6 }, ['hand', 'rope']],
  ['a common activity gets no weak guess', 90, { rope: 0.52 }, []],
  ['a rare one gets a few', 5, { rope: 0.7, axe: 0.6, pole: 0.52 }, ['rope', 'axe', 'pole']],
  [
    'five sure values make room for likely ones after them',
    90,
    { rope: 0.9, axe: 0.9, map: 0.6, pole: 0.9, piton: 0.9, crampon: 0.9, ladder: 0.6 },
    ['rope', 'axe', 'pole', 'piton', 'crampon', 'ladder'],
  ],
])('%s', (_, documents, scores, expected) => {
  expect(listed(documents, scores)).toEqual(expected);
});

test('middling steps make a script only if accounts name the task as their goal', () => {
  const steps = { 'pack bag': 0.5, 'set off': 0.5, 'tie rope': 0.5, 'reach top': 0.5, descend: 0.5 };
  expect(isScript(scored(activity(90), 'hasStep', steps, 2))).toBe(true);
  expect(isScript(scored(activity(90), 'hasStep', steps))).toBe(false);
});
