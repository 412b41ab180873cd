// Times names and references on a mixed sample of the corpus: node dist/bench/mention-speed.js DATA
import { extractClauses } from '../src/language/clauses/extract.js';
import { NameTagger } from '../src/language/names/tagger.js';
import { ReferenceResolver } from '../src/language/references/resolver.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { parseTexts } from '../train/mentions/parsing.js';

const SOURCES = ['open/books-children', 'open/wikipedia-things', 'research/recipes', 'research/rocstories'];
const ONE_DOCUMENT_IN = 80;
/** The first pass also compiles the code and looks every word up. */
const PASSES = 3;

const texts = SOURCES.flatMap((source) =>
  readJsonLines<{ text: string }>(dataPath('corpus', `${source}.jsonl.gz`))
    .filter((_, at) => at % ONE_DOCUMENT_IN === 0)
    .map(({ text }) => text),
);
const documents = parseTexts(texts).map((sentences) =>
  sentences.map((sentence) => ({ ...sentence, clauses: extractClauses(sentence.tokens) })),
);
const words = documents.flat().reduce((sum, { tokens }) => sum + tokens.length, 0);

function microsecondsPerWord(run: (document: (typeof documents)[number]) => void): number {
  const before = process.cpuUsage();
  for (const document of documents) run(document);
  const { user, system } = process.cpuUsage(before);
  return Number(((user + system) / words).toFixed(2));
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
