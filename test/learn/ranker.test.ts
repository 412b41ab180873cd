import { expect, test } from '@jest/globals';
import { choiceGradients, mix, Ranker, softmax, trainRanker } from '../../src/learn/ranker.js';

const options = { bits: 10, epochs: 30, rate: 0.3 };

test('softmax survives large scores', () => {
  expect(softmax([1000, 1000 + Math.log(3)])).toEqual([expect.closeTo(0.25), expect.closeTo(0.75)]);
});

test('several correct candidates share the gradient', () => {
  expect(choiceGradients([0.1, 0.4, 0.5], [0, 1])).toEqual([expect.closeTo(0.1), expect.closeTo(0.4), -0.5]);
});

test('learns how often each label follows a feature, and keeps it when packed', () => {
  const features = [mix(1, 2)];
  const candidates = [0, 1].map((key) => ({ features, key }));
  const choices = Array.from({ length: 40 }, (_, at) => ({ candidates, correct: [at % 4 === 0 ? 0 : 1] }));
  const ranker = Ranker.unpack(trainRanker(choices, options).pack());
  expect(softmax([0, 1].map((key) => ranker.score(features, key)))[1]).toBeCloseTo(0.75, 1);
});

test('ranks candidates by features of their own', () => {
  const [near, far, plural] = [1, 2, 3].map((feature) => mix(0, feature));
  const ranker = trainRanker([{ candidates: [{ features: [far] }, { features: [near] }], correct: [1] }], options);
  expect(ranker.score([near, plural])).toBeGreaterThan(ranker.score([far, plural]));
});
