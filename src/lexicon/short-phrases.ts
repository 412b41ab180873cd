/** Reads the few words that name one end of a fact, as in a row of another KB or a line of corrections. */
import { wordSet } from '../core/collections.js';
import type { StateForm } from '../core/term.js';
import { type ActivityParts, activityName, DETERMINERS, isComplete, readActivityPhrase } from './activity-phrase.js';
import type { Lexicon } from './lexicon.js';
import { headOf, isNameable, namesOfNoun, VAGUE_NOUNS } from './noun-phrase.js';
import { type Amount, amountsIn } from './quantities.js';

export interface StateWords extends Pick<StateForm, 'aspect' | 'preposition' | 'negated'> {
  /** Empty for whoever does the activity. */
  holder: string;
  value: string;
}

const BEING = wordSet('be is are being become becomes becoming feel feels feeling get gets getting stay look');
const HAVING = wordSet('have has having own possess');
/** Words that a phrase may have beside those of its name. */
const PADDING = new Set([...DETERMINERS, ...wordSet("to you personx personx's they he she one")]);

export const phraseWords = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}_]+(?:['-][\p{L}\p{N}]+)*/gu) ?? []).filter(
    (word, at) => !PADDING.has(word) || (word === 'to' && at > 0),
  );

export function readThing(lexicon: Lexicon, words: readonly string[]): string | undefined {
  const letters = (name: string): number => name.replaceAll(' ', '').length;
  const names = namesOfNoun(lexicon, words);
  // A "red car" is not every car, so the name must take in all the words.
  const name = names.find(
    (item) => item.split(' ').length === words.length || letters(item) >= letters(words.join('')) - 2,
  );
  const isUnknown =
    words.length === 1 && (['n', 'v', 'a', 'r'] as const).every((pos) => lexicon.baseForms(words[0], pos).length === 0);
  const word = name ?? (isUnknown ? words[0] : '');
  return isNameable(lexicon, word) && !VAGUE_NOUNS.has(word) ? word : undefined;
}

export function readActivity(lexicon: Lexicon, words: readonly string[]): ActivityParts | undefined {
  const [first] = words;
  const isNoun =
    words.length === 1 && !first.endsWith('ing') && lexicon.frequency(first, 'n') > lexicon.frequency(first, 'v');
  if (isNoun || words.some((word) => /^(persony|___|not|n't)/.test(word))) return undefined;
  const parts = readActivityPhrase(lexicon, words.join(' ')).find(
    (reading) => activityName(reading).split(' ').length === words.length && isComplete(lexicon, reading),
  );
  return parts && (parts.object === '' || lexicon.has(headOf(parts.object), 'n')) ? parts : undefined;
}

export function readAdjective(lexicon: Lexicon, words: readonly string[]): string | undefined {
  const [word] = words.filter((item) => !/^(very|usually|often|generally)$/.test(item));
  return words.length <= 2 && word === words.at(-1) && lexicon.has(word, 'a') ? word : undefined;
}

/** "Be tired", "tired", "have money", "dish is clean". */
export function readState(lexicon: Lexicon, words: readonly string[]): StateWords | undefined {
  const link = words.findIndex((word) => BEING.has(word) || HAVING.has(word));
  const [before, rest] = [words.slice(0, link).filter((word) => word !== 'to'), words.slice(link + 1)];
  const holder = link > 0 ? readThing(lexicon, before) : '';
  if (rest.length === 0 || holder === undefined) return undefined;
  const isHad = HAVING.has(words[link]);
  const isAdjective =
    link >= 0 || lexicon.frequency(rest[0], 'a') > lexicon.frequency(rest[0], 'n') + lexicon.frequency(rest[0], 'v');
  const value = isHad ? readThing(lexicon, rest) : isAdjective ? readAdjective(lexicon, rest) : undefined;
  if (value === undefined) return undefined;
  return { aspect: isHad ? 'possession' : 'property', holder, preposition: '', value, negated: false };
}

/** "10 to 30 minutes", "half an hour", "1.5kg". */
export function readAmounts(text: string): Amount[] {
  const words = text.toLowerCase().match(/\d+(?:[.,]\d+)*|[\p{L}/]+|[-–]/gu) ?? [];
  return amountsIn(words.map((form) => ({ form, lemma: form.replace(/^feet$/, 'foot').replace(/(?<=ch)es$|s$/, '') })));
}
