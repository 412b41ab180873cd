/**
 * Times raw text to trees against spaCy's tagger and parser, on the same paragraphs in the same run.
 * Usage: node dist/bench/parsing-speed.js DATA PYTHON, where PYTHON has spacy and en_core_web_sm.
 */
import { execFileSync } from 'node:child_process';
import { packagePath } from '../src/core/paths.js';
import { Parser } from '../src/language/syntax/parser.js';
import { dataPath, readJsonLines } from '../train/data.js';

/** No weights but word vectors were learnt from these. */
const CORPORA = ['open/wikipedia-things', 'open/fairy-tales', 'research/recipes', 'research/reuters-train'];
const CHARACTERS_EACH = 500_000;

const paragraphs = CORPORA.flatMap((name) => {
  let length = 0;
  return readJsonLines<{ text: string }>(dataPath('corpus', `${name}.jsonl.gz`))
    .flatMap(({ text }) => text.split('\n\n'))
    .filter((paragraph) => {
      length += paragraph.length;
      return length <= CHARACTERS_EACH;
    });
});

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const parser = Parser.load();
let words = 0;
const tacit = cpuSeconds(() => {
  for (const paragraph of paragraphs) for (const { tokens } of parser.parse(paragraph)) words += tokens.length;
});
const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
const spacy = Number(
  execFileSync(process.argv[3] ?? 'python3', [packagePath('bench', 'spacy_speed.py')], {
    input: JSON.stringify(paragraphs),
    env,
  }),
);
console.log(
  `${words} words. A CPU-second: Tacit ${Math.round(words / tacit)}, spaCy ${Math.round(words / spacy)}, ratio ${(spacy / tacit).toFixed(2)}`,
);

const growth = [10_000, 100_000].map((length) => {
  const text = 'the old dog saw a cat near it and '.repeat(length / 9);
  return `${length} words ${cpuSeconds(() => parser.annotate(parser.parse(text).flatMap(({ tokens }) => tokens))).toFixed(2)} s`;
});
console.log(`With no full stop, split and then as one sentence: ${growth.join(', ')}`);
