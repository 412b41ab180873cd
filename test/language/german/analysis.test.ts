import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { analyze, analyzeAsConllu } from '../../../src/language/analyze.js';
import { Tree } from '../../../src/language/clauses/tree.js';
import { tokenizeGerman } from '../../../src/language/german/tokenizer.js';
import { parserFor } from '../../../src/language/parse.js';

const rowsOf = (text, input?) =>
  [...analyzeAsConllu(text, { lang: 'de', input })]
    .join('')
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .map((line) => line.split('\t'));
const blank = (id, form) => [id, form, ...'________'].join('\t');

test('German is detected, and gets entries, names and true offsets', () => {
  const text = 'Anna Weber schließt im  Sommer in Hamburg die Haustür ab.';
  const [{ lang, sentences }] = analyze(text);
  const { tokens } = sentences[0];
  expect(lang).toBe('de');
  expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(tokens.map(({ form }) => form));
  expect(tokens.map(({ entry }) => entry).filter(Boolean)).toEqual(['abschließen', 'Sommer', 'Tür']);
  expect(tokens.map(({ ner }) => ner).slice(0, 7)).toEqual(['B-PER', 'I-PER', 'O', 'O', 'O', 'O', 'B-LOC']);
});

test('CoNLL-U splits a contraction, unless the tokens are given', () => {
  const columns = (input) => rowsOf('Im Garten schläft er .', input).map((row) => `${row[0]} ${row[1]} ${row[6]}`);
  expect(columns('text')).toEqual(['1-2 Im _', '1 In 3', '2 dem 3', '3 Garten 4', '4 schläft 0', '5 er 4', '6 . 4']);
  expect(columns('tokens')).toEqual(['1 Im 2', '2 Garten 3', '3 schläft 0', '4 er 3', '5 . 3']);
});

test('the words of a given contraction share its letters', () => {
  const given = [
    blank(1, 'Er'),
    blank(2, 'geht'),
    blank('3-4', 'zum'),
    blank(3, 'zu'),
    blank(4, 'dem'),
    blank(5, 'Arzt'),
  ].join('\n');
  const [{ text, tokens }] = analyze(given, { lang: 'de', input: 'conllu' })[0].sentences;
  expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(['Er', 'geht', 'zu', 'm', 'Arzt']);
  expect(rowsOf(given, 'conllu')[5].slice(2, 8)).toEqual([
    'Arzt',
    'NOUN',
    'NN',
    'Case=Dat|Gender=Masc|Number=Sing',
    '2',
    'obl',
  ]);
});

test('any tokens stay one tree through the repairs', () => {
  const isTree = (words) => {
    const { tokens } = parserFor('de').annotate(tokenizeGerman(words.join(' ')));
    expect(tokens.filter(({ head }) => head < 0)).toHaveLength(1);
    expect(new Tree(tokens).topDown()).toHaveLength(tokens.length);
    expect(tokens.filter(({ lemma, xpos }) => !lemma || !xpos)).toEqual([]);
  };
  const word = fc.constantFrom(
    ...', , der die den dessen Hund Frau sieht hat gesehen an und dass im zu constructor'.split(' '),
  );
  fc.assert(fc.property(fc.array(word, { minLength: 1, maxLength: 150, size: 'max' }), isTree), {
    seed: 1,
    numRuns: 40,
  });
});

test('a wrapped line runs on into a noun, and the items of a list do not', () => {
  const count = (...lines) => parserFor('de').parse(lines.join('\n')).length;
  expect(
    count(
      'Im Herbst sammeln die Eichhörnchen im ganzen Wald viele reife',
      'Nüsse und vergraben sie danach sorgfältig unter den hohen alten',
      'Bäumen am Fluss.',
    ),
  ).toBe(1);
  expect(
    count(
      'Zwiebeln schälen und in sehr feine Ringe schneiden',
      'Butter in einer großen Pfanne langsam zerlassen',
      'Alles bei kleiner Hitze goldbraun werden lassen',
    ),
  ).toBe(3);
});
