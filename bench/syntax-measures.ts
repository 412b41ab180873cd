import type { ConlluDocument } from '../src/language/conllu.js';
import type { Sentence, Token } from '../src/language/sentence.js';
import type { Parser } from '../src/language/syntax/parser.js';
import { percent } from './measures.js';

const place = (span: { start: number; end: number } | undefined): string =>
  span ? `${span.start}-${span.end}` : 'root';
const eachWord =
  (describe: (token: Token, tokens: Token[]) => string) =>
  ({ tokens }: Sentence): string[] =>
    tokens.map((token) => `${place(token)} ${describe(token, tokens)}`);

/** Each measure is the F1 between two sets of descriptions. Punctuation counts, and subtypes of labels do not. */
const MEASURES: Record<string, (sentence: Sentence) => string[]> = {
  sentences: (sentence) => [place(sentence)],
  words: eachWord(() => ''),
  UPOS: eachWord(({ upos }) => upos),
  XPOS: eachWord(({ xpos }) => xpos),
  lemmas: eachWord(({ lemma }) => lemma.toLowerCase()),
  UAS: eachWord(({ head }, tokens) => place(tokens[head])),
  LAS: eachWord(({ head, deprel }, tokens) => `${place(tokens[head])} ${deprel.split(':')[0]}`),
};

export function score(
  documents: ConlluDocument[],
  analyse: (document: ConlluDocument) => Sentence[],
): Record<string, number> {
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

export const givenTokens =
  (parser: Parser, spell = (form: string): string => form) =>
  ({ sentences }: ConlluDocument): Sentence[] =>
    sentences.map(({ tokens }) => parser.annotate(tokens.map((token) => ({ ...token, form: spell(token.form) }))));
