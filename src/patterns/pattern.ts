// A pattern, how it is spelt, and what it matches.
import { wordSet } from '../core/collections.js';
import { TacitError } from '../core/errors.js';
import { loadLexicon, type Pos } from '../lexicon/lexicon.js';
import { kindsOf, NAME_CLASSES, type NameClass, senseClass } from './classes.js';
import type { Filler } from './fillers.js';
import type { Frame } from './frames.js';

/** Some filler of the role must be one of the terms: words, or classes in angle brackets. */
export interface Slot {
  role: string;
  terms: string[];
}

export interface Pattern {
  text: string;
  /** The predicates that it takes. With neither verbs nor nouns, it takes any verb. */
  verbs: string[];
  nouns: string[];
  /** Without the slots that take anything. */
  slots: Slot[];
}

export const ANYTHING = '*';
export const PREPOSITIONS = wordSet(
  'of by in on at to for from with as into onto against about over under after before during between among through without',
);
/** The roles of a noun's modifiers that answer to a verb's object: "takeover of", "attack on". */
export const NOUN_OBJECTS = wordSet('of on against');

const CLASS_SPELLINGS = new Map<string, NameClass>([
  ...NAME_CLASSES.map((name) => [name, name] as const),
  ['<organisation>', '<organization>'],
  ['<org>', '<organization>'],
  ['<company>', '<organization>'],
  ['<place>', '<location>'],
  ['<date>', '<time>'],
]);
const WORD = /^[\p{L}\p{N}][\p{L}\p{N}_.'&-]*$/u;
const EXPECTED =
  'Expected "subject verb object", such as "<person> resign|step_down *", or "noun preposition filler", such as "takeover of <organization>"';

const fault = (message: string): TacitError => new TacitError('BAD_INPUT', message);

function parseClass(term: string): string {
  const lexicon = loadLexicon();
  const name = term.slice(1, -1);
  const synset = name.includes('.') ? lexicon.byId(name) : (lexicon.senses(name.replaceAll('_', ' '), 'n')[0] ?? -1);
  const known = CLASS_SPELLINGS.get(term);
  if (known) return known;
  if (synset >= 0 && lexicon.pos(synset) === 'n') return senseClass(lexicon, synset);
  throw fault(`${term} is no class. Expected ${NAME_CLASSES.join(', ')} or a WordNet noun, such as <vehicle.n.01>`);
}

function checkWord(word: string): string {
  if (WORD.test(word)) return word;
  throw fault(`"${word}" is not a word. Expected words or <classes> joined by | with no spaces, or a lone *`);
}

/** A word that is no lemma stands for those that it is a form of: "shares", "took_over". */
function lemmasOf(word: string, pos: Pos): string[] {
  const lexicon = loadLexicon();
  const parts = word.split('_');
  const inflected = pos === 'v' ? 0 : parts.length - 1;
  if (pos === 'v' && lexicon.has(parts[inflected], pos)) return [word];
  return lexicon.baseForms(parts[inflected], pos).map((lemma) => parts.with(inflected, lemma).join('_'));
}

const nounLemmas = (word: string): string[] => [...new Set([checkWord(word), ...lemmasOf(word, 'n')])];

function parseSlot(role: string, field: string): Slot[] {
  if (field === ANYTHING) return [];
  return [
    { role, terms: field.split('|').flatMap((term) => (/^<.+>$/.test(term) ? parseClass(term) : nounLemmas(term))) },
  ];
}

/** In the verb's place, a word that is no verb's lemma may be an event noun: "* takeover *". */
function parsePredicates(field: string): Pick<Pattern, 'verbs' | 'nouns'> {
  if (field.includes('<')) throw fault(`${field} stands in the place of the verb. ${EXPECTED}`);
  const words = field === ANYTHING ? [] : field.split('|').map(checkWord);
  const verbs = words.flatMap((word) => (lemmasOf(word, 'v').length > 0 ? lemmasOf(word, 'v') : word));
  return { verbs, nouns: words.filter((word) => !lemmasOf(word, 'v').includes(word)).flatMap(nounLemmas) };
}

function parsePhrases(fields: readonly string[]): Slot[] {
  return fields.flatMap((preposition, at) => {
    if (at % 2 === 1) return [];
    if (PREPOSITIONS.has(preposition) && at + 1 < fields.length) return parseSlot(preposition, fields[at + 1]);
    throw fault(
      `"${fields.slice(at).join(' ')}" is left over. Expected "subject verb object", and then only a preposition with its filler, such as "in <location>". Join the words of one slot with _, as in take_over`,
    );
  });
}

/** Throws a message that says what was expected. */
export function parsePattern(line: string): Pattern {
  const fields = line
    .trim()
    .toLowerCase()
    .replace(/ ?\| ?/g, '|')
    .split(/\s+/);
  const text = fields.join(' ');
  if (fields.length < 3) throw fault(`it has ${fields.length} of three parts. ${EXPECTED}`);
  const [first, second, third] = fields;
  if (PREPOSITIONS.has(second)) {
    if (/[*<]/.test(first)) throw fault(`it has no verb or noun. ${EXPECTED}`);
    return { text, verbs: [], nouns: first.split('|').flatMap(nounLemmas), slots: parsePhrases(fields.slice(1)) };
  }
  const slots = [...parseSlot('subject', first), ...parseSlot('object', third), ...parsePhrases(fields.slice(3))];
  if (second === ANYTHING && slots.length === 0) throw fault(`it would match every clause. ${EXPECTED}`);
  return { text, ...parsePredicates(second), slots };
}

export function fits({ words, classes, noun }: Filler, term: string): boolean {
  if (!term.startsWith('<')) return words.includes(term);
  return classes.includes(term as NameClass) || kindsOf(noun).senses.includes(term);
}

/** `objectRole` is the role that holds the frame's object. */
function fillsSlots(slots: readonly Slot[], { fillers, nominal }: Frame, objectRole: string): boolean {
  const plays = (own: string, role: string): boolean => {
    if (role === 'object') return nominal ? NOUN_OBJECTS.has(own) : own === objectRole;
    return own === (nominal && role === 'subject' ? 'by' : role);
  };
  return slots.every(({ role, terms }) =>
    fillers.some((filler) => plays(filler.role, role) && terms.some((term) => fits(filler, term))),
  );
}

export function matches({ verbs, nouns, slots }: Pattern, frame: Frame): boolean {
  const { predicate, fillers, nominal } = frame;
  if (nominal) return nouns.includes(predicate) && fillsSlots(slots, frame, 'object');
  if (verbs.includes(predicate) || verbs.length + nouns.length === 0) return fillsSlots(slots, frame, 'object');
  // The second word of "merge_with" is a preposition, which marks the object, and that of "open_fire" is a noun.
  return verbs.some((verb) => {
    const [stem, second] = verb.split('_');
    if (stem !== predicate) return false;
    if (fillers.some(({ role }) => role === second)) return fillsSlots(slots, frame, second);
    return (
      fillers.some(({ role, words }) => role === 'object' && words[0] === second) && fillsSlots(slots, frame, 'on')
    );
  });
}
