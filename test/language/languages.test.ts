import { expect, test } from '@jest/globals';
import { detectLanguage, languageOf } from '../../src/language/languages.js';

test.each([
  ['de', 'Der Hund bellt.'],
  ['de', 'Die Katze frisst.'],
  ['de', 'Was will er in so einer Stadt?'],
  ['de', '1\tWir\t_\t_\t_\t_\t_\t_\t_\t_\n2\tsind\t_\t_\t_\t_\t_\t_\t_\t_\n'],
  ['fr', 'Le chat est dans la cuisine.'],
  ['es', 'El perro come con su amigo.'],
  ['nl', 'Het kind heeft een fiets.'],
  ['ru', 'Собака лает.'],
  ['ja', '猫がねずみを食べる。'],
  ['en', 'Remove hat'],
  ['en', 'Müller moved to Los Angeles.'],
  ['en', 'The sign said "wir sind nicht hier", and we left it at that.'],
  ['en', ''],
])('%s: %s', (lang, text) => {
  expect(detectLanguage(text)).toBe(lang);
});

test('a tag may name a region, and any third language is refused by name', () => {
  const of = (lang) => languageOf({ lang, id: 'a', source: 'news.jsonl' });
  expect(['de-AT', 'DE', 'deu', 'en_GB'].map(of)).toEqual(['de', 'de', 'de', 'en']);
  expect(() => of('den')).toThrow(/news\.jsonl: the document "a" is in the language "den"/);
});
