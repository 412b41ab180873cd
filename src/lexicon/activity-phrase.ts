// Reads short phrases that name activities, such as titles and queries. They are too short to need the parser.
import { wordSet } from '../core/collections.js';
import { categoriesOf, maskOf } from './categories.js';
import type { Lexicon } from './lexicon.js';
import { headOf, isNameable, namesOfNoun, VAGUE_NOUNS } from './noun-phrase.js';
import { usualSenses } from './usual-senses.js';
import { PARTICLES, PORTIONS } from './word-classes.js';

/** The parts of an activity's name, as lemmas. Those that it lacks are empty. */
export interface ActivityParts {
  verb: string;
  /** A particle, a preposition, or both: "off", "to", "back in". */
  link: string;
  object: string;
  /** With `oblique`, the object's destination, source or recipient: "into glass". */
  preposition?: string;
  /** Without a preposition, it is an adjective: "keep food cold". */
  oblique?: string;
}

export function activityName({ verb, link, object, preposition, oblique }: ActivityParts): string {
  return [verb, link, object, preposition, oblique].filter(Boolean).join(' ');
}

/** "Keep chain from squeaking". */
export const isPrevented = ({ verb, preposition, oblique }: ActivityParts): boolean =>
  preposition === 'from' && PREVENTING_VERBS.has(verb) && oblique?.endsWith('ing') === true;

/** "Pour wine" for "pour wine into glass". */
export const withoutOblique = ({ verb, link, object }: ActivityParts): ActivityParts => ({ verb, link, object });

const PREPOSITIONS = wordSet(
  'to into onto at for from with of by about across under inside outside behind toward towards without against past near upon during as after',
);
export const PREVENTING_VERBS = wordSet('keep stop prevent protect save');
/** These lead to a destination, a source or a recipient, whatever the verb. */
export const DIRECTIONS = new Set(['to', 'into', 'onto', 'from', 'off', 'out of', 'off of']);
/** After these verbs, so do "in" and "on". */
export const PLACING_VERBS = wordSet(
  'put place set lay hang pour drop stick insert spread throw toss load slide tuck rest stack squirt squeeze sprinkle dip pack leave keep store',
);
export const PLACING_PREPOSITIONS = wordSet('in on over under inside through around against by beside near behind');
/** Verbs that say too little without an object or a particle. */
const NEEDING_OBJECT = wordSet(
  'go come get take make do have give put set keep turn look see show find use say tell ask bring hold leave start ' +
    'begin finish try add place call pick pull move pass provide form follow let help become stay carry change reach',
);
/** Verbs of being, thinking and wanting, which name nothing that one does. */
export const STATIVE_VERBS = wordSet(
  'be seem appear become remain belong consist contain include involve mean exist occur happen resemble lack require ' +
    'know think believe suppose want wish need like love hate hope realize realise understand feel consider ' +
    'reply exclaim remark let allow cause tend relate depend refer denote characterize base own notice regard ' +
    'continue manage proceed represent indicate constitute comprise possess situate differ vary range cost last live prefer dislike',
);
const CLAUSE_BREAKS = wordSet('and or then until till while when if so that as before after because');
export const DETERMINERS = wordSet(
  "a an the some any my your his her its our their one's someone's this these those each every all another",
);
const PRONOUNS = wordSet('it them i you we they he she me him us yourself oneself myself someone something');
const LEADING = /^(?:how to|how do (?:i|you)|to|(?:i|you|we|they|he|she)(?: am| are| is| was| were)?|then|be) /;
/** "Start typing" is typing. */
const ASPECT =
  /^(?:start|begin|began|finish|continue|keep|try|tried)(?:s|ed|ing|ning)? (?:to |(?=\w+ing\b(?! \w+s?$)))/;
const ANIMATE = maskOf('person', 'animal');
const CONCRETE = maskOf('concrete');

