import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readPhrase, writePhrase } from '../../ingest/mining/phrases.js';
import { makeFact } from '../../src/core/fact.js';
import { RELATION_TABLE, RELATIONS } from '../../src/core/relations.js';
import { kindOf, quantityTerm, stateTerm } from '../../src/core/term.js';

const sense = (id) => ({ id, name: id.split('.')[0] });
const evidence = [{ source: 'notes', document: 1, text: 'So it is.' }];

test('each relation has a code of its own, and those of the first release keep theirs', () => {
  expect(new Set(RELATIONS.map((relation) => RELATION_TABLE[relation].code)).size).toBe(RELATIONS.length);
  expect(['hasAbility', 'hasTexture', 'exceeds', 'similarTo'].map((relation) => RELATION_TABLE[relation].code)).toEqual(
    [0, 19, 23, 35],
  );
});

test.each([
  [
    { subject: sense('sour.a.01'), relation: 'atLocation', object: sense('shelf.n.01'), origin: 'mined', evidence },
    /subject must be/,
  ],
  [
    { subject: sense('mug.n.04'), relation: 'hasColor', object: sense('shelf.n.01'), origin: 'mined', evidence },
    /object must be/,
  ],
  [
    { subject: sense('mug.n.04'), relation: 'exceeds', object: sense('pea.n.01'), origin: 'mined', evidence },
    /needs a dimension/,
  ],
  [
    { subject: sense('mug.n.04'), relation: 'atLocation', object: sense('shelf.n.01'), origin: 'mined' },
    /must have evidence/,
  ],
  [
    {
      subject: sense('mug.n.04'),
      relation: 'atLocation',
      object: sense('shelf.n.01'),
      origin: 'inferred',
      evidence,
      premises: ['x'],
    },
    /no evidence/,
  ],
])('a fact that breaks its relation or its provenance is refused: %#', (draft, message) => {
  expect(() => makeFact({ score: 0.9, ...draft })).toThrow(message);
});

test.each([
  [600, 1800, 's', '10 to 30 minutes'],
  [45, 120, 's', '45 seconds to 2 minutes'],
  [5400, 5400, 's', '90 minutes'],
  [0.25, 0.25, 'm', '25 centimeters'],
  [1, 1, 'kg', '1 kilogram'],
])('%d to %d %s is "%s"', (low, high, unit, name) => {
  expect(quantityTerm(low, high, unit).name).toBe(name);
});

test('a quantity is rounded by little, and is the same term when it is made again', () => {
  const amount = fc.double({ min: 0.01, max: 1e7, noNaN: true });
  fc.assert(
    fc.property(amount, fc.constantFrom('s', 'm', 'kg'), (high, unit) => {
      const { id, form } = quantityTerm(high, high, unit);
      expect(Math.abs(form.high / high - 1)).toBeLessThan(0.06);
      expect(kindOf(id)).toBe('quantity');
      expect(quantityTerm(form.low, form.high, unit).form.high / form.high).toBeCloseTo(1, 1);
    }),
    { seed: 1 },
  );
});

test.each([
  [{ aspect: 'property', holder: sense('dish.n.01'), value: sense('clean.a.01') }, 'dish is clean'],
  [{ aspect: 'property', value: sense('hungry.a.01'), negated: true }, 'not be hungry'],
  [{ aspect: 'possession', value: sense('ticket.n.01') }, 'have ticket'],
  [{ aspect: 'place', holder: sense('cup.n.01'), preposition: 'on', value: sense('shelf.n.01') }, 'cup is on shelf'],
  [{ aspect: 'existence', holder: sense('stain.n.01'), negated: true }, 'stain is gone'],
  [{ aspect: 'change', holder: sense('paint.n.01'), value: sense('dry.v.01') }, 'paint dries'],
])('a state has a plain name: %#', (state, name) => {
  expect(stateTerm({ holder: null, preposition: '', value: null, negated: false, ...state }).name).toBe(name);
});

test('a phrase comes back from its key', () => {
  const word = fc.stringMatching(/^[a-z]{1,6}( [a-z]{1,6})?$/);
  const phrases = fc.oneof(
    fc.record({ kind: fc.constant('word'), word }),
    fc.record({
      kind: fc.constant('activity'),
      verb: word,
      link: word,
      object: word,
      preposition: word,
      oblique: word,
    }),
    fc.record({
      kind: fc.constant('state'),
      aspect: fc.constant('place'),
      holder: word,
      preposition: word,
      value: word,
      negated: fc.boolean(),
    }),
    fc.record({ kind: fc.constant('quantity'), low: fc.nat(), high: fc.nat() }),
  );
  fc.assert(
    fc.property(phrases, (phrase) => void expect(readPhrase(writePhrase(phrase))).toEqual({ ...phrase })),
    { seed: 1 },
  );
});
