// Reads short phrases that name activities, such as titles and queries. They are too short to need the parser.

import { wordSet } from '../core/collections.js';
import type { Lexicon } from './lexicon.js';
import { MEASURES, PARTICLES } from './word-classes.js';

/** The parts of an activity's name, as lemmas. Those that it lacks are empty. */
export interface ActivityParts {
  verb: string;
  /** A particle, a preposition, or both: "off", "to", "back in". */
  link: string;
  object: string;
}

export function activityName({ verb, link, object }: ActivityParts): string {
  return `${verb}${link && ' '}${link}${object && ' '}${object}`;
}

export { MEASURES, PARTICLES };

const PREPOSITIONS = wordSet(
  'to into onto at for from with of by about across under inside outside behind toward towards without against past near upon',
);
const CLAUSE_BREAKS = wordSet('and or then until till while when if so that as before after because');
const SKIPPED = wordSet(
  "a an the some any my your his her its our their one's someone's this these those each every all another it them i you we they he she me him us",
);
const LEADING = /^(?:how to|how do (?:i|you)|to|(?:i|you|we|they|he|she)(?: am| are| is| was| were)?|then|be) /;
/** "Start typing" is typing. */
const ASPECT = /^(?:start|begin|began|finish|continue|keep|try|tried)(?:s|ed|ing|ning)? (?:to |(?=\w+ing\b))/;

/** The inverse of `activityName`. */
export function splitActivityName(name: string): ActivityParts {
  const [verb, ...rest] = name.split(' ');
  const links = rest.findIndex((word) => !PARTICLES.has(word) && !PREPOSITIONS.has(word));
  return {
    verb,
    link: rest.slice(0, links < 0 ? rest.length : links).join(' '),
    object: links < 0 ? '' : rest.slice(links).join(' '),
  };
}

/**
 * The name under which a noun stands in an activity. A grocery store is a store, so the two share their
 * evidence; ice cream is no cream.
 */
export function objectName(lexicon: Lexicon, entry: string): string {
  const head = entry.slice(entry.lastIndexOf(' ') + 1);
  if (head === entry) return entry;
  const senses = lexicon.senses(head, 'n');
  // WordNet often files the two side by side.
  const kinds = [...senses, ...senses.slice(0, 1).flatMap((sense) => [...lexicon.related(sense, 'hypernym')])];
  return lexicon.senses(entry, 'n').some((sense) => kinds.some((kind) => lexicon.isA(sense, kind))) ? head : entry;
}

/** The names that the head of a noun phrase may have, likeliest first. */
function headNames(lexicon: Lexicon, phrase: readonly string[]): string[] {
  for (let end = phrase.length; end > 0; end--) {
    const word = phrase[end - 1];
    // "Close the door tightly", "keep the soup warm".
    const trailing =
      end > 1 &&
      Math.max(lexicon.frequency(word, 'r'), lexicon.frequency(word, 'a')) > 2 * lexicon.frequency(word, 'n');
    const compounds =
      end > 1 ? [' ', ''].flatMap((gap) => lexicon.baseForms(phrase.slice(end - 2, end).join(gap), 'n')) : [];
    // Text says "dishes" and "glasses" alike, but only the second is a lemma of its own, so both forms are tried.
    const names = [
      ...compounds.map((entry) => objectName(lexicon, entry)),
      ...(trailing ? [] : lexicon.baseForms(word, 'n')),
    ];
    if (names.length > 0) return [...new Set(names)];
  }
  return [];
}

/** Splits what follows the verb into runs of linking words and the noun phrase after each. */
function phrasesOf(rest: readonly string[]): { links: string[]; nouns: string[] }[] {
  const phrases = [{ links: [] as string[], nouns: [] as string[] }];
  let determined = false;
  for (const word of rest) {
    let last = phrases[phrases.length - 1];
    if (CLAUSE_BREAKS.has(word) && (last.nouns.length > 0 || phrases.length > 1)) break;
    // After a determiner, "back" is a noun.
    if (!determined && (PARTICLES.has(word) || PREPOSITIONS.has(word))) {
      if (last.nouns.length > 0) {
        last = { links: [], nouns: [] };
        phrases.push(last);
      }
      last.links.push(word);
    } else if (!SKIPPED.has(word)) last.nouns.push(word);
    determined = SKIPPED.has(word) && !/^(it|them|me|him|her|us|you|all|this)$/.test(word);
  }
  return phrases;
}

/** "Mountain climbing" has its object first. */
function readGerund(lexicon: Lexicon, phrase: readonly string[]): ActivityParts[] {
  const [noun, gerund] = phrase;
  if (phrase.length !== 2 || !gerund.endsWith('ing')) return [];
  const verbs = lexicon.baseForms(gerund, 'v').filter((verb) => verb !== gerund);
  return verbs.flatMap((verb) => lexicon.baseForms(noun, 'n').map((object) => ({ verb, link: '', object })));
}

/**
 * The activities that a phrase in lower case may name, likeliest first: "turned the lights off" gives "turn off light".
 * Empty if it has no verb in place, or has an object that WordNet lacks.
 */
export function readActivityPhrase(lexicon: Lexicon, phrase: string): ActivityParts[] {
  const all =
    phrase
      .replace(LEADING, '')
      .replace(ASPECT, '')
      .match(/[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu) ?? [];
  const [first = '', ...rest] = /ly$/.test(all[0] ?? '') && !lexicon.has(all[0] ?? '', 'v') ? all.slice(1) : all;
  // In "wash and dry the dishes" the object is the first verb's too.
  const [near, ...far] = phrasesOf(rest.length > 2 && CLAUSE_BREAKS.has(rest[0]) ? rest.slice(2) : rest);
  const last = far.at(-1);
  const particle = near.links.length === 0 && last?.nouns.length === 0 ? last.links.join(' ') : '';
  const content = far[0]?.links.join() === 'of' ? headNames(lexicon, far[0].nouns) : [];
  const gerund = near.nouns.at(-1)?.endsWith('ing') ? near.nouns.slice(-1) : [];
  const heads = headNames(lexicon, near.nouns);
  const nouns = heads.some((head) => MEASURES.has(head)) ? [...content, ...heads] : [...heads, ...content];
  const objects = near.nouns.length === 0 ? [''] : [...new Set([...nouns, ...gerund])];
  // "Sit down on a chair" is also "sit on chair".
  const links = new Set([particle || near.links.join(' '), ...(near.links.length > 1 ? near.links.slice(-1) : [])]);
  const readings = lexicon
    .baseForms(first, 'v')
    .flatMap((verb) => [...links].flatMap((link) => objects.map((object) => ({ verb, link, object }))));
  return [...readings, ...readGerund(lexicon, all)];
}
