import type { Token } from '../sentence.js';
import type { Tree } from './tree.js';

/** "In no time" and "for no reason" deny nothing. */
const NEGATIVE_PHRASE =
  /^(?:(?:at|on|in|under) no (?:point|stage|moment|occasion|account|way|sense|case|instance|event|respect|manner|circumstances?|conditions?)|at no (?:time|price)|by no (?:means|measure|stretch))$/;
const BEFORE_ADJECTIVE = /^(?:far from|anything but|nowhere near)$/;

const wordsOf = (tokens: readonly Token[], first: number, last: number): string =>
  tokens
    .slice(first, last + 1)
    .map(({ form }) => form.toLowerCase())
    .join(' ');

export function negativePhraseStart(tokens: readonly Token[], last: number): number {
  if (last >= 2 && tokens[last - 1].lemma === 'no') {
    // "He is in no condition to drive" says what he is in.
    const isGoverning = tokens[last + 1]?.xpos === 'TO';
    return !isGoverning && NEGATIVE_PHRASE.test(wordsOf(tokens, last - 2, last)) ? last - 2 : -1;
  }
  // "Is far from cheap", but not "is far from cheap hotels".
  const isPredicated = tokens[last - 2]?.lemma === 'be' && tokens[last + 1]?.upos === 'ADJ';
  if (!isPredicated || /^(?:NOUN|PROPN|ADJ)$/.test(tokens[last + 2]?.upos)) return -1;
  return BEFORE_ADJECTIVE.test(wordsOf(tokens, last - 1, last)) ? last - 1 : -1;
}

/** The "yet" of "has yet to pay" and the "still" of "is still to come", for the infinitive. -1 for any other verb. */
export function pendingMark(tree: Tree, verb: number): number {
  const { tokens } = tree;
  const to = tree.children(verb, 'mark').find((word) => tokens[word].lemma === 'to') ?? 0;
  if (!/^(?:yet|still)$/.test(tokens[to - 1]?.lemma)) return -1;
  const before = tokens
    .slice(Math.max(0, to - 4), to - 1)
    .findLast(({ upos, lemma }) => upos !== 'ADV' && lemma !== 'as');
  return /^(?:have|be|remain)$/.test(before?.lemma ?? '') ? to - 1 : -1;
}
