import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Tree } from '../../src/language/clauses/tree.js';
import { Parser } from '../../src/language/syntax/parser.js';
import { fold } from '../../src/language/tokens/folding.js';
import { tokenize } from '../../src/language/tokens/tokenizer.js';

const parser = Parser.load();
const sentencesOf = (text) => parser.parse(text).map(({ start, end }) => text.slice(start, end));
const column = (text, field) => parser.parse(text).flatMap(({ tokens }) => tokens.map((token) => token[field]));

describe('tokens', () => {
  test.each([
    ["I can't, and she won’t.", "I ca n't , and she wo n’t ."],
    ["The cat's bowl cost $3.50!", "The cat 's bowl cost $ 3.50 !"],
    ['Dr. J. Moss left the U.S. at 9:30', 'Dr. J. Moss left the U.S. at 9:30'],
    ['a well-known non-stick pan', 'a well - known non-stick pan'],
    ['“Go”—see https://example.org/a.', '“ Go ” — see https://example.org/a .'],
    ["We cannot eat 5kg at one o'clock", "We can not eat 5 kg at one o'clock"],
  ])('%s', (text, expected) => {
    expect(tokenize(text).map(({ form }) => form)).toEqual(expected.split(' '));
  });

  test('cover every visible character once, with true offsets', () => {
    const covers = (text) => {
      const tokens = tokenize(text);
      const { text: plain, places } = fold(text);
      if (!places)
        expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(tokens.map(({ form }) => form));
      expect(tokens.map(({ form }) => form).join('')).toBe(plain.replace(/[\s\p{Cc}\p{Cf}]/gu, ''));
    };
    fc.assert(fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), covers), { seed: 1, numRuns: 300 });
  });
});

describe('sentences', () => {
  test('end at full stops, but not at abbreviations or inside reported speech', () => {
    expect(sentencesOf('Mr. Hale sat down. "Is it late?" he asked. It was.')).toEqual([
      'Mr. Hale sat down.',
      '"Is it late?" he asked.',
      'It was.',
    ]);
  });

  test.each([
    ['Heat the oven to 350 degrees F.', 'Grease a tin.'],
    ['The crate weighs 9 lb.', 'The lid is red.'],
  ])('end after "%s"', (first, second) => {
    expect(sentencesOf(`${first} ${second}`)).toEqual([first, second]);
  });

  test.each(['\n', '\r\n'])('run on over a wrapped line, but not over the end of an item', (end) => {
    const wrapped = `The ferry left the harbour before dawn and reached${end}Malta on the evening of the second day.`;
    expect(sentencesOf(wrapped)).toEqual([wrapped]);
    expect(sentencesOf(`Plums are sweet${end}Coal is dirty`)).toEqual(['Plums are sweet', 'Coal is dirty']);
  });

  test('a text without full stops is cut into pieces that the parser can take', () => {
    const lengths = parser.parse('the dog saw a cat and '.repeat(200)).map(({ tokens }) => tokens.length);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(128);
    expect(lengths.reduce((a, b) => a + b)).toBe(1200);
  });
});

describe('trees', () => {
  test.each(['Owls catch voles at night.', 'owls catch voles at night.', 'OWLS CATCH VOLES AT NIGHT.'])(
    '%s',
    (text) => {
      expect(column(text, 'deprel')).toEqual(['nsubj', 'root', 'obj', 'case', 'obl', 'punct']);
    },
  );

  test.each(['Heat butter in small pan.', 'Place fish on rack.', 'Season with salt.'])('%s is an order', (text) => {
    expect(parser.parse(text)[0].tokens[0]).toMatchObject({ xpos: 'VB', head: -1 });
  });

  test('lemmas follow the tags', () => {
    expect(column("The children saw leaves and didn't run.", 'lemma').join(' ')).toBe(
      'the child see leaf and do not run .',
    );
  });

  test.each([
    ['Norwick Corp acquired Bolt Ltd for five million dollars.', 'acquire'],
    ['Norwick Inc named Ada Moss president.', 'name'],
    ['A foundry named Bolt is for sale.', 'sale'],
  ])('the root of "%s" is "%s"', (text, root) => {
    expect(column(text, 'lemma')[column(text, 'head').indexOf(-1)]).toBe(root);
  });

  test('any tokens, however many, become one tree', () => {
    const isTree = (words) => {
      const { tokens } = parser.annotate(tokenize(words.join(' ')));
      expect(tokens.filter(({ head }) => head < 0)).toHaveLength(1);
      expect(new Tree(tokens).topDown()).toHaveLength(tokens.length);
    };
    const word = fc.constantFrom('the', 'dog', 'ran', ',', 'and', 'constructor', '.', '7');
    fc.assert(fc.property(fc.array(word, { minLength: 1, maxLength: 400, size: 'max' }), isTree), {
      seed: 1,
      numRuns: 10,
    });
  });

  test('a result does not depend on what was parsed before', () => {
    const text = 'Swallows nest under the eaves of old barns.';
    expect(parser.parse(text)).toEqual(Parser.load().parse(text));
  });
});
