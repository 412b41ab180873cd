// Scores tags, lemmas and trees as the CoNLL 2018 shared task does: node dist/bench/syntax.js DATA [MODEL]
import type { ConlluDocument } from '../src/language/conllu.js';
import { makeToken, type Sentence, type Token } from '../src/language/sentence.js';
import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { Parser } from '../src/language/syntax/parser.js';
import { readTreebank } from '../train/syntax/treebanks.js';
import { percent } from './measures.js';

const parser = Parser.load({ ...SYNTAX_FILES, parser: process.argv[3] ?? SYNTAX_FILES.parser });

const place = (span: { start: number; end: number } | undefined): string =>
  span ? `${span.start}-${span.end}` : 'root';
const eachWord =
  (describe: (token: Token, tokens: Token[]) => string) =>
  ({ tokens }: Sentence) =>
    tokens.map((token) => `${place(token)} ${describe(token, tokens)}`);

/** Each measure is the F1 between two sets of descriptions. Punctuation counts, and subtypes of labels do not. */
const MEASURES: Record<string, (sentence: Sentence) => string[]> = {
  sentences: (sentence) => [place(sentence)],
  words: eachWord(() => ''),
  UPOS: eachWord(({ upos }) => upos),
  lemmas: eachWord(({ lemma }) => lemma.toLowerCase()),
  UAS: eachWord(({ head }, tokens) => place(tokens[head])),
  LAS: eachWord(({ head, deprel }, tokens) => `${place(tokens[head])} ${deprel.split(':')[0]}`),
};

function score(documents: ConlluDocument[], analyse: (document: ConlluDocument) => Sentence[]): Record<string, number> {
  const outputs = documents.map(analyse);
  const scores = Object.entries(MEASURES).map(([name, describe]) => {
    let shared = 0;
    let total = 0;
    documents.forEach(({ sentences }, index) => {
      const gold = new Set(sentences.flatMap(describe));
      const found = outputs[index].flatMap(describe);
      shared += found.filter((item) => gold.has(item)).length;
      total += gold.size + found.length;
    });
    return [name, percent((2 * shared) / total)];
  });
  return Object.fromEntries(scores);
}

const givenTokens =
  (spell: (form: string) => string) =>
  ({ sentences }: ConlluDocument) =>
    sentences.map(({ tokens }) =>
      parser.annotate(tokens.map(({ form, start, end }) => makeToken(spell(form), start, end))),
    );

const ewt = readTreebank('en_ewt-dev');
const gum = readTreebank('en_gum-dev-open');
const everyday = readTreebank('en_gum-dev-nc');
console.table({
  'EWT, given tokens': score(
    ewt,
    givenTokens((form) => form),
  ),
  'EWT, raw text': score(ewt, ({ text }) => parser.parse(text)),
  'EWT, lower case': score(
    ewt,
    givenTokens((form) => form.toLowerCase()),
  ),
  'EWT, capitals': score(
    ewt,
    givenTokens((form) => form.toUpperCase()),
  ),
  'GUM, given tokens': score(
    gum,
    givenTokens((form) => form),
  ),
  'GUM, raw text': score(gum, ({ text }) => parser.parse(text)),
  'GUM unseen genres, given tokens': score(
    everyday,
    givenTokens((form) => form),
  ),
});
