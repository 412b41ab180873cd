import type { Pos } from './format.js';

type Rule = readonly [ending: RegExp, replacement: string];

/** WordNet's rules of detachment, with the spelling conditions that keep "planes" from "plan". */
const RULES: Record<Pos, readonly Rule[]> = {
  n: [
    [/(?<=.[^s])s$/, ''],
    [/(?<=[sxzo]|[cs]h)es$/, ''],
    [/(?<=.)ies$/, 'y'],
    [/men$/, 'man'],
    [/sful$/, 'ful'],
  ],
  v: [
    [/(?<=.[^s])s$/, ''],
    [/(?<=[sxzo]|[cs]h)es$/, ''],
    [/(?<=.)ie[sd]$/, 'y'],
    [/(?<=..)(ed|ing)$/, 'e'],
    // A short stem would have doubled its last letter: "stared" is not from "star".
    [/(?<=..)(?<!^[^aeiou]*[aeiou][^aeiouwxy])(ed|ing)$/, ''],
    [/([^aeiou])\1(ed|ing)$/, '$1'],
  ],
  a: [
    [/(?<=..)(er|est)$/, 'e'],
    [/(?<=..)(?<!^[^aeiou]*[aeiou][^aeiouwxy])(er|est)$/, ''],
    [/(?<=..)(ier|iest)$/, 'y'],
  ],
  r: [[/(?<=...)(er|est)$/, '']],
};

/** Every rule needs one of these, and most words have none. */
const ENDINGS = /(?:s|men|ful|ed|ing|er|est)$/;

/** What a regularly inflected word may come from. The caller keeps those that the lexicon has. */
export function regularStems(word: string, pos: Pos): string[] {
  if (!ENDINGS.test(word)) return [];
  return RULES[pos]
    .filter(([ending]) => ending.test(word))
    .map(([ending, replacement]) => word.replace(ending, replacement));
}
