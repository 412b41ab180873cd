import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { maxBy, topK } from '../../src/core/collections.js';

const ranks = fc.array(fc.integer({ min: -3, max: 6 }));
const sorted = (values) => [...values.keys()].sort((a, b) => values[b] - values[a]);

test('topK gives the start of a stable sort of the positive items', () => {
  const property = fc.property(ranks, fc.integer({ min: 1, max: 8 }), (values, count) => {
    const positive = sorted(values).filter((at) => values[at] > 0);
    expect(topK(values.keys(), count, (at) => values[at])).toEqual(positive.slice(0, count));
  });
  fc.assert(property, { seed: 1 });
});

test('maxBy gives the first of the highest, even below zero', () => {
  const property = fc.property(ranks, (values) => {
    expect(maxBy(values.keys(), (at) => values[at])).toBe(sorted(values)[0]);
  });
  fc.assert(property, { seed: 1 });
});
