// Times names and references on a mixed sample of the corpus: node dist/bench/mention-speed.js DATA

import { rounded } from '../src/core/numbers.js';
import { extractClauses } from '../src/language/clauses/extract.js';
import { NameTagger } from '../src/language/names/tagger.js';
import { ReferenceResolver } from '../src/language/references/resolver.js';
import { parseTexts } from '../train/mentions/parsing.js';
import { sampleTexts, timed } from './timing.js';

/** The first pass also compiles the code and looks every word up. */
const PASSES = 3;

const documents = parseTexts(sampleTexts()).map((sentences) =>
  sentences.map((sentence) => ({ ...sentence, clauses: extractClauses(sentence.tokens) })),
);
const words = documents.flat().reduce((sum, { tokens }) => sum + tokens.length, 0);

function microsecondsPerWord(run: (document: (typeof documents)[number]) => void): number {
  const [, seconds] = timed(() => documents.forEach(run));
  return rounded((1e6 * seconds) / words, 2);
}

const tagger = NameTagger.load();
const resolver = ReferenceResolver.load();
console.table(
  Array.from({ length: PASSES }, () => ({
    words,
    names: microsecondsPerWord((document) => tagger.tag(document)),
    references: microsecondsPerWord((document) => resolver.resolve(document)),
  })),
);