/** Whether the parts name something that one can do. "Put cup" and "take child" do not say where. */
export function isComplete(lexicon: Lexicon, { verb, link, object, oblique }: ActivityParts): boolean {
  if (
    STATIVE_VERBS.has(verb) ||
    oblique === 'sure' ||
    (object !== '' && (VAGUE_NOUNS.has(object) || !isNameable(lexicon, object)))
  )
    return false;
  const [usual] = object === '' ? [] : usualSenses(lexicon, object);
  const isUnit = (synset: number): boolean => lexicon.lexname(synset) === 'noun.quantity';
  if (
    usual &&
    isUnit(usual.synset) &&
    (/(gram|meter|metre|ton)$/.test(object) || lexicon.senses(object, 'n').every(isUnit))
  )
    return false;
  if (link !== '' || oblique)
    return object !== '' || oblique !== undefined || !PREPOSITIONS.has(link.split(' ').at(-1) ?? '');
  if (object === '') return !NEEDING_OBJECT.has(verb);
  const is = (mask: number): boolean => {
    const [sense] = [...usualSenses(lexicon, object), ...usualSenses(lexicon, headOf(object))];
    return sense !== undefined && categoriesOf(lexicon).any(sense.synset, mask);
  };
  if (verb === 'put' || verb === 'keep' || verb === 'place') return verb !== 'put' && !is(CONCRETE);
  return !/^(take|bring|give|get|send)$/.test(verb) || !is(ANIMATE) || object === 'friend';
}

interface Segment {
  links: string[];
  nouns: string[];
}

/** Splits what follows the verb into runs of linking words and the noun phrase after each. */
function segmentsOf(rest: readonly string[]): Segment[] {
  const segments: Segment[] = [{ links: [], nouns: [] }];
  let determined = false;
  for (const word of rest) {
    let last = segments[segments.length - 1];
    if (CLAUSE_BREAKS.has(word) && (last.nouns.length + last.links.length > 0 || segments.length > 1)) break;
    // After a determiner, "back" is a noun.
    if (!determined && (PARTICLES.has(word) || PREPOSITIONS.has(word))) {
      if (last.nouns.length > 0) {
        last = { links: [], nouns: [] };
        segments.push(last);
      }
      last.links.push(word);
    } else if (word.endsWith("'s")) last.nouns = [];
    else if (!DETERMINERS.has(word) && !PRONOUNS.has(word)) last.nouns.push(word);
    determined = (DETERMINERS.has(word) && !/^(her|all|this)$/.test(word)) || word.endsWith("'s");
  }
  return segments;
}

/** The names of a phrase's noun, less what trails it: "close the door tightly". */
function headNames(lexicon: Lexicon, phrase: readonly string[]): string[] {
  for (let end = phrase.length; end > 0; end--) {
    const word = phrase[end - 1];
    const trails =
      Math.max(lexicon.frequency(word, 'r'), lexicon.frequency(word, 'a')) > 2 * lexicon.frequency(word, 'n');
    const names = namesOfNoun(lexicon, phrase.slice(0, end)).filter(
      (name) => end === 1 || !trails || name.includes(' '),
    );
    if (names.length > 0) return names;
  }
  // A lone word that is no word of any kind may be a thing that WordNet lacks.
  const last = phrase.at(-1) ?? '';
  const isKnown = (['v', 'a', 'r'] as const).some((pos) => lexicon.baseForms(last, pos).length > 0);
  return isKnown || !isNameable(lexicon, last) ? [] : [last.replace(/(?<!s)s$/, '')];
}

/** "Mountain climbing" has its object first. */
function readGerund(lexicon: Lexicon, phrase: readonly string[]): ActivityParts[] {
  const [noun, gerund] = phrase;
  if (phrase.length !== 2 || !gerund.endsWith('ing')) return [];
  const verbs = lexicon.baseForms(gerund, 'v').filter((verb) => verb !== gerund);
  // "Ice skating" skates no ice.
  const compound = verbs.flatMap((verb) => [`${noun} ${verb}`, noun + verb]).filter((verb) => lexicon.has(verb, 'v'));
  return [
    ...compound.map((verb) => ({ verb, link: '', object: '' })),
    ...verbs.flatMap((verb) => lexicon.baseForms(noun, 'n').map((object) => ({ verb, link: '', object }))),
  ];
}

