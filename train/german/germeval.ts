import { NAME_TYPES } from '../../src/language/names/candidates.js';
import { parseInput } from '../../src/language/parse.js';
import type { Sentence } from '../../src/language/sentence.js';
import { type Name, readColumns } from '../mentions/name-corpora.js';

/** Only GermEval's development set is at hand. One sentence in this many is kept from training. */
const TEST_EVERY = 5;

/** Parsed sentences with their outer names of people, organisations and places. */
export function readGermEval(part: 'train' | 'test'): { sentence: Sentence; names: Name[] }[] {
  return readColumns('germeval14-dev.tsv', 1)
    .flat()
    .filter((_, index) => (index % TEST_EVERY === 0) === (part === 'test'))
    .map(({ words, names }) => {
      const [{ sentences }] = parseInput(words.join(' '), { lang: 'de', input: 'tokens' });
      return { sentence: sentences[0], names: names.filter(({ type }) => NAME_TYPES.includes(type)) };
    });
}
