import { expect, test } from '@jest/globals';
import { rankingMeasures, slotMeasures } from '../../bench/patterns/scoring.js';

test('documents with equal scores are taken together', () => {
  const ranked = [
    [1, true],
    [0, true],
    [0, false],
    [0, false],
  ].map(([score, relevant]) => ({ score, relevant }));
  expect(rankingMeasures(ranked)).toEqual({ bestF1: 66.7, averagePrecision: 75 });
});

test('an entity counts once, by any of its heads, and an optional one only if it is found', () => {
  const templates = [
    { 'HUM TGT: NAME': ['"ANN LEE"'], 'HUM TGT: DESCRIPTION': ['"MAYOR OF YORK": "ANN LEE"', '"DRIVER"', '? "GUARD"'] },
  ];
  const event = { document: 'a', who: [], what: [], instrument: [], whom: ['the mayor', 'Ann Lee', 'a baker'] };
  expect(slotMeasures([{ id: 'a', templates }], [event]).victim).toEqual({
    gold: 2,
    precision: 50,
    recall: 50,
    F1: 50,
  });
});
