import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { PairModel } from '../../src/learn/pair-model.js';
import { seededRandom } from '../../src/learn/random.js';
import { fitPairs } from '../../train/scoring/pairs.js';

const random = seededRandom(3);

/** A word of one of two topics. Its vector tells the topic, and nothing else does. */
function word(slot, topic) {
  const vector = Float32Array.from({ length: 8 }, (_, at) => (at === topic ? 1 : 0) + (random() - 0.5) / 4);
  return { vectors: { [slot]: vector }, tags: ['word'] };
}

/** A pair holds if it is stated, or if both its sides have one topic. */
const pairs = Array.from({ length: 1500 }, (_, group) => {
  const verb = word('verb', group % 2);
  return [0, 1].map((topic) => {
    const stated = Number(random() < 0.3);
    const target = Number(stated === 1 || topic === group % 2);
    return { head: 'fits', group: `${group}`, sides: [verb, word('noun', topic)], evidence: [{ stated }], target };
  });
}).flat();
const packed = fitPairs(pairs);
const model = PairModel.unpack(packed);
const probability = (first, second, stated) =>
  model.heads.fits.probability(model.embed(first), model.embed(second), [{ stated }]);

test.each([0, 1])('learns which unseen words go together: topic %i', (topic) => {
  expect(probability(word('verb', topic), word('noun', topic), 0)).toBeGreaterThan(0.8);
  expect(probability(word('verb', topic), word('noun', 1 - topic), 0)).toBeLessThan(0.4);
});

test('evidence for a pair raises its probability, whatever its words', () => {
  const side = (slot) =>
    fc
      .array(fc.integer({ min: -5, max: 5 }), { minLength: 8, maxLength: 8 })
      .map((values) => ({ vectors: { [slot]: Float32Array.from(values, (value) => value / 10) }, tags: [] }));
  const raises = (first, second) => probability(first, second, 1) > probability(first, second, 0);
  fc.assert(fc.property(side('verb'), side('noun'), raises), { seed: 1, numRuns: 50 });
});

test('a slot or a tag that it has not learnt counts for nothing', () => {
  const { vectors, tags } = word('verb', 0);
  const strange = { vectors: { ...vectors, colour: vectors.verb }, tags: [...tags, 'constructor'] };
  expect(model.embed(strange)).toEqual(model.embed({ vectors, tags }));
});

test('the same pairs give the same model', () => {
  expect(fitPairs(pairs)).toEqual(packed);
});
