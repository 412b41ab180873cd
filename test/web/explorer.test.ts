/** What can be checked of the explorer without a browser. */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { addressOf, parseAddress } from '../../web/core/address.js';
import { webLink } from '../../web/core/format.js';
import { formOf } from '../../web/core/utterance.js';
import { dimensionOf } from '../../web/facts/dimensions.js';
import { aroundClause } from '../../web/story/clause.js';
import { layOut, narrowed, separated } from '../../web/topics/layout.js';

const SEEDED = { seed: 1, numRuns: 50 };

test('any text comes back from an address as it went in', () => {
  const text = fc.oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.constantFrom('a?b#c', '&ask=1', '50% +\n'));
  fc.assert(
    fc.property(text, fc.array(text), (story, ask) => {
      const { view, params } = parseAddress(new URL(addressOf('story', { story, ask }), 'http://localhost').hash);
      expect([view, params.get('story'), params.getAll('ask')]).toEqual(['story', story, ask]);
    }),
    SEEDED,
  );
});

test('only absolute http and https links are followed', () => {
  const links = ['https://example.org/a', 'HTTP://example.org'];
  const others = [
    'javascript:void(0)',
    ' javascript://https://',
    'data:,a',
    'file:///a',
    '//example.org',
    '/a',
    'http://',
    '',
  ];
  expect([...links, ...others].filter(webLink)).toEqual(links);
});

test.each([
  ['Where do you keep milk', 'question'],
  ['is ice cold', 'question'],
  ['ice floats?', 'question'],
  ['birds fly', 'statement'],
  ['Ice floats.', 'statement'],
  ['a lemon is sour', 'statement'],
  ['can opener', 'name'],
  ['glass jar', 'name'],
])('"%s" is a %s', (text, form) => expect(formOf(text)).toBe(form));

test('an adjective stands for its dimension', () => {
  const words = ['Bigger', 'big', 'large', 'heavy', 'slow', 'wide', 'speed', 'sizee'];
  expect(words.map(dimensionOf)).toEqual(['size', 'size', 'size', 'weight', 'speed', 'width', 'speed', 'sizee']);
});

test('a clause is found in its sentence, and in no other', () => {
  const sentence = 'Tom, my friend, took the cup, and then he washed the cup.';
  expect(aroundClause(sentence, 'Then he washed the cup')).toEqual([
    'Tom, my friend, took the cup, and ',
    'then he washed the cup',
    '.',
  ]);
  expect(aroundClause(sentence, 'Ann rang the bell twice')).toBeUndefined();
});

const overlapsOf = (boxes) =>
  boxes.filter((a) =>
    boxes.some((b) => a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < a.height),
  );

test('a layout has no overlaps, keeps its first box in place, and is the same every time', () => {
  const widths = fc.array(fc.integer({ min: 30, max: 220 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(widths, (all) => {
      const start = all.map((width, id) => ({ id: String(id), x: 0, y: 0, width, height: 32 }));
      const springs = start
        .slice(1)
        .map(({ id }, place) => ({ source: String(place >> 2), target: id, length: 90, strength: 0.4 }));
      const boxes = separated(layOut(start, springs, 1.3));
      const narrow = narrowed(boxes, 400);
      expect([overlapsOf(boxes), overlapsOf(narrow)]).toEqual([[], []]);
      expect(narrow.filter(({ x, width }) => Math.abs(x) + width / 2 > 200.001)).toEqual([]);
      expect(boxes[0]).toMatchObject({ x: 0, y: 0 });
      expect(separated(layOut(start, springs, 1.3))).toEqual(boxes);
    }),
    { ...SEEDED, numRuns: 8 },
  );
});
