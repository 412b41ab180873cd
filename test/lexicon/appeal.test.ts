import { appeal, nounsMeant } from '../../src/lexicon/appeal.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';

const lexicon = loadLexicon();

test('a word that only looks like a plural stands for itself', () => {
  expect(['trivia', 'stairs', 'hands'].map((word) => nounsMeant(lexicon, word)[0])).toEqual([
    'trivia',
    'stairs',
    'hand',
  ]);
});

test('the sun appeals more than any star, and a town less than a thing', () => {
  const of = (id: string) => appeal(lexicon, lexicon.byId(id));
  expect(of('sun.n.01')).toBeGreaterThan(of('sun.n.04'));
  expect(of('paris.n.01')).toBeLessThan(of('bathtub.n.01'));
});
