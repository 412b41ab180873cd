/** What the names in a correction stand for. They are read as in queries, and an unknown one is coined. */
import { maxBy } from '../../core/collections.js';
import { type End, RELATION_TABLE, type Relation } from '../../core/relations.js';
import { kindOf, quantityTerm, stateTerm, type Term, type TermKind, termOf, type Unit } from '../../core/term.js';
import { activityOfParts, usualTerm } from '../../lexicon/activity-terms.js';
import { headOf, nounForms, singularsOf } from '../../lexicon/noun-phrase.js';
import { rangesOf } from '../../lexicon/property-ranges.js';
import { phraseWords, readAmounts, readState, type StateWords } from '../../lexicon/short-phrases.js';
import { activityById, partsNamed, resolveActivity } from '../activities/activity.js';
import type { Kb } from '../kb.js';
import { normalizeName } from '../names.js';
import { conceptsNamed, resolveConcept } from '../things/concept.js';

export interface Named {
  /** What an addition is made with. */
  term: Term;
  /** The ids of all that the name may mean, for which a retraction holds. */
  ids: string[];
  /** Whether it was given by its id. */
  isExact: boolean;
  /** The terms in it that the KB does not know. */
  coined: Term[];
}

type Reading = Pick<Named, 'term'> & Partial<Named>;
type Place = { relation: Relation; dimension: string | null };
type Reader = (kb: Kb, name: string, place: Place) => Reading | undefined;

