// A denial in an unusual place misleads the parser: "it neither leaks nor rusts", "he is by no means a liar".
import type { ClauseTree } from '../clauses/grammar.js';
import type { Sentence } from '../sentence.js';
import type { Parser } from '../syntax/parser.js';
import { adopt, parseWithout } from './set-aside.js';

/** Parses "neither leaks nor rusts" as "leaks and rusts". */
export function freeNeither(sentence: Sentence, parser: Parser): void {
  const { grammar } = parser.conventions;
  const { tokens } = sentence;
  const neither = tokens.findIndex(({ lemma }) => lemma.toLowerCase() === grammar.neither);
  const nor = tokens.findIndex(({ lemma }, at) => at > neither && lemma === grammar.nor);
  if (neither < 1 || nor < 0 || !/^(?:NOUN|PROPN|PRON|ADV)$/.test(tokens[neither - 1].upos)) return;
  const verbs = [neither + 1, nor + 1];
  const plain = verbs.map((word): [number, string] => [word, grammar.plainVerb(tokens[word]?.form ?? '') ?? '']);
  for (const swaps of plain.every(([, verb]) => verb) ? [[], plain] : [[]]) {
    const mended = parseWithout(sentence, parser, [neither, neither + 1], new Map([[nor, grammar.and], ...swaps]));
    const hasSubject = mended.some(({ head, deprel }) => head === verbs[0] && deprel === 'nsubj');
    if (!hasSubject || verbs.some((word) => mended[word]?.upos !== 'VERB') || mended[verbs[1]].head !== verbs[0])
      continue;
    const { upos, xpos } = mended[nor];
    Object.assign(mended[neither], { upos, xpos, head: verbs[0], deprel: 'cc:preconj' });
    adopt(sentence, parser, mended);
    return;
  }
}

const isClauseHead = (tree: ClauseTree, word: number): boolean =>
  (tree.tokens[word].upos === 'VERB' && tree.tokens[word].deprel !== 'amod') || tree.child(word, 'cop') >= 0;

/** Hangs "by no means" on the predicate of its clause. */
export function freeNegativePhrase(sentence: Sentence, parser: Parser): void {
  const { grammar } = parser.conventions;
  const { tokens } = sentence;
  const last = tokens.findIndex((_, word) => grammar.negativePhraseStart(tokens, word) >= 0);
  if (last < 0 || last === tokens.length - 1) return;
  const first = grammar.negativePhraseStart(tokens, last);
  if (tokens[last].deprel.startsWith('obl') && isClauseHead(parser.treeOf(sentence), tokens[last].head)) return;
  const mended = parseWithout(sentence, parser, [first, last + 1]);
  const tree = parser.treeOf({ ...sentence, tokens: mended });
  let predicate = first > 0 && mended[last + 1].upos === 'PUNCT' ? first - 1 : last + 1;
  while (predicate >= 0 && !isClauseHead(tree, predicate)) predicate = mended[predicate].head;
  if (predicate < 0) return;
  const isIdiom = tokens[first].upos !== 'ADP';
  for (let word = first; word < last; word++)
    Object.assign(mended[word], { head: last, deprel: isIdiom ? 'advmod' : word === first ? 'case' : 'det' });
  Object.assign(mended[last], { head: predicate, deprel: isIdiom ? 'advmod' : 'obl' });
  adopt(sentence, parser, mended);
}
