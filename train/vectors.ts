// Trains both sets of word vectors on the open English corpus: node dist/train/vectors.js DATA
import { readdirSync } from 'node:fs';
import { compareText } from '../src/core/fact.js';
import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { normalize } from '../src/language/tokens/spelling.js';
import { tokenize } from '../src/language/tokens/tokenizer.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { TOPICAL_VECTORS, WordVectors } from '../src/learn/vectors.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { dataPath, readJsonLines } from './data.js';
import { skipGram } from './skip-gram.js';

const VOCABULARY = 64_000;

function* paragraphs(): Generator<string> {
  for (const file of readdirSync(dataPath('corpus', 'open')).sort()) {
    for (const row of readJsonLines<{ text: string; lang?: string; templated?: boolean }>(
      dataPath('corpus', 'open', file),
    )) {
      if (row.lang === undefined && !row.templated) yield* row.text.split('\n\n');
    }
  }
  const lexicon = loadLexicon();
  for (let synset = 0; synset < lexicon.size; synset++) {
    yield `${lexicon.lemmas(synset).join(', ')}: ${lexicon.gloss(synset)}`;
    yield* lexicon.examples(synset);
  }
}

const seen = new Map<string, { number: number; count: number }>();
const numbered = Array.from(paragraphs(), (text) =>
  Int32Array.from(tokenize(text), ({ form }) => {
    const word = normalize(form);
    const entry = seen.get(word) ?? { number: seen.size, count: 0 };
    if (entry.count++ === 0) seen.set(word, entry);
    return entry.number;
  }),
);
const vocabulary = [...seen].sort(([a, x], [b, y]) => y.count - x.count || compareText(a, b)).slice(0, VOCABULARY);
const ranks = new Int32Array(seen.size).fill(-1);
vocabulary.forEach(([, { number }], rank) => {
  ranks[number] = rank;
});
const passages = shuffle(
  numbered.map((passage) => passage.map((number) => ranks[number]).filter((rank) => rank >= 0)),
  seededRandom(1),
);
const words = vocabulary.map(([word]) => word);
const counts = vocabulary.map(([, { count }]) => count);
console.error(`${words.length} words, the rarest seen ${counts.at(-1)} times`);

for (const [path, options] of [
  [SYNTAX_FILES.vectors, { dimensions: 64, window: 2, positional: true, threshold: 1e-4, epochs: 4 }],
  [TOPICAL_VECTORS, { dimensions: 100, window: 5, positional: false, threshold: 5e-5, epochs: 4 }],
] as const) {
  new WordVectors(words, skipGram(passages, counts, options)).write(path);
  console.error(`Wrote ${path}`);
}
