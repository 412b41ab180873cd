import { expect, test } from '@jest/globals';
import { formatSentence } from '../../src/relations/formats.js';

test.each([
  ['=1+1', "'=1+1"],
  ['"=1+1"', `'"=1+1"`],
  ['"Never closed', `'"Never closed`],
  ['"Dune"', '"Dune"'],
  ['a\tb', 'a b'],
])('the subject %j of a triple stays one cell of text', (subject, printed) => {
  const sentence = { triples: [[subject, 'is', 'it']] };
  expect(formatSentence(sentence, 'triples', 1)).toEqual([`1\t${printed}\tis\tit`]);
});
