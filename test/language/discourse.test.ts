import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { score } from '../../bench/discourse/score.js';
import { discourse, discourseOfEach } from '../../src/language/discourse/discourse.js';
import { loadDiscourseModel } from '../../src/language/discourse/model.js';
import { meaningOf } from '../../src/language/discourse/senses.js';
import { PART_LENGTH } from '../../src/language/stream/parts.js';

function read(text) {
  const words = (spans) => spans.map((span) => text.slice(...span)).join('|');
  return discourse(text).relations.map(({ conn, senses: [sense], arg1, arg2 }) => [
    words(conn),
    sense.split('.').at(-1),
    words(arg1),
    words(arg2),
  ]);
}

test.each([
  ['I sent it back because the lid cracked.', 'because', 'Reason', 'I sent it back', 'the lid cracked'],
  ['The lid cracked, so I sent it back.', 'so', 'Result', 'The lid cracked', 'I sent it back'],
  ['Before she left, Ann fed the cat.', 'Before', 'Precedence', 'Ann fed the cat', 'she left'],
  ['Ann left after she fed the cat.', 'after', 'Succession', 'Ann left', 'she fed the cat'],
  ['Ann left. Before that, she fed the cat.', 'Before that', 'Succession', 'Ann left', 'she fed the cat'],
  ['The dose was low. We therefore raised it.', 'therefore', 'Result', 'The dose was low', 'We|raised it'],
  ['Either they fix it or I leave.', 'Either|or', 'Disjunction', 'they fix it', 'I leave'],
  ['We stayed even though it rained.', 'even though', 'Arg1-as-denier', 'We stayed', 'it rained'],
  ['He said "stop" because yields fell by 5%.', 'because', 'Reason', 'He said "stop"', 'yields fell by 5%'],
  ['We watched while they played.', 'while', 'Synchronous', 'We watched', 'they played'],
  ['He smiled as she opened the box.', 'as', 'Synchronous', 'He smiled', 'she opened the box'],
  ['The pan is heavy. It is cheap, though.', 'though', 'Arg2-as-denier', 'The pan is heavy', 'It is cheap'],
  ['🙂 We stay if it rains.', 'if', 'Arg2-as-cond', 'We stay', 'it rains'],
])('%s', (text, ...relation) => {
  expect(read(text)).toEqual([relation]);
});

test.each([
  'She bought salt and pepper.',
  'It is so good.',
  'We met after lunch.',
  'Earlier studies used rats.',
  'But I left.',
  'Fill it as quickly as possible.',
  'It is old. Back then I had a better one.',
  'It is old. I use it now and then.',
  'It is old. Okay, so I bought a kettle.',
  '?!',
  '',
])('"%s" has no relation', (text) => {
  expect(read(text)).toEqual([]);
});

test('"and" takes the sense of the adverb after it', () => {
  const senseOf = (text) => read(text).find(([connective]) => connective === 'and')[1];
  expect(senseOf('The dose was low and therefore we raised it.')).toBe('Result');
  expect(senseOf('The dose was low, and yet it worked.')).toBe('Arg2-as-denier');
});

test('every sense of the model has its meaning', () => {
  const senses = loadDiscourseModel().header.flatMap((entry) => entry.senses);
  expect(senses.filter((sense) => !meaningOf(sense))).toEqual([]);
});

test('the parts of a relation lie in the text and never overlap', () => {
  const word = fc.constantFrom(
    ...'and but if then either or not only also because as soon before that she it left rained cat the 5 % , . ( ) " 🙂'.split(
      ' ',
    ),
  );
  const property = fc.property(fc.array(word, { maxLength: 40, size: 'max' }), (words) => {
    const text = words.join(' ');
    for (const { conn, arg1, arg2 } of discourse(text, { lang: 'en' }).relations) {
      expect(Math.min(conn.length, arg1.length, arg2.length)).toBeGreaterThan(0);
      const edges = [...conn, ...arg1, ...arg2].sort((a, b) => a[0] - b[0]).flat();
      expect([0, ...edges, text.length]).toEqual([0, ...edges, text.length].sort((a, b) => a - b));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a long document is cut into parts without losing the link across a cut', async () => {
  const pair = 'However, the lid cracked. The blender looked great.\n\n';
  const text = pair.repeat(Math.ceil(PART_LENGTH / pair.length) + 3);
  const results = [];
  for await (const result of discourseOfEach(
    [
      { id: 'long', text },
      { id: 'empty', text: '' },
    ],
    { workers: 1 },
  ))
    results.push(result);
  expect(results.map(({ id }) => id)).toEqual(['long', 'empty']);
  expect(results[0].relations).toEqual(discourse(text).relations);
  expect(results[0].relations).toHaveLength(text.length / pair.length - 1);
});

test('other languages are refused', () => {
  expect(() => discourse('Ich bleibe hier, weil es regnet und der Bus nicht kommt.')).toThrow(/only in English/);
});

test('the score ignores punctuation, and counts nothing without the connective', () => {
  const text = 'It rained, so we left, and she slept.';
  const so = { conn: [[11, 13]], senses: ['Contingency.Cause.Result'], arg1: [[0, 10]], arg2: [[14, 22]] };
  const and = { conn: [[23, 26]], senses: ['Expansion.Conjunction'], arg1: [[14, 22]], arg2: [[27, 37]] };
  const found = [
    { ...so, senses: ['Contingency.Cause.Reason'], arg1: [[0, 9]], arg2: [[14, 36]] },
    { ...and, conn: [[27, 30]] },
  ];
  const scores = { connective: 50, class: 50, sense: 0, arg1: 50, arg2: 0, all: 0 };
  expect(score([{ text, relations: [so, and] }], [found])).toMatchObject(scores);
});

test('a lone string is one text, and not a stream of its letters', async () => {
  const text = 'We stay if it rains.';
  const results = [];
  for await (const result of discourseOfEach(text, { workers: 1 })) results.push(result);
  expect(results).toEqual([{ ...discourse(text), text }]);
});
