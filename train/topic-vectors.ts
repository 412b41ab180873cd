// Trains topical vectors for German stems on the open German corpus: node dist/train/topic-vectors.js DATA

import { countsOf } from '../src/core/collections.js';
import { compareText } from '../src/core/fact.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { WordVectors } from '../src/learn/vectors.js';
import { termsOf } from '../src/store/text-terms.js';
import { DIMENSIONS, GERMAN_VECTORS } from '../src/topics/space.js';
import { dataPath, readJsonLines } from './data.js';
import { skipGram } from './skip-gram.js';

const CORPORA = ['de-klexikon.jsonl.gz', 'de-tatoeba.jsonl.gz'];
const MIN_COUNT = 5;
const OPTIONS = { dimensions: DIMENSIONS, window: 8, positional: false, threshold: 2e-4, epochs: 12 };

const paragraphs = CORPORA.flatMap((file) => readJsonLines<{ text: string }>(dataPath('corpus', 'open', file)))
  .flatMap(({ text }) => text.split('\n\n'))
  .map((text) => termsOf(text, 'de'));
const counts = countsOf(paragraphs.flat());
const vocabulary = [...counts]
  .filter(([, count]) => count >= MIN_COUNT)
  .sort(([a, x], [b, y]) => y - x || compareText(a, b));
const ranks = new Map(vocabulary.map(([term], rank) => [term, rank]));
const passages = paragraphs.map((terms) => Int32Array.from(terms.flatMap((term) => ranks.get(term) ?? [])));
const matrix = skipGram(
  shuffle(passages, seededRandom(1)),
  vocabulary.map(([, count]) => count),
  OPTIONS,
);
new WordVectors([...ranks.keys()], matrix).write(GERMAN_VECTORS);
console.error(`Wrote ${ranks.size} stems to ${GERMAN_VECTORS}`);