/** Each way to end an activity's name, fullest first. The last adds nothing. */
function endingsOf(lexicon: Lexicon, verb: string, near: Segment, far: Segment | undefined): Partial<ActivityParts>[] {
  const last = near.nouns.at(-1) ?? '';
  // "Fall asleep", "keep food cold", "get a phone repaired".
  const isAdjective =
    lexicon.has(last, 'a') &&
    (lexicon.frequency(last, 'a') > lexicon.frequency(last, 'n') || lexicon.baseForms(last, 'n').length === 0);
  const isParticiple = /ed$/.test(last) && !lexicon.has(last, 'n') && lexicon.baseForms(last, 'v').length > 0;
  const takesResult =
    /^(keep|make|get|have|stay|turn|go)$/.test(verb) || (near.nouns.length === 1 && !lexicon.has(last, 'n'));
  if (near.links.length === 0 && (isAdjective || isParticiple) && takesResult)
    return [{ preposition: '', oblique: last }, {}];
  const preposition = far?.links.join(' ') ?? '';
  const leads = DIRECTIONS.has(preposition) || (PLACING_VERBS.has(verb) && PLACING_PREPOSITIONS.has(preposition));
  const nouns = far && leads && near.nouns.length > 0 ? headNames(lexicon, far.nouns) : [];
  return [...nouns.map((oblique) => ({ preposition, oblique })), {}];
}

/** The words of a phrase in lower case, from its verb on. */
function wordsOf(lexicon: Lexicon, phrase: string): string[] {
  const text = phrase.replace(LEADING, '').replace(ASPECT, '');
  const words = text.match(/[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu) ?? [];
  return /ly$/.test(words[0] ?? '') && !lexicon.has(words[0] ?? '', 'v') ? words.slice(1) : words;
}

/**
 * The activities that a phrase in lower case may name, fullest and likeliest first: "turned the lights off" gives
 * "turn off light". Empty if it has no verb in place.
 */
export function readActivityPhrase(lexicon: Lexicon, phrase: string): ActivityParts[] {
  const all = wordsOf(lexicon, phrase);
  const [first = '', ...rest] = all;
  // In "wash and dry the dishes" the object is the first verb's too.
  const [near, ...far] = segmentsOf(rest.length > 2 && CLAUSE_BREAKS.has(rest[0]) ? rest.slice(2) : rest);
  const last = far.at(-1);
  const particle =
    near.links.length === 0 && last?.nouns.length === 0
      ? last.links.filter((word) => PARTICLES.has(word)).join(' ')
      : '';
  const content = far[0]?.links.join() === 'of' ? headNames(lexicon, far[0].nouns) : [];
  const gerund = near.nouns.at(-1)?.endsWith('ing') ? near.nouns.slice(-1) : [];
  const heads = headNames(lexicon, near.nouns);
  const nouns = heads.some((head) => PORTIONS.has(head)) ? [...content, ...heads] : [...heads, ...content];
  const objects = near.nouns.length === 0 ? [''] : [...new Set([...nouns, ...gerund])];
  // "Sit down on a chair" is also "sit on chair".
  const links = new Set([particle || near.links.join(' '), ...(near.links.length > 1 ? near.links.slice(-1) : [])]);
  // "Boarding" is the verb "board" before it is a verb of its own, and "singing" is not "singe".
  const verbs = [
    ...new Set([...lexicon.baseForms(first, 'v'), ...lexicon.baseForms(first.replace(/(?<=ng)ing$/, ''), 'v')]),
  ].sort(
    (a, b) =>
      Number(a === first && a.endsWith('ing')) - Number(b === first && b.endsWith('ing')) ||
      lexicon.frequency(b, 'v') - lexicon.frequency(a, 'v'),
  );
  const readings = verbs.flatMap((verb) =>
    endingsOf(lexicon, verb, near, far[content.length > 0 ? 1 : 0]).flatMap((ending) => {
      const isResult = ending.preposition === '';
      const named = !isResult ? objects : near.nouns.length > 1 ? headNames(lexicon, near.nouns.slice(0, -1)) : [''];
      return [...links].flatMap((link) => named.map((object) => ({ verb, link, object, ...ending })));
    }),
  );
  const inverted = readGerund(lexicon, all);
  // "Rock climbing" rocks nothing, but "go swimming" and "enjoy reading" are as they stand.
  const isInverted = first !== '' && !NEEDING_OBJECT.has(verbs[0]) && !first.endsWith('ing');
  return isInverted ? [...inverted, ...readings] : [...readings, ...inverted];
}
