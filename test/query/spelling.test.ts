import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { open } from '../../src/index.js';
import { sieveFor } from '../../src/query/spelling.js';
import { writeKb } from '../support/kb.js';

let kb: Awaited<ReturnType<typeof open>>;
beforeAll(async () => {
  kb = await open(await writeKb());
});
afterAll(() => kb.close());

const SLIPS = { lemn: 'lemon', carot: 'carrot', aple: 'apple', nife: 'knife', buter: 'butter', chese: 'cheese' };
const FIRST_LETTERS = { qindow: 'window', jiraffe: 'giraffe', ebnch: 'bench' };

test.each(Object.entries({ ...SLIPS, ...FIRST_LETTERS }))('"%s" is a slip for "%s"', async (typed, meant) => {
  expect([(await kb.suggest(typed))[0].name, (await kb.search(typed))[0].name]).toEqual([meant, meant]);
});

test.each(['hous', 'stoo', 'avoc', 'lemna'])('"%s" is taken as it stands', async (typed) => {
  expect((await kb.search(typed))[0].name.startsWith(typed)).toBe(true);
});

test('the sieve passes whatever is one letter away', () => {
  const letters = (maxLength: number) => fc.string({ unit: fc.constantFrom(...'abcde'), maxLength });
  fc.assert(
    fc.property(letters(6), letters(1), letters(1), letters(6), (start, one, other, end) =>
      sieveFor(start + one + end)(start + other + end),
    ),
    { seed: 1 },
  );
});
