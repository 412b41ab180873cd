import { expect, test } from '@jest/globals';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { isOwnWord } from '../../src/lexicon/noun-phrase.js';
import { appeal } from '../../src/lexicon/usual-senses.js';

const lexicon = loadLexicon();

test('a word that only looks like a plural stands for itself', () => {
  expect(['trivia', 'stairs', 'hands'].map((word) => isOwnWord(lexicon, word))).toEqual([true, true, false]);
});

test('the sun appeals more than any star, and a town less than a thing', () => {
  const of = (id: string) => appeal(lexicon, id.split('.')[0], lexicon.byId(id));
  expect(of('sun.n.01')).toBeGreaterThan(of('sun.n.04'));
  expect(of('paris.n.01')).toBeLessThan(of('bathtub.n.01'));
});
