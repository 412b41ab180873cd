// Mends the parser's errors that cost a sentence its clauses. A tree that was given is never mended.

import type { ClauseTree } from '../clauses/grammar.js';
import { pauseBefore } from '../clauses/tree.js';
import { auxiliaries, FINITE, hasSubject } from '../clauses/verb-group.js';
import type { Sentence } from '../sentence.js';
import { rootOf } from '../sentence.js';
import type { Parser } from '../syntax/parser.js';
import { freeNegativePhrase, freeNeither } from './denials.js';
import { findMainVerb } from './garden-path.js';
import { freeInsertedSpeech } from './inserted-speech.js';
import { findConjoinedVerb, findMisreadVerb } from './misread-verbs.js';

/** A longer sentence is not parsed again. */
const LONGEST = 40;

/** A sentence with a full stop, whose tree is no statement: a noun phrase, or one with a verb tacked on. */
function lacksVerb(sentence: Sentence): boolean {
  const { tokens } = sentence;
  const root = rootOf(sentence);
  const has = (label: RegExp): boolean => tokens.some(({ head, deprel }) => head === root && label.test(deprel));
  if (tokens[tokens.length - 1].form !== '.') return false;
  if (tokens[root].upos !== 'VERB')
    return (/^(?:NOUN|PROPN)$/.test(tokens[root].upos) || has(/^obj$/)) && !has(/^(?:cop|aux)/);
  if (has(/^compound$/)) return true;
  return root === tokens.length - 2 && tokens.some(({ xpos, deprel }) => xpos === 'NNS' && deprel === 'compound');
}

/** In "had it rained, we would have stayed" the clause that opens with its verb is the condition, and not the main one. */
function demoteCondition(tree: ClauseTree, root: number): void {
  const { tokens, grammar } = tree;
  const [first = root] = auxiliaries(tree, root);
  if (first > 0 || !FINITE.test(tree.tag(0)) || !grammar.invertedConditions.test(tokens[0].form.toLowerCase())) return;
  const main = tree.dependents[root].find(
    (word) =>
      /^(?:conj|parataxis|ccomp|advcl)$/.test(tokens[word].deprel) &&
      hasSubject(tree, word) &&
      !tree.dependents[word].some((inner) => /^(?:cc|mark)$/.test(tokens[inner].deprel)),
  );
  if (main === undefined || !hasSubject(tree, root) || tokens[tokens.length - 1].form.includes('?')) return;
  for (const word of tree.dependents[root]) if (word > main) tokens[word].head = main;
  Object.assign(tokens[main], { head: -1, deprel: 'root' });
  Object.assign(tokens[root], { head: main, deprel: 'advcl' });
}

/** A list ends in "and", so in "basil, a herb, needs sun" there is none. */
function labelApposition(tree: ClauseTree, word: number): void {
  const { tokens } = tree;
  const { head, upos } = tokens[word];
  const isNoun = upos === 'NOUN' && /^(?:NOUN|PROPN)$/.test(tokens[head].upos) && tree.child(word, 'det') >= 0;
  if (!isNoun || tree.children(head, 'conj').length > 1 || pauseBefore(tree, word) !== ',') return;
  if (!tree.dependents[word].some((inner) => /^(?:cc|conj|case|cop|nsubj)/.test(tokens[inner].deprel)))
    tokens[word].deprel = 'appos';
}

/** A verb has one subject, so "Tim" and "Cook" side by side are one name, as "Fig." and "3" are. */
function joinSubjects(tree: ClauseTree, word: number): void {
  const [before, token] = [tree.tokens[word - 1], tree.tokens[word]];
  if (!before || !(token.upos === 'NUM' || (token.upos === 'PROPN' && before.upos === 'PROPN'))) return;
  const first = before.deprel === 'flat' ? before.head : word - 1;
  if (tree.tokens[first].deprel === 'nsubj' && tree.tokens[first].head === token.head)
    Object.assign(token, { head: first, deprel: 'flat' });
}

/** "Rather than fix it" and "statt es zu flicken" open a clause of their own. */
function markAlternative(tree: ClauseTree, word: number): void {
  const { tokens, grammar } = tree;
  const { head } = tokens[word];
  const hasFixed = tree.child(word, 'fixed') >= 0;
  const verb = hasFixed ? word + 2 : head;
  if (tokens[verb]?.upos !== 'VERB' || tokens[verb].head < 0 || tokens[verb].head === word) return;
  if (!hasFixed && !(tree.child(verb, 'mark') === verb - 1 && tokens[verb - 1].lemma === grammar.to && word < verb - 2))
    return;
  Object.assign(tokens[word], { head: verb, deprel: 'mark' });
  if (tokens[verb].deprel === 'xcomp') tokens[verb].deprel = 'advcl';
}

export function mend(sentence: Sentence, parser: Parser): void {
  parser.conventions.reparse?.(sentence, parser);
  freeNeither(sentence, parser);
  freeNegativePhrase(sentence, parser);
  if (sentence.tokens.length <= LONGEST) {
    if (lacksVerb(sentence)) findMainVerb(sentence, parser);
    if (lacksVerb(sentence)) findMisreadVerb(sentence, parser);
    findConjoinedVerb(sentence, parser);
    freeInsertedSpeech(sentence, parser);
  }
  const tree = parser.treeOf(sentence);
  const { tokens } = tree;
  tokens.forEach(({ head, deprel }, word) => {
    // A "not" that hangs on an auxiliary would be lost to its clause.
    if (deprel === 'advmod' && /^(?:aux|cop)/.test(tokens[head].deprel)) tokens[word].head = tokens[head].head;
    if (deprel === 'nsubj') joinSubjects(tree, word);
    if (deprel === 'advmod' && tree.grammar.rather.has(tokens[word].lemma)) markAlternative(tree, word);
    if (deprel === 'conj') labelApposition(tree, word);
  });
  parser.conventions.relabel?.(parser.treeOf(sentence));
  demoteCondition(parser.treeOf(sentence), rootOf(sentence));
}
