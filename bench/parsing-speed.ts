/**
 * Times raw text to trees against spaCy's tagger and parser, on the same paragraphs in the same run.
 * Usage: node dist/bench/parsing-speed.js DATA PYTHON, where PYTHON has spacy and en_core_web_sm.
 */
import { Parser } from '../src/language/syntax/parser.js';
import { sampleParagraphs, spacySeconds } from './speed.js';
import { timed } from './timing.js';

const paragraphs = sampleParagraphs(500_000);

const parser = Parser.load();
let words = 0;
const [, tacit] = timed(() => {
  for (const paragraph of paragraphs) for (const { tokens } of parser.parse(paragraph)) words += tokens.length;
});
const spacy = spacySeconds(process.argv[3] ?? 'python3', paragraphs, 'parser');
console.log(
  `${words} words. A CPU-second: Tacit ${Math.round(words / tacit)}, spaCy ${Math.round(words / spacy)}, ratio ${(spacy / tacit).toFixed(2)}`,
);

const growth = [10_000, 100_000].map((length) => {
  const text = 'the old dog saw a cat near it and '.repeat(length / 9);
  const [, seconds] = timed(() => parser.annotate(parser.parse(text).flatMap(({ tokens }) => tokens)));
  return `${length} words ${seconds.toFixed(2)} s`;
});
console.log(`With no full stop, split and then as one sentence: ${growth.join(', ')}`);
