import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { withoutCycles } from '../../ingest/build/acyclic.js';
import { fact } from '../support/kb.js';

const link = (part, whole, score) => fact(`part${part}.n.01`, 'physicalPartOf', `part${whole}.n.01`, score);

test('the least sure link of a cycle goes', () => {
  const kept = withoutCycles([link(0, 1, 0.9), link(1, 2, 0.5), link(2, 0, 0.7)]);
  expect(kept.map(({ score }) => score)).toEqual([0.9, 0.7]);
});

test('what is left can always be taken apart, smallest part first', () => {
  const links = fc.array(fc.tuple(fc.nat(5), fc.nat(5), fc.nat(100)), { maxLength: 20 });
  fc.assert(
    fc.property(links, (triples) => {
      let left = withoutCycles(triples.map(([part, whole, score]) => link(part, whole, score / 100)));
      for (let round = 0; round < 6; round++) {
        const wholes = new Set(left.map(({ object }) => object.id));
        left = left.filter(({ subject }) => wholes.has(subject.id));
      }
      expect(left).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});
