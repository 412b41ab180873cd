// Times discourse parsing against the analysis that it follows: node dist/bench/discourse-speed.js DATA
import type { Analysis } from '../src/language/analysis.js';
import { Analyzer } from '../src/language/analyzer.js';
import { Tree } from '../src/language/clauses/tree.js';
import { linksOf } from '../src/language/discourse/links.js';
import { loadDiscourseModel } from '../src/language/discourse/model.js';
import { DiscourseParser } from '../src/language/discourse/parser.js';
import { toDocument } from '../src/language/parse.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { percent } from './measures.js';
import { cpuSecondsSince } from './speed.js';

const SOURCES = ['open/books-children', 'open/wikipedia-things', 'research/recipes', 'research/rocstories'];
const ONE_DOCUMENT_IN = 80;

const analyzer = new Analyzer();
const parser = new DiscourseParser(loadDiscourseModel());
const corpora = SOURCES.map((source) => readJsonLines<{ text: string }>(dataPath('corpus', `${source}.jsonl.gz`)));

function timed<Result>(run: () => Result): [Result, number] {
  const before = process.cpuUsage();
  const result = run();
  return [result, cpuSecondsSince(before)];
}

function linkAll({ sentences }: Analysis): void {
  for (const { tokens, clauses } of sentences) linksOf(new Tree(tokens), clauses);
}

function measure(sample: number): Record<string, number> {
  const documents = corpora.flatMap((rows) =>
    rows.filter((_, at) => at % ONE_DOCUMENT_IN === sample).map(({ text }) => toDocument(text, 'en')),
  );
  const [trees, parsing] = timed(() => documents.map((document) => analyzer.parse(document)));
  const [analyses, meaning] = timed(() => documents.map((document, at) => analyzer.interpret(document, trees[at])));
  const [, relations] = timed(() => trees.map((sentences) => parser.parse(sentences)));
  const [, links] = timed(() => analyses.forEach(linkAll));
  const words = trees.flat().reduce((sum, { tokens }) => sum + tokens.length, 0);
  return {
    words,
    'analysis, µs a word': Number(((1e6 * (parsing + meaning)) / words).toFixed(1)),
    'relations, % of analysis': percent(relations / (parsing + meaning)),
    'relations, % of trees alone': percent(relations / parsing),
    'links, % of analysis': percent(links / (parsing + meaning)),
  };
}

console.table({ 'cold start': measure(0), warm: measure(1) });
