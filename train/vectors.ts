// Trains both sets of word vectors on the open English corpus: node dist/train/vectors.js DATA
import { readdirSync } from 'node:fs';
import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { tokenize } from '../src/language/tokens/tokenizer.js';
import { TOPICAL_VECTORS, WordVectors } from '../src/learn/vectors.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { dataPath, readJsonLines } from './data.js';
import { formsBy, numberWords } from './number-words.js';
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

const { words, counts, passages } = numberWords(paragraphs(), formsBy(tokenize), { size: VOCABULARY });

for (const [path, options] of [
  [SYNTAX_FILES.vectors, { dimensions: 64, window: 2, positional: true, threshold: 1e-4, epochs: 4 }],
  [TOPICAL_VECTORS, { dimensions: 100, window: 5, positional: false, threshold: 5e-5, epochs: 4 }],
] as const) {
  new WordVectors(words, skipGram(passages, counts, options)).write(path);
  console.error(`Wrote ${path}`);
}
