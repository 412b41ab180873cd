import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NameTagger } from '../../src/language/names/tagger.js';
import { findTimes } from '../../src/language/names/times.js';
import { loadVocabulary } from '../../src/language/names/words.js';
import { spansOf } from '../../train/mentions/name-corpora.js';
import { tree } from './written-trees.js';

const tagger = NameTagger.load();
const wordsOf = (tokens, { start, end }) =>
  tokens
    .slice(start, end)
    .map(({ form }) => form)
    .join(' ');

function names(...written: string[]) {
  const sentences = written.map(tree);
  tagger.tag(sentences);
  return sentences.flatMap(({ tokens }) =>
    spansOf(tokens.map(({ ner }) => ner)).map((span) => `${span.type} ${wordsOf(tokens, span)}`),
  );
}

describe('names', () => {
  const trip = (spell) =>
    [
      ['Helen', 'NNP/3/nsubj'],
      ['Carter', 'NNP/1/flat'],
      ['moved', 'VBD/0/root'],
      ['to', 'IN/5/case'],
      ['Portugal', 'NNP/3/obl'],
    ]
      .map(([form, rest]) => `${spell(form)}/${rest}`)
      .join(' ');

  test.each([
    ['as written', (form) => form],
    ['in lower case', (form) => form.toLowerCase()],
    ['in capitals', (form) => form.toUpperCase()],
  ])('people and places %s', (_, spell) => {
    expect(names(trip(spell))).toEqual([`PER ${spell('Helen Carter')}`, `LOC ${spell('Portugal')}`]);
  });

  test('a name may hold small words', () => {
    expect(
      names('She/PRP/2/nsubj joined/VBD/0/root the/DT/4/det University/NNP/2/obj of/IN/6/case Leeds/NNP/4/nmod'),
    ).toEqual(['ORG University of Leeds']);
  });

  test('a title is no part of a name', () => {
    expect(names('We/PRP/2/nsubj thanked/VBD/0/root Mrs./NNP/4/nmod:desc Okafor/NNP/2/obj')).toEqual(['PER Okafor']);
  });

  test('a surname keeps the type of the full name', () => {
    const later = 'We/PRP/2/nsubj like/VBP/0/root Sydney/NNP/2/obj';
    expect(names(later)).toEqual(['LOC Sydney']);
    expect(names('Margaret/NNP/3/nsubj Sydney/NNP/1/flat smiled/VBD/0/root', later)).toEqual([
      'PER Margaret Sydney',
      'PER Sydney',
    ]);
  });

  test('a trade is no name, even if the parser took it for one', () => {
    expect(names('Then/RB/4/advmod a/DT/3/det miller/NNP/4/nsubj spoke/VBD/0/root')).toEqual([]);
  });

  test('any words get well-formed tags', () => {
    const word = fc.constantFrom(
      'Ann/NNP',
      'May/NNP',
      'Bank/NNP',
      'of/IN',
      'the/DT',
      'last/JJ',
      'Friday/NNP',
      '3/CD',
      '1999/CD',
      'days/NNS',
      'ago/RB',
      ',/.',
      '-/.',
      'Éloïse/NNP',
      '東京/NNP',
    );
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 12 }), (words) => {
        const sentence = tree(
          words.map((text, at) => `${text}/${at + 1 === words.length ? 0 : words.length}/dep`).join(' '),
        );
        tagger.tag([sentence]);
        sentence.tokens.forEach(({ ner }, at) => {
          expect(ner).toMatch(/^(O|[BI]-(PER|ORG|LOC|TIME))$/);
          if (ner[0] === 'I') expect(sentence.tokens[at - 1].ner.slice(2)).toBe(ner.slice(2));
        });
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test.each([
  ['Leave/VB/0/root at/IN/3/case dusk/NN/1/obl', ['dusk']],
  ['Leave/VB/0/root at/IN/3/case seven/CD/1/obl', ['seven']],
  ['Leave/VB/0/root at/IN/3/case 0630/CD/1/obl', ['0630']],
  ['Leave/VB/0/root at/IN/4/case 6:30/CD/4/nummod pm/NN/1/obl', ['6:30 pm']],
  ['Leave/VB/0/root next/JJ/3/amod spring/NN/1/obl:unmarked', ['next spring']],
  ['Leave/VB/0/root on/IN/3/case June/NNP/1/obl 4/CD/3/nummod ,/./3/punct 2031/CD/3/nmod', ['June 4 , 2031']],
  ['Stir/VB/0/root for/IN/6/case 2/CD/6/nummod to/IN/5/case 3/CD/3/nmod minutes/NNS/1/obl', ['2 to 3 minutes']],
  ['It/PRP/2/nsubj fell/VBD/0/root two/CD/4/nummod weeks/NNS/5/obl:unmarked ago/RB/2/advmod', ['two weeks ago']],
  ['Read/VB/0/root the/DT/4/det morning/NN/4/compound paper/NN/1/obj', ['morning']],
  ['Oil/VB/0/root the/DT/3/det spring/NN/1/obj', []],
  ['We/PRP/3/nsubj may/MD/3/aux march/VB/0/root', []],
  ['Count/VB/0/root 1500/CD/3/nummod sheep/NNS/1/obj', []],
  ['Ask/VB/0/root April/NNP/1/obj/B-PER Jones/NNP/2/flat/I-PER', []],
])('times in %s', (written, expected) => {
  const { tokens } = tree(written);
  const spellings = tokens.map(({ form }) => loadVocabulary().spelling(form));
  expect(findTimes(tokens, spellings).map((span) => wordsOf(tokens, span))).toEqual(expected);
});