const UNITS: Record<string, Unit> = { size: 'm', length: 'm', height: 'm', weight: 'kg', speed: 'km/h' };
const NAME = /^[\p{L}\p{N}]+(?:[' -][\p{L}\p{N}]+)*$/u;

const sensesOf = (kb: Kb, name: string, kind: TermKind): Term[] =>
  conceptsNamed(kb, name, [kind === 'adjective' ? 'a' : kind === 'verb' ? 'v' : 'n'])
    .filter(({ id }) => kindOf(id) === kind)
    .map(termOf);

const among = (term: Term | null | undefined, senses: readonly Term[]): Reading | undefined =>
  term && senses.length > 0 ? { term: termOf(term), ids: senses.map(({ id }) => id) } : undefined;

/** "Lemmon" is an actor, and more likely a slip. */
function knownThing(kb: Kb, name: string): Reading | undefined {
  const concept = resolveConcept(kb, name);
  const reading = among(concept, sensesOf(kb, name, 'thing'));
  const isName = concept && concept.synset >= 0 && kb.lexicon.isInstance(concept.synset) && !/[\p{Lu}.]/u.test(name);
  const isUnheard = isName && kb.store.bySubject(concept.id).relations.length === 0;
  return reading && isUnheard ? { ...reading, coined: [reading.term] } : reading;
}

function newThing({ lexicon }: Kb, name: string): Reading | undefined {
  const phrase = normalizeName(name.replace(/\.term$/, '')).replace(/^(an?|the|some) /, '');
  if (!NAME.test(phrase)) return undefined;
  const head = headOf(phrase);
  const [singular = /(us|is)$/.test(head) ? head : singularsOf(head).at(-1)] = nounForms(lexicon, head);
  const term = usualTerm(lexicon, phrase.slice(0, -head.length) + singular, 'n') as Term;
  return { term, coined: [term] };
}

const anyThing = (kb: Kb, name: string): Reading | undefined => knownThing(kb, name) ?? newThing(kb, name);

function knownActivity(kb: Kb, name: string): Reading | undefined {
  const activity = resolveActivity(kb, name);
  return activity && activityById(kb, activity.id) ? { term: termOf(activity) } : undefined;
}

function newActivity(kb: Kb, name: string): Reading | undefined {
  const parts = partsNamed(kb, name);
  const term = parts && activityOfParts(kb.lexicon, parts);
  return term && { term, coined: [term] };
}

/** "Hot" is a taste where the line says `hasTaste`. */
function adjective(kb: Kb, name: string, { relation }: Place): Reading | undefined {
  const senses = sensesOf(kb, name, 'adjective');
  const suits = ({ id }: Term): boolean => rangesOf(kb.lexicon).get(kb.lexicon.byId(id))?.relation === relation;
  return among(
    maxBy(senses, (sense) => Number(suits(sense))),
    senses,
  );
}

/** Beside properties and possessions, "shirt is in closet" and "wrinkle is gone", and the denial of each. */
function stateWords({ lexicon }: Kb, name: string): StateWords | undefined {
  const all = phraseWords(normalizeName(name.replace(/\.state$/, '')));
  const words = all.filter((word) => word !== 'not' && word !== 'no');
  const negated = words.length < all.length;
  const [, holder = '', preposition, value] =
    /^(?:(.+) (?:is|are)|be) (?:(in|on|at|inside|under) )?(.+)$/.exec(words.join(' ')) ?? [];
  if (preposition) return { aspect: 'place', holder, preposition, value, negated };
  if (holder && /^(gone|there)$/.test(value))
    return { aspect: 'existence', holder, preposition: '', value: '', negated: negated !== (value === 'gone') };
  const state = words.length > 0 ? readState(lexicon, words) : undefined;
  return state && { ...state, negated };
}

function state(kb: Kb, name: string, place: Place): Reading | undefined {
  const words = stateWords(kb, name);
  // "Have lunch" is something that one does.
  if (!words || (words.aspect === 'possession' && knownActivity(kb, name))) return undefined;
  const holder = words.holder === '' ? null : anyThing(kb, words.holder);
  const value =
    words.value === '' ? null : (words.aspect === 'property' ? adjective : anyThing)(kb, words.value, place);
  if (holder === undefined || value === undefined) return undefined;
  const term = stateTerm({ ...words, holder: holder?.term ?? null, value: value?.term ?? null });
  return { term, coined: [holder, value].flatMap((part) => part?.coined ?? []) };
}

function quantity(_: Kb, name: string, { dimension }: Place): Reading | undefined {
  const amount = readAmounts(name).find(({ unit }) => unit === (dimension === null ? 's' : UNITS[dimension]));
  return amount && { term: quantityTerm(amount.low, amount.high, amount.unit) };
}

const KNOWN: Partial<Record<TermKind, Reader>> = {
  thing: knownThing,
  activity: knownActivity,
  verb: (kb, name) => among(sensesOf(kb, name, 'verb')[0], sensesOf(kb, name, 'verb')),
  adjective,
  state,
  quantity,
};

/** Where either may stand, "spudger" and "bike helmet" are things, and "open crate" is an activity. */
function isDoing({ lexicon }: Kb, name: string): boolean {
  const [first] = normalizeName(name).split(' ');
  const [verb] = lexicon.baseForms(first, 'v');
  return verb !== undefined && lexicon.frequency(verb, 'v') > lexicon.frequency(first, 'n');
}

/** Undefined if the name can be nothing that may stand at this end of the relation. */
export function termNamed(kb: Kb, name: string, end: End, place: Place): Named | undefined {
  const kinds = RELATION_TABLE[place.relation][end === 'subject' ? 'domain' : 'range'];
  const idKind = kindOf(name);
  if (idKind && !kinds.includes(idKind)) return undefined;
  const readings = (idKind ? [idKind] : kinds).flatMap((kind) => KNOWN[kind]?.(kb, name, place) ?? []);
  const mayBe = (kind: TermKind): boolean => (idKind ? idKind === kind : kinds.includes(kind));
  const isActivity = mayBe('activity') && (!mayBe('thing') || (kinds[0] !== 'thing' && isDoing(kb, name)));
  // A bare verb is listed as an activity, and a verb that is also a noun is taken as the relation prefers.
  const known = readings.find(({ term }) => !isActivity || !/^(verb|thing)$/.test(kindOf(term.id) ?? ''));
  const best =
    known ??
    (mayBe('activity') && (isActivity || isDoing(kb, name)) ? newActivity(kb, name) : undefined) ??
    readings[0] ??
    (mayBe('thing') ? newThing(kb, name) : undefined);
  if (!best) return undefined;
  const ids = [best, ...readings].flatMap((reading) => reading.ids ?? reading.term.id);
  return { term: best.term, ids: [...new Set(ids)], isExact: idKind !== undefined, coined: best.coined ?? [] };
}
