import { expect, test } from '@jest/globals';
import { readActivityPhrase } from '../../src/lexicon/activity-phrase.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { paraphrases } from '../../src/lexicon/paraphrases.js';
import { expectedDuration } from '../../src/query/activities/expected-duration.js';

const lexicon = loadLexicon();
const partsOf = (phrase) => readActivityPhrase(lexicon, phrase)[0];

test.each([
  ['press a key', 'wash a pan'],
  ['wash a pan', 'visit a castle'],
])('to %s is expected to be quicker than to %s', (quick, slow) => {
  expect(3 * expectedDuration(lexicon, partsOf(quick))).toBeLessThan(expectedDuration(lexicon, partsOf(slow)));
});

test.each([
  ['glue a handle', { verb: 'glue', link: 'on', object: 'handle' }],
  ['sweep leaves off a path', { verb: 'sweep', object: 'path' }],
  ['go to a castle', { verb: 'visit', object: 'castle' }],
])('"%s" has another name', (phrase, other) => {
  expect(paraphrases(lexicon, partsOf(phrase))).toContainEqual(expect.objectContaining(other));
});

test('a particle that changes the meaning makes no other name', () => {
  expect(paraphrases(lexicon, partsOf('turn a light')).filter(({ link }) => link !== '')).toEqual([]);
});
