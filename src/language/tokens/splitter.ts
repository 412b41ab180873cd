import { mix, type Ranker } from '../../learn/ranker.js';
import { MAX_WORDS } from '../../learn/tree-network.js';
import { hashText } from '../../lexicon/strings.js';
import type { Token } from '../sentence.js';
import { normalize, shapeOf } from './spelling.js';
import { either, TITLES } from './tokenizer.js';

const CLOSING = /[.!?…"”’')\]:;*=_-]$/;
const CLOSING_QUOTE = /^["”’']$/;
const SAID = /^(said|says|asked|asks|cried|shouted|replied|exclaimed|called|yelled|whispered)$/;
/** With a capital, these open a sentence even after an abbreviation: "It weighs 5 lb. The box is red." */
const OPENERS = /^(The|Then|This|These|There|It|He|She|They|We|You|But|When|If)$/;
const ABBREVIATED = /^(?!vs|cf|viz|e\.g|i\.e)[\p{L}.]+\.$/iu;
const TITLE = new RegExp(`^${either(`${TITLES} Fig Eq Art Vol No`)}\\.$`);
const CAPITALIZED = /^\p{Lu}/u;
/** How many tokens after its opening bracket a full stop is taken for that of an abbreviation, and before its closing one. */
const ABBREVIATION_REACH = 4;
const BRACKET_REACH = 20;
/** Where to cut a sentence that is too long, best first. */
const PAUSES = [/^[.!?]/, /^[;:]/, /^(--|—|,)/];

/** `"Stop!" she cried` and `"Who?" Tom asked` are one sentence each. */
function followsSpeech(tokens: readonly Token[], at: number): boolean {
  if (!CLOSING_QUOTE.test(tokens[at - 1].form) || !/^[!?]/.test(tokens[at - 2]?.form ?? '')) return false;
  return /^\p{Ll}/u.test(tokens[at].form) || SAID.test(tokens[at + 1]?.form ?? '');
}

/** Whether a sentence could start at this token: after a space, and after punctuation or with a capital. */
export function mayStart(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  return (
    before.end < tokens[at].start &&
    !followsSpeech(tokens, at) &&
    (CLOSING.test(before.form) || (before.form !== ',' && CAPITALIZED.test(tokens[at].form)))
  );
}

/** "It broke.We left." has two sentences, but "System.Console" and "list.Add(x)" are names in programs. */
export function lacksSpace(tokens: readonly Token[], at: number): boolean {
  const [word, stop, next, after] = [tokens[at - 2], tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!/^(?:\.|[!?]+)$/.test(stop.form) || stop.end < next.start || word?.end !== stop.start || !after) return false;
  if (
    !/^(?:\p{Lu}\p{Ll}+|[AI])$/u.test(next.form) ||
    (after.start === next.end && !/^(?:[,'’]|n['’]t)/.test(after.form))
  )
    return false;
  const isAfterName = /^(?:I|A|My|Our|His|Her|Now)$/.test(next.form) && /\p{Ll}$/u.test(word.form);
  return OPENERS.test(next.form) || isAfterName || /^(?:\p{Ll}{2,}|[)%])$/u.test(word.form);
}

/** Describes the gap before token `at`, in a sentence that began at `start`. */
export function gapFeatures(tokens: readonly Token[], start: number, at: number): number[] {
  const form = (offset: number): string => (at + offset < start ? '' : (tokens[at + offset]?.form ?? ''));
  const [w2, w1, next, after] = [-2, -1, 0, 1].map((offset) => hashText(normalize(form(offset))));
  const [s2, s1, shape, shapeAfter] = [-2, -1, 0, 1].map((offset) => hashText(shapeOf(form(offset))));
  const behind = Math.min(at - start, 6);
  const ahead = Math.min(tokens.length - at, 5);
  const gap = mix(CLOSING.test(form(-1)) ? w1 : s1, shape);
  const opening = mix(hashText(normalize(tokens[start].form)), behind);
  const values = [
    0,
    w1,
    next,
    gap,
    mix(w1, shape),
    mix(gap, next),
    mix(w1, next),
    mix(gap, w2),
    mix(gap, s2),
    mix(mix(gap, s2), shapeAfter),
    mix(gap, after),
    mix(mix(next, after), shape),
    mix(w2, w1),
    mix(gap, behind),
    mix(gap, ahead),
    mix(mix(gap, s2), behind),
    mix(gap, Math.min(form(-2).length, 4)),
    mix(next, shape),
    mix(opening, s1),
    mix(mix(shapeAfter, next), s1),
  ];
  return values.map((value, template) => mix(template, value));
}

/** Whether a new sentence starts at token `at`, if the last one began at `start`. */
export type SentenceStart = (tokens: readonly Token[], start: number, at: number) => boolean;

export function englishSentenceStart(model: Ranker): SentenceStart {
  return (tokens, start, at) => {
    const [before, { form }] = [tokens[at - 1].form, tokens[at]];
    if (!mayStart(tokens, at)) return lacksSpace(tokens, at);
    if (ABBREVIATED.test(before)) {
      if (OPENERS.test(form)) return true;
      if (TITLE.test(before) || (!CAPITALIZED.test(form) && before !== 'etc.')) return false;
    }
    return model.score(gapFeatures(tokens, start, at)) > 0;
  };
}

/** Cuts the tokens from `start` to `end` into pieces that the parser can take, and returns the end of each. */
export function pieceEnds(tokens: readonly Token[], start: number, end: number): number[] {
  const ends: number[] = [];
  let from = start;
  while (end - from > MAX_WORDS) {
    const least = from + MAX_WORDS / 4;
    const window = tokens.slice(least, from + MAX_WORDS);
    const pause = PAUSES.map((pattern) => window.findLastIndex(({ form }) => pattern.test(form))).find((at) => at >= 0);
    from = pause === undefined ? from + MAX_WORDS / 2 : least + pause + 1;
    ends.push(from);
  }
  return [...ends, end];
}

/** An unknown abbreviation ends no sentence just after a bracket opens: "a crane (max. 30 m) lifts it". */
function isInBrackets(tokens: readonly Token[], start: number, at: number): boolean {
  const isBracket = ({ form }: Token): boolean => form === '(' || form === ')';
  return (
    tokens.slice(Math.max(start, at - ABBREVIATION_REACH), at).findLast(isBracket)?.form === '(' &&
    tokens.slice(at, at + BRACKET_REACH).find(isBracket)?.form === ')'
  );
}

/** Splits the tokens of a block into sentences, none longer than the parser can take. */
export function splitSentences(tokens: readonly Token[], startsSentence: SentenceStart): Token[][] {
  const sentences: Token[][] = [];
  let start = 0;
  for (let at = 1; at <= tokens.length; at++) {
    if (at < tokens.length && (!startsSentence(tokens, start, at) || isInBrackets(tokens, start, at))) continue;
    for (const end of pieceEnds(tokens, start, at)) {
      sentences.push(tokens.slice(start, end));
      start = end;
    }
  }
  return sentences;
}
