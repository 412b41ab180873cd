// Labels and tags of an English tree that the words around them rule out.

import { loadLexicon } from '../../lexicon/lexicon.js';
import { ADVERBIAL_PARTICLES } from '../../lexicon/word-classes.js';
import { pendingMark } from '../clauses/english-denials.js';
import { sharesInstitution } from '../clauses/english-names.js';
import type { ClauseTree } from '../clauses/grammar.js';
import { pauseBefore } from '../clauses/tree.js';
import { auxiliaries, FINITE, hasSubject } from '../clauses/verb-group.js';
import { restoreArguments } from './english-arguments.js';

/** "The news that she won it" has a conjunction, and "the prize that she won" a pronoun. */
function labelClauseOfNoun(tree: ClauseTree, clause: number): void {
  const { tokens } = tree;
  const { head, xpos } = tokens[clause];
  if (tokens[head].upos !== 'NOUN' || !hasSubject(tree, clause) || tree.child(clause, 'mark') >= 0) return;
  const that = tokens[head + 1];
  if (that?.lemma === 'that' && that.head === clause && that.deprel.startsWith('obl')) that.deprel = 'mark';
  else if (FINITE.test(xpos)) tokens[clause].deprel = 'acl:relcl';
}

/** "The myth that camels store water" has a whole statement after it, and "the lie that he told" a relative clause. */
function isJudged(tree: ClauseTree, clause: number): boolean {
  const { tokens, grammar } = tree;
  const noun = tokens[clause].head;
  const judges = [grammar.falsehoods, grammar.truths, grammar.doubting].some((words) => words.has(tokens[noun].lemma));
  const has = (label: RegExp): boolean =>
    tree.dependents[clause].some((word) => word > noun + 1 && label.test(tokens[word].deprel));
  return judges && tokens[noun + 1].lemma === 'that' && has(/^nsubj/) && has(/^(?:obj|cop)$/);
}

function isInsertedSpeech(tree: ClauseTree, verb: number): boolean {
  const { tokens, grammar } = tree;
  const isSetOff = pauseBefore(tree, verb) === ',' && tokens[verb + 1]?.form === ',';
  const hasPronoun = tree.dependents[verb].some((word) => tokens[word].xpos.startsWith('W'));
  return isSetOff && !hasPronoun && grammar.speech.has(tokens[verb].lemma);
}

/** Makes "Administration" the head of "the Food and Drug Administration". */
function raiseInstitution(tree: ClauseTree, first: number): void {
  const { tokens } = tree;
  const body = tree.children(first, 'conj').at(-1) as number;
  const second = body - 1;
  if (tokens[second].head !== body) return;
  for (const word of tree.dependents[body]) if (word < second) tokens[word].head = second;
  for (const word of tree.dependents[first])
    if (word > body || (word < first && !/^(?:compound|amod)$/.test(tokens[word].deprel))) tokens[word].head = body;
  Object.assign(tokens[body], { head: tokens[first].head, deprel: tokens[first].deprel });
  Object.assign(tokens[first], { head: body, deprel: 'compound' });
  Object.assign(tokens[second], { head: first, deprel: 'conj' });
}

function relabel(tree: ClauseTree, word: number): void {
  const { tokens } = tree;
  const token = tokens[word];
  const { deprel, lemma } = token;
  const head = tokens[token.head];
  if (deprel === 'xcomp' && pendingMark(tree, word) >= 0) tokens[pendingMark(tree, word)].head = token.head;
  else if (deprel === 'acl:relcl' && isJudged(tree, word)) {
    token.deprel = 'acl';
    Object.assign(tokens[token.head + 1], { head: word, deprel: 'mark', upos: 'SCONJ', xpos: 'IN' });
  } else if (deprel === 'acl') labelClauseOfNoun(tree, word);
  // "It is a lie that he stole it."
  else if (
    lemma === 'that' &&
    deprel.startsWith('obl') &&
    head.deprel === 'csubj' &&
    tree.dependents[word].length === 0
  )
    Object.assign(token, { deprel: 'mark', upos: 'SCONJ', xpos: 'IN' });
  // In "the buyers, she added, are foreign" nobody adds buyers.
  else if (deprel === 'acl:relcl' && head.head >= 0 && isInsertedSpeech(tree, word))
    Object.assign(token, { head: head.head, deprel: 'parataxis' });
  // "Owls, for example, eat mice" gives no order.
  else if (deprel === 'vocative' && head.xpos === 'VBP' && word < token.head && !hasSubject(tree, token.head))
    token.deprel = 'nsubj';
  // "She washed, peeled and sliced them" has no passive.
  else if (deprel === 'conj' && token.xpos === 'VBN' && head.xpos === 'VBD' && head.upos === 'VERB') {
    if (auxiliaries(tree, word).length === 0 && tree.children(word, 'obl').length === 0) token.xpos = 'VBD';
  }
  // "It rained, so we left" tells a result, and "we hid so it would pass" a purpose.
  else if (deprel === 'mark' && lemma === 'so' && tokens[word - 1]?.form === ',') {
    if (!/^(?:that|as)$/.test(tokens[word + 1]?.lemma)) token.deprel = 'advmod';
  }
  // "Threw it away".
  else if (
    deprel === 'advmod' &&
    head.upos === 'VERB' &&
    ADVERBIAL_PARTICLES.has(lemma) &&
    tree.dependents[word].length === 0
  ) {
    const takesIt = tree.child(token.head, 'obj') >= 0 && tree.child(token.head, 'compound:prt') < 0;
    if (takesIt && word > token.head && loadLexicon().has(`${head.lemma} ${lemma}`, 'v')) token.deprel = 'compound:prt';
  }
}

export function relabelEnglish(tree: ClauseTree): void {
  tree.tokens.forEach(({ head }, word) => {
    if (head >= 0) relabel(tree, word);
  });
  const first = tree.tokens.findIndex((_, word) => sharesInstitution(tree, word));
  if (first >= 0 && !tree.isStale()) raiseInstitution(tree, first);
  restoreArguments(tree.tokens);
}
