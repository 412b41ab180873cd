/** What can be checked of the explorer without a browser. */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { addressOf, parseAddress } from '../../web/core/address.js';
import { webLink } from '../../web/core/format.js';
import { layOut, separated } from '../../web/topics/layout.js';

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

test('a layout has no overlaps, keeps its first box in place, and is the same every time', () => {
  const widths = fc.array(fc.integer({ min: 30, max: 220 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(widths, (all) => {
      const start = all.map((width, id) => ({ id: String(id), x: 0, y: 0, width, height: 32 }));
      const springs = start
        .slice(1)
        .map(({ id }, place) => ({ source: String(place >> 2), target: id, length: 90, strength: 0.4 }));
      const boxes = separated(layOut(start, springs, 1.3));
      const overlapping = boxes.filter((a) =>
        boxes.some((b) => a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < a.height),
      );
      expect(overlapping).toEqual([]);
      expect(boxes[0]).toMatchObject({ x: 0, y: 0 });
      expect(separated(layOut(start, springs, 1.3))).toEqual(boxes);
    }),
    { ...SEEDED, numRuns: 8 },
  );
});
