/** Reads what a statement claims as a value in a slot of a thing or an activity. */
import { wordSet } from '../../core/collections.js';
import type { Kb } from '../kb.js';
import type { Mention, Proposition, Reading } from './reading.js';
import { type Cue, nounOf, PLACING, type Word, wordOf } from './words.js';

export type Slot = 'property' | 'kind' | 'material' | 'part' | 'place' | 'use' | 'need' | 'effect' | 'goal' | 'deed';

export interface SlotClaim {
  slot: Slot;
  /** A thing, or the verb and nouns of an activity. Empty for "people". */
  holder: Word[];
  value: Word[];
  /** Of a deed: the proposition that tells it. */
  deed?: Proposition;
}

const LINKING = wordSet('be taste smell feel look sound go get become turn stay seem grow');
const CHANGING = wordSet('go get become turn grow');
const CAUSING = wordSet('make get keep leave cause turn');
const LOCATIVE = /^(in|on|at|inside|under|into|onto|near)$/;

const nounIn = (kb: Kb, mention?: Mention): Word[] =>
  [nounOf(kb, mention?.names ?? [])].filter((word) => word !== undefined);

/** A noun that is only a verb's gerund, as in "for writing", is that verb. */
function doingIn(kb: Kb, mention?: Mention): Word[] {
  const [name = ''] = mention?.names ?? [];
  const verb = name.endsWith('ing') ? kb.lexicon.baseForms(name, 'v').find((lemma) => lemma !== name) : undefined;
  return verb ? [wordOf(kb, verb, 'v')] : nounIn(kb, mention);
}

/** Its verb, and what it says beside its subject. */
function predicateOf(kb: Kb, { verb, particle, mentions, attribute }: Proposition): Word[] {
  const isMere = verb === 'be' || (attribute !== '' && (LINKING.has(verb) || CAUSING.has(verb)));
  return [
    ...(isMere ? [] : [wordOf(kb, `${verb} ${particle}`.trim(), 'v')]),
    ...mentions.flatMap((mention) => (mention.role === 'subject' ? [] : nounIn(kb, mention))),
    ...(attribute ? [wordOf(kb, attribute, 'a')] : []),
  ];
}

export const asCues = (words: readonly Word[]): Cue[] =>
  words.map((word) => ({
    word,
    weight: word.pos === 'v' && /^(make|take|get|have|give|go|do)$/.test(word.name) ? 0.2 : 1,
  }));

/** Undefined if the statement has no clause that stands on its own, or says what no slot can. */
export function claimOf(kb: Kb, { propositions }: Reading): SlotClaim | undefined {
  const main = propositions.find(({ isMain }) => isMain);
  if (!main) return undefined;
  const { verb, mentions, attribute, passive } = main;
  const [subject, object, complement] = ['subject', 'object', 'complement'].map((role) =>
    mentions.find((mention) => mention.role === role),
  );
  const oblique = (prepositions: RegExp): Mention | undefined =>
    mentions.find(({ role, preposition }) => role === 'oblique' && prepositions.test(preposition));
  const at = propositions.indexOf(main);
  const [earlier, later] = [propositions.slice(0, at)[0], propositions[at + 1]];
  const topic = nounIn(kb, subject?.kind === 'thing' ? subject : object);
  const claim = (slot: Slot, holder: Word[], value: Word[]): SlotClaim => ({ slot, holder, value, deed: main });
  const [source, purpose, place] = [oblique(/^(of|from|out of)$/), oblique(/^for$/), oblique(LOCATIVE)];
  const rest = later ? predicateOf(kb, later) : [];
  if ((verb === 'make' && source) || (verb === 'come' && source)) return claim('material', topic, nounIn(kb, source));
  if ((verb === 'use' || verb === 'be') && (purpose || (verb === 'use' && later)))
    return claim('use', nounIn(kb, verb === 'use' ? object : subject), later ? rest : doingIn(kb, purpose));
  if (verb === 'need' || verb === 'require') {
    const doer = subject?.kind === 'thing' ? topic : [];
    return object ? claim('need', [...doer, ...rest], nounIn(kb, object)) : claim('need', doer, rest);
  }
  // "Running makes you tired" has a clause for its subject.
  const cause = !subject && earlier ? predicateOf(kb, earlier) : doingIn(kb, subject);
  const isActivity = cause[0]?.pos === 'v';
  if (isActivity || (CAUSING.has(verb) && !passive && (attribute ? object || verb === 'keep' : later?.marker === '')))
    return claim('effect', cause, [...predicateOf(kb, main).filter(({ name }) => !CAUSING.has(name)), ...rest]);
  if (later && /^(if|when|as)$/.test(later.marker) && subject?.kind === 'thing')
    return claim('effect', [...rest, ...topic], predicateOf(kb, main));
  if (earlier && /^(if|when)$/.test(earlier.marker))
    return claim('effect', predicateOf(kb, earlier), predicateOf(kb, main));
  if (later?.marker === 'to' && subject?.kind === 'anyone') return claim('goal', predicateOf(kb, main), rest);
  // What goes stale is not stale to begin with.
  if (attribute && CHANGING.has(verb) && !object) return claim('effect', topic, [wordOf(kb, attribute, 'a')]);
  // What holds of water or of wheels need not hold of boiling water or of square wheels.
  const isQualified = (mention?: Mention): boolean =>
    !!mention?.adjectives.some((adjective) => !nounIn(kb, mention)[0]?.name.includes(adjective));
  if (isQualified(attribute ? subject : verb === 'have' ? object : undefined)) return undefined;
  if (attribute && LINKING.has(verb) && !object) return claim('property', topic, [wordOf(kb, attribute, 'a')]);
  if (verb === 'be' && complement) return claim('kind', topic, nounIn(kb, complement));
  if (/^(have|contain)$/.test(verb) && object)
    return claim('part', subject?.kind === 'anyone' ? [wordOf(kb, 'person', 'n')] : topic, nounIn(kb, object));
  const isPlaced = verb === 'be' || verb === 'wear' || PLACING.has(verb);
  if (place && isPlaced && topic.length > 0 && !(subject?.kind === 'thing' && object))
    return claim('place', topic, nounIn(kb, place));
  if (place && subject?.kind === 'anyone' && !object) return claim('place', [wordOf(kb, verb, 'v')], nounIn(kb, place));
  return claim('deed', subject?.kind === 'thing' ? topic : [], predicateOf(kb, main));
}
