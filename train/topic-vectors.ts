// Trains topical vectors for German stems on the open German corpus: node dist/train/topic-vectors.js DATA

import { WordVectors } from '../src/learn/vectors.js';
import { termsOf } from '../src/store/text-terms.js';
import { DIMENSIONS, GERMAN_VECTORS } from '../src/topics/space.js';
import { corpusParagraphs } from './german/corpus.js';
import { numberWords } from './number-words.js';
import { skipGram } from './skip-gram.js';

const MIN_COUNT = 5;
const OPTIONS = { dimensions: DIMENSIONS, window: 8, positional: false, threshold: 2e-4, epochs: 12 };

const { words, counts, passages } = numberWords(corpusParagraphs(), (text) => termsOf(text, 'de'), {
  minCount: MIN_COUNT,
});
new WordVectors(words, skipGram(passages, counts, OPTIONS)).write(GERMAN_VECTORS);
console.error(`Wrote ${words.length} stems to ${GERMAN_VECTORS}`);
