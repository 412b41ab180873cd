// From sets of tokens to stretches of text.
import { isPunctuation, type Token } from '../language/sentence.js';
import type { Phrase } from './extraction.js';

/** Token indices in rising order. Punctuation is left out, since parsers attach it badly; `phraseOf` puts it back. */
export type Words = readonly number[];

const OPENING = /^[([{“‘„«`]+$/;
const CLOSING = /^[)\]}”’»]+$|^''$/;

/** Adds a word in its place. Lists are short and nearly in order, so this beats sorting. */
export function insert(words: number[], word: number): void {
  let at = words.length;
  while (at > 0 && words[at - 1] > word) at--;
  if (at > 0 && words[at - 1] === word) return;
  for (let place = words.length; place > at; place--) words[place] = words[place - 1];
  words[at] = word;
}

export function union(...lists: Words[]): Words {
  const words: number[] = [];
  for (const list of lists) for (const word of list) insert(words, word);
  return words;
}

/** The first and last token of each stretch of words that only punctuation parts. */
function runsOf(tokens: readonly Token[], words: Words): [number, number][] {
  const runs: [number, number][] = [];
  for (const word of words) {
    const run = runs.at(-1);
    let next = run ? run[1] + 1 : -1;
    while (run && next < word && isPunctuation(tokens[next])) next++;
    if (run && next === word) run[1] = word;
    else runs.push([word, word]);
  }
  return runs;
}

/** Takes in a bracket or quotation mark next to a run, if its partner is inside. */
function balance(tokens: readonly Token[], run: [number, number]): void {
  let open = 0;
  let straight = 0;
  for (let word = run[0] + 1; word < run[1]; word++) {
    const { upos, form } = tokens[word];
    if (upos !== 'PUNCT') continue;
    if (form === '"') straight++;
    else open += OPENING.test(form) ? 1 : CLOSING.test(form) ? -1 : 0;
  }
  const [before, after] = [tokens[run[0] - 1]?.form ?? '', tokens[run[1] + 1]?.form ?? ''];
  // German closes „ with “.
  if (open > 0 ? CLOSING.test(after) || after === '“' : straight % 2 === 1 && after === '"') run[1]++;
  else if (open < 0 ? OPENING.test(before) : straight % 2 === 1 && before === '"') run[0]--;
}

/** `text` is what the tokens' offsets index. */
export function phraseOf(tokens: readonly Token[], words: Words, text: string): Phrase {
  const phrase: Phrase = { text: '', spans: [] };
  for (const run of runsOf(tokens, words)) {
    balance(tokens, run);
    const [{ start }, { end }] = [tokens[run[0]], tokens[run[1]]];
    phrase.text += (phrase.text && ' ') + text.slice(start, end);
    phrase.spans.push([start, end]);
  }
  return phrase;
}

/** The same words in plain spelling, and without the marks of notes. */
export function plainText(tokens: readonly Token[], words: Words, text: string): string {
  let plain = '';
  for (const run of runsOf(tokens, words)) {
    balance(tokens, run);
    for (let word = run[0]; word <= run[1]; word++) {
      const gap = word === run[0] ? ' ' : text.slice(tokens[word - 1].end, tokens[word].start);
      const isSpaced = /\s$/.test(gap) || (gap !== '' && !isPunctuation(tokens[word]));
      plain += (plain && isSpaced ? ' ' : '') + tokens[word].form;
    }
  }
  return plain;
}
