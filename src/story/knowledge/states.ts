// States are named by adjectives, and verbs of change by the adjective that they leave true.
import { readRows } from '../../core/rows.js';
import { perLexicon } from '../../lexicon/categories.js';
import { IRREGULAR_FORMS_PATH } from '../../lexicon/format.js';
import type { Lexicon, Pointer } from '../../lexicon/lexicon.js';
import { type Entity, inState, isActor, type Literal } from './world.js';

/** To be one is exactly not to be the other. */
export const COMPLEMENTS = new Map([
  ['open', 'closed'],
  ['locked', 'unlocked'],
  ['on', 'off'],
  ['asleep', 'awake'],
  ['dead', 'alive'],
]);
const DENIED = new Map([...COMPLEMENTS].map(([state, complement]) => [complement, state]));
const SYNONYMS = new Map([
  ['shut', 'closed'],
  ['lit', 'on'],
  ['unlit', 'off'],
  ['sleeping', 'asleep'],
  ['seated', 'sitting'],
  ['filled', 'full'],
]);
const MOSTLY_NOUN = 4;
const COMMON_SENSES = 5;
export const POSTURES = ['sitting', 'standing', 'lying'];
const EXCLUSIVE = [POSTURES, ['open', 'locked']];

/** "Shut" is not open. */
export function plainState(adjective: string, positive: boolean): { state: string; positive: boolean } {
  const word = SYNONYMS.get(adjective) ?? adjective;
  return { state: DENIED.get(word) ?? word, positive: positive !== DENIED.has(word) };
}

export function stateNamed(thing: Entity, adjective: string, holds = true): Literal {
  // A candle that is out is not lit, but a person who is out is elsewhere.
  const { state, positive } = plainState(adjective === 'out' && !isActor(thing) ? 'off' : adjective, holds);
  return inState(thing, state, positive);
}

const irregularsOf = perLexicon((lexicon) => {
  const rows = readRows(IRREGULAR_FORMS_PATH).filter(
    ([pos, form]) => pos === 'v' && !form.endsWith('ing') && lexicon.has(form, 'a'),
  );
  // "Broken" is the participle, and "broke" is not.
  return new Map(rows.sort((a, b) => a[1].length - b[1].length).map(([, form, verb]) => [verb, form]));
});

/** "Clean" for the verb "clean", and "broken" for "break". */
export function resultOf(lexicon: Lexicon, verb: string): string {
  // What is ironed is not iron.
  if (lexicon.has(verb, 'a') && lexicon.frequency(verb, 'a') * MOSTLY_NOUN >= lexicon.frequency(verb, 'n')) return verb;
  return (
    irregularsOf(lexicon).get(verb) ??
    `${verb
      .replace(/^([^aeiou]*[aeiou])([^aeiouwxy])$/, '$1$2$2')
      .replace(/e$/, '')
      .replace(/(?<=[^aeiou])y$/, 'i')}ed`
  );
}

/** Whether a participle names a state, as in "the door was locked", rather than an event, as in "it was opened". */
export function namesState(lexicon: Lexicon, verb: string, participle: string): boolean {
  const word = SYNONYMS.get(participle) ?? participle;
  return (
    DENIED.has(word) ||
    COMPLEMENTS.has(word) ||
    word !== participle ||
    (word === resultOf(lexicon, verb) && lexicon.has(word, 'a'))
  );
}

function isRelated(lexicon: Lexicon, senses: readonly number[], pointer: Pointer, others: readonly number[]): boolean {
  return senses.some((sense) => lexicon.related(sense, pointer).some((each) => others.includes(each)));
}

/** Whether nothing can be in both states: the core's postures, WordNet's antonyms, and the results of opposite verbs. */
export function excludes(lexicon: Lexicon, state: string, other: string): boolean {
  if (state === other) return false;
  if (EXCLUSIVE.some((states) => states.includes(state) && states.includes(other))) return true;
  const verbs = (word: string): number[] => lexicon.baseForms(word, 'v').flatMap((verb) => lexicon.senses(verb, 'v'));
  return (
    isRelated(lexicon, lexicon.senses(state, 'a'), 'antonym', lexicon.senses(other, 'a')) ||
    isRelated(lexicon, verbs(state), 'antonym', verbs(other))
  );
}

/** Whether a participle is a shade or a kind of a plainer state: what is washed is clean, and what is shattered is broken. */
export function suggests(lexicon: Lexicon, state: string, other: string): boolean {
  if (state === other || !state.endsWith('ed')) return false;
  const verbs = (word: string): readonly number[] =>
    lexicon
      .baseForms(word, 'v')
      .flatMap((verb) => (verb === word ? [] : lexicon.senses(verb, 'v').slice(0, COMMON_SENSES)));
  return (
    isRelated(lexicon, lexicon.senses(state, 'a'), 'similar', lexicon.senses(other, 'a').slice(0, 1)) ||
    isRelated(lexicon, verbs(state), 'hypernym', verbs(other))
  );
}
