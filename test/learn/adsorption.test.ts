import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { adsorb } from '../../src/learn/adsorption.js';

const edge = (from, to, weight = 1) => ({ from, to, weight });
const starter = (node, label) => [node, new Map([[label, 1]])] as const;

test('converges to the scores of the reference implementation on a triangle with a tail', () => {
  const estimate = adsorb(4, [edge(0, 1), edge(1, 2), edge(0, 2), edge(2, 3)], new Map([starter(0, 0)]));
  const expected = [
    [0.9426, 0.0102],
    [0.4917, 0.1688],
    [0.4257, 0.1687],
    [0.2583, 0.1024],
  ];
  expected.forEach(([label, dummy], node) => {
    expect(estimate.score(node, 0)).toBeCloseTo(label, 4);
    expect(estimate.dummy[node]).toBeCloseTo(dummy, 4);
  });
});

test('a node between two starters takes the label of the one that it is tied to more strongly', () => {
  const estimate = adsorb(4, [edge(0, 1, 1), edge(1, 2, 3)], new Map([starter(0, 0), starter(2, 1)]));
  expect(estimate.ranked(1).map(({ label }) => label)).toEqual([1, 0]);
  expect(estimate.ranked(3)).toEqual([]);
});

test('a node keeps only its best labels', () => {
  const starters = new Map([starter(1, 0), starter(2, 1), starter(3, 2)]);
  const estimate = adsorb(4, [edge(0, 1, 1), edge(0, 2, 3), edge(0, 3, 2)], starters, { maxLabels: 2 });
  expect(estimate.ranked(0).map(({ label }) => label)).toEqual([1, 2]);
});

test('on any graph, the scores of a node sum to at most one', () => {
  const node = fc.nat(7);
  const edges = fc.array(fc.tuple(node, node, fc.integer({ min: 1, max: 9 })), { maxLength: 20 });
  fc.assert(
    fc.property(edges, (triples) => {
      const graph = triples.map(([from, to, weight]) => edge(from, to, weight));
      const estimate = adsorb(8, graph, new Map([starter(0, 0), starter(1, 1)]), { maxRounds: 10 });
      for (let at = 0; at < 8; at++) {
        expect(estimate.score(at, 0) + estimate.score(at, 1) + estimate.dummy[at]).toBeLessThan(1.0001);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
