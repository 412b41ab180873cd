import { afterAll, expect, test } from '@jest/globals';
import { activityTerm } from '../../src/core/activity.js';
import { openKb } from '../../src/query/kb.js';
import { sentenceOf } from '../../src/query/wording.js';
import { fact, writeKb } from '../support/kb.js';

const objects = { 'go to bed': 'bed', 'sit on chair': 'chair', 'tie rope': 'rope' };
const activities = Object.entries(objects).map(([name, noun]) => [
  activityTerm(name).id,
  { name, object: { id: `${noun}.n.01`, name: noun } },
]);
const kb = await openKb(await writeKb({ facts: [], tables: { activities: new Map(activities) } }));
afterAll(() => kb.store.close());

test.each([
  ['scissors.n.01', 'usedFor', 'cut.v.01', false, 'Scissors are used for cutting.'],
  ['scissors.n.01', 'hasTexture', 'soft.a.01', true, 'Scissors do not feel soft.'],
  ['bus.n.01', 'hasSize', 'small.a.01', true, 'A bus is not small.'],
  ['engine.n.01', 'physicalPartOf', 'bus.n.01', false, 'An engine is part of a bus.'],
  ['water.n.01', 'capableOf', 'freeze.v.02', false, 'Water is capable of freezing.'],
  ['sit on chair', 'next', 'go to bed', false, 'Sitting on a chair is followed by going to bed.'],
  ['tie rope', 'hasParticipant', 'sailor.n.01', false, 'Tying a rope involves a sailor.'],
])('%s %s %s', (subject, relation, object, negated, sentence) => {
  expect(sentenceOf(kb, fact(subject, relation, object, 1, { negated }))).toBe(sentence);
});
