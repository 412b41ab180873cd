// Times discourse parsing against the analysis that it follows: node dist/bench/discourse-speed.js DATA

import { rounded } from '../src/core/numbers.js';
import type { Analysis } from '../src/language/analysis.js';
import { Analyzer } from '../src/language/analyzer.js';
import { Tree } from '../src/language/clauses/tree.js';
import { linksOf } from '../src/language/discourse/links.js';
import { loadDiscourseModel } from '../src/language/discourse/model.js';
import { DiscourseParser } from '../src/language/discourse/parser.js';
import { toDocument } from '../src/language/parse.js';
import { percent } from './measures.js';
import { sampleTexts, timed } from './timing.js';

const analyzer = new Analyzer();
const parser = new DiscourseParser(loadDiscourseModel());

function linkAll({ sentences }: Analysis): void {
  for (const { tokens, clauses } of sentences) linksOf(new Tree(tokens), clauses);
}

function measure(sample: number): Record<string, number> {
  const documents = sampleTexts(sample).map((text) => toDocument(text, 'en'));
  const [trees, parsing] = timed(() => documents.map((document) => analyzer.parse(document)));
  const [analyses, meaning] = timed(() => documents.map((document, at) => analyzer.interpret(document, trees[at])));
  const [, relations] = timed(() => trees.map((sentences) => parser.parse(sentences)));
  const [, links] = timed(() => analyses.forEach(linkAll));
  const words = trees.flat().reduce((sum, { tokens }) => sum + tokens.length, 0);
  return {
    words,
    'analysis, µs a word': rounded((1e6 * (parsing + meaning)) / words, 1),
    'relations, % of analysis': percent(relations / (parsing + meaning)),
    'relations, % of trees alone': percent(relations / parsing),
    'links, % of analysis': percent(links / (parsing + meaning)),
  };
}

console.table({ 'cold start': measure(0), warm: measure(1) });
