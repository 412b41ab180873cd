// In "the buyers, she added, are foreign" a parser may take the saying for the main clause, and the buyers for its subject.

import type { Sentence } from '../sentence.js';
import { rootOf } from '../sentence.js';
import type { Parser } from '../syntax/parser.js';

const LONGEST_INSERTION = 7;

/** Gives such a sentence the trees that the saying and the rest get when they are parsed apart. */
export function freeInsertedSpeech(sentence: Sentence, parser: Parser): void {
  const { tokens } = sentence;
  const verb = rootOf(sentence);
  const open = tokens.findLastIndex(({ form }, at) => at < verb && form === ',');
  const close = tokens.findIndex(({ form }, at) => at > verb && form === ',');
  if (open < 0 || close < 0 || close - open > LONGEST_INSERTION || (open !== verb - 1 && close !== verb + 1)) return;
  const tree = parser.treeOf(sentence);
  // After an apposition, or what is said in full, the saying is the main clause indeed.
  const before = tokens.slice(0, open);
  if (
    !tree.grammar.speech.has(tree.verb(verb)) ||
    before.some(({ form, upos }) => form === ',' || /^(?:VERB|AUX)$/.test(upos))
  )
    return;
  const saying = parser.draft(tokens.slice(open + 1, close));
  const main = parser.draft([...before, ...tokens.slice(close + 1)]);
  const root = rootOf(main);
  const [subject = open] = parser.treeOf(main).children(root, 'nsubj');
  if (rootOf(saying) !== verb - open - 1 || subject >= open) return;
  const place = (word: number): number => (word < open ? word : word + close - open + 1);
  for (const token of main.tokens) token.head = place(token.head);
  for (const token of saying.tokens) {
    if (token.head < 0) Object.assign(token, { head: place(root), deprel: 'parataxis' });
    else Object.assign(token, { head: token.head + open + 1, deprel: token.deprel.replace(/^obj$/, 'nsubj') });
  }
  for (const comma of [open, close]) tokens[comma].head = verb;
  sentence.tokens = [
    ...main.tokens.slice(0, open),
    tokens[open],
    ...saying.tokens,
    tokens[close],
    ...main.tokens.slice(open),
  ];
}
