/** Reads short phrases that name things, such as titles, queries and the rows of other KBs. */
import { wordSet } from '../core/collections.js';
import { categoriesOf, maskOf } from './categories.js';
import type { Lexicon } from './lexicon.js';
import { classOfCoinage, isEveryday, usualSenses } from './usual-senses.js';

/** Nouns that name no kind of thing. */
export const VAGUE_NOUNS = wordSet(
  'thing things stuff something anything everything nothing someone somebody anyone everyone one other rest way place ' +
    'part parts lot bit kind sort type number deal matter fact term example side end front middle center centre ' +
    'distance position background foreground half third couple variety series time while moment minute second hour ' +
    'year month week instant period length rate percent inch degree piece batch top bottom inside outside area object ' +
    'item whole size height reach amount plenty pair few little version spot point left right use',
);
/** Without a determiner these are parts of idioms: "make sense", "catch sight", "in case". */
export const IDIOM_NOUNS = wordSet(
  'case sense advantage effect form order course hold sight care charge turn hurry mind chance reason set view level',
);

const PLAIN_WORD = /^\p{Ll}[\p{Ll}'-]+\p{Ll}$/u;
const NUMERAL = /^[ivxlc]+$/;
/** These only say where a thing is, whose it is or what it is made of: a kitchen drawer is a drawer. */
const MERE_MODIFIERS = maskOf('structure', 'landscape', 'location', 'material', 'person', 'time');

/** Whether a word can stand in a term's name: no number, letter or code. */
export function isNameable(lexicon: Lexicon, word: string): boolean {
  if (NUMERAL.test(word)) return false;
  return word.length > 1 && (lexicon.has(word, 'n') || word.split(' ').every((part) => PLAIN_WORD.test(part)));
}

/** Whether a noun and its modifier name a thing of their own, such as a dough scraper. */
export function isCompound(lexicon: Lexicon, modifier: string, head: string): boolean {
  if (classOfCoinage(lexicon, `${modifier} ${head}`) !== undefined) return true;
  if (!PLAIN_WORD.test(modifier) || VAGUE_NOUNS.has(modifier) || head.includes(' ')) return false;
  const [sense] = usualSenses(lexicon, modifier);
  if (!sense) return modifier.endsWith('ing') && lexicon.baseForms(modifier, 'v').length > 0;
  return (
    lexicon.frequency(modifier, 'a') <= Math.max(3, lexicon.frequency(modifier, 'n') / 8) &&
    !categoriesOf(lexicon).any(sense.synset, MERE_MODIFIERS)
  );
}

/** A word that WordNet lacks, and what it may be the plural of. */
export const singularsOf = (form: string): string[] => [
  ...new Set([form, form.replace(/(?<!s)s$/, ''), form.replace(/ies$/, 'y').replace(/(?<=[sxh])es$/, '')]),
];

/** "Glasses", "woods" and "stamina" only look like plurals, unlike "hands". */
export function isOwnWord(lexicon: Lexicon, word: string): boolean {
  const isCommonNoun = lexicon.senses(word, 'n').some((synset) => !lexicon.isCapitalized(word, synset));
  const isCommonest =
    lexicon.baseForms(word, 'n')[0] === word && (!word.endsWith('s') || lexicon.frequency(word, 'n') > 0);
  return isEveryday(lexicon, word) || (isCommonNoun && (isCommonest || word.endsWith('a')));
}

/** The lemmas of a noun. "Glasses" and "jeans" are things of their own, but text says "dishes" of a dish. */
export function nounForms(lexicon: Lexicon, form: string): string[] {
  const lemmas = lexicon.baseForms(form, 'n');
  const coined = singularsOf(form).filter((word) => classOfCoinage(lexicon, word) !== undefined);
  return [...new Set([...coined, ...lemmas])];
}

/** The names that a noun phrase without its determiner may have, fullest first: "fresh dough scrapers". */
export function namesOfNoun(lexicon: Lexicon, words: readonly string[]): string[] {
  const heads = nounForms(lexicon, words.at(-1) ?? '');
  const listed = [3, 2]
    .filter((length) => words.length >= length)
    .flatMap((length) => [' ', ''].flatMap((gap) => nounForms(lexicon, words.slice(-length).join(gap))));
  // The "cream" of "ice cream cone" belongs to the ice.
  const modifier = words.length > 2 && lexicon.has(words.slice(-3, -1).join(' '), 'n') ? undefined : words.at(-2);
  const coined = modifier && listed.length === 0 ? heads.filter((head) => isCompound(lexicon, modifier, head)) : [];
  return [...new Set([...listed, ...coined.map((head) => `${modifier} ${head}`), ...heads])];
}

/** The last word of a compound, which says what kind of thing it is. */
export const headOf = (name: string): string => name.slice(name.lastIndexOf(' ') + 1);
