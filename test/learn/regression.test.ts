import { expect, test } from '@jest/globals';
import { probability, regress } from '../../train/regression.js';

test('a line is recovered from its points', () => {
  const weights = regress(
    [-1, 0, 1, 2].map((x) => ({ features: { x }, target: 2 * x + 1 })),
    () => 0,
    false,
  );
  expect(weights.x).toBeCloseTo(2, 1);
  expect(weights.bias).toBeCloseTo(1, 1);
});

test('probabilities match how often the labels are true', () => {
  const examples = [1, 1, 1, 0].flatMap((target) => [
    { features: { stated: 1 }, target },
    { features: {}, target: 1 - target },
  ]);
  const weights = regress(examples, () => 0, true);
  expect(probability(weights, { stated: 1 })).toBeCloseTo(0.75, 1);
  expect(probability(weights, {})).toBeCloseTo(0.25, 1);
});
