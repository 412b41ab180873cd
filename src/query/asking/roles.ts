/** Judges a deed by what typically fills its roles: who or what does such a thing, and to what. */
import { maxBy, wordSet } from '../../core/collections.js';
import { lazy } from '../../core/lazy.js';
import { REFERENCE_FILES } from '../../language/references/files.js';
import { Preferences } from '../../language/references/preferences.js';
import { SYNTAX_FILES } from '../../language/syntax/files.js';
import { loadVectors, type WordVectors } from '../../learn/vectors.js';
import { type Category, categoriesOf } from '../../lexicon/categories.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import type { StoredFact } from '../../store/store.js';
import type { Kb } from '../kb.js';
import { synsetOfTerm } from '../kinds.js';
import { compare } from '../things/compare.js';
import { activitiesNaming, storedAt } from './around.js';
import { asCues, type SlotClaim } from './claims.js';
import { type Finding, speaksAgainst, speaksFor, TRUST } from './findings.js';
import type { Proposition, Reading } from './reading.js';
import { bestLikeness, type Cue, coverage, leavesOf, nounOf, SAYS_SO, type Word, wordOf } from './words.js';

const kindVectors = (): WordVectors => loadVectors(SYNTAX_FILES.vectors);
const preferences = lazy(() => Preferences.read(REFERENCE_FILES.preferences, kindVectors()));

/** An animal does these only to what is not far heavier than itself. */
const MOVING = wordSet('lift carry push shove pull drag throw swallow hold crush topple');
/** A verb is well known once the KB has it with so many objects. */
const WELL_KNOWN = 3;
/** The cosine with a verb's nearest known object, above which a noun is of their sort, and below which it is not. */
const OBJECTS = { like: 0.55, unlike: 0.42 };

/** For each noun of a proposition, the logarithm of how much likelier it is in its place than in any. */
function fitsOf({ verb, particle, mentions, attribute }: Proposition): number[] {
  const predicate = verb === 'be' && attribute ? attribute : `${verb} ${particle}`.trim();
  return mentions.flatMap(({ role, preposition, names }) => {
    const [slot, noun] = [
      preferences().row(`${predicate} ${preposition || role}`),
      kindVectors().headRow(names[0] ?? ''),
    ];
    return slot < 0 || noun < 0 ? [] : preferences().fit(slot, noun);
  });
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** How well a statement's words go together, by their vectors, their places and the facts that join them. About 0 for a usual one. */
export function coherenceOf({ propositions }: Reading, all: readonly Cue[], facts: readonly StoredFact[]): number {
  const words = all
    .filter(({ weight }) => weight > 0.2)
    .map(({ word }) => word)
    .slice(0, 8);
  if (words.length < 2) return 0;
  const joined = new Set<Word>();
  for (const fact of facts) {
    const named = fact.negated ? [] : words.filter((word) => word.isIn(fact));
    if (named.length > 1) for (const word of named) joined.add(word);
  }
  const cosines = words.flatMap((word, at) => words.slice(at + 1).map(({ name }) => word.cosine(name)));
  return (
    3 * (mean(cosines) - 0.33) + 0.5 * (joined.size / words.length - 0.4) + 0.2 * mean(propositions.flatMap(fitsOf))
  );
}

/** The verb's known activities, each with how near its object comes to a noun. */
function objectsOf(kb: Kb, verb: string, noun: Word): { id: string; near: number }[] {
  return activitiesNaming(kb, verb, true).flatMap((id) => {
    const [, ...words] = id.slice(0, id.search(/[.@]/)).split('_');
    return words.length === 1 ? { id, near: noun.forms.has(words[0]) ? 1 : noun.cosine(words[0]) } : [];
  });
}

/** The facts by which others do a deed. Empty if one of them is like the claim's doer. */
function doersOf({ holder: [doer], value }: SlotClaim, facts: readonly StoredFact[]): StoredFact[] {
  const cues = asCues(value);
  const doing = facts.filter(
    ({ relation, object, negated }) =>
      /^(capableOf|usedFor)$/.test(relation) && !negated && coverage(cues, leavesOf(object)) > 0.9,
  );
  return doing.some(({ subject }) => doer.likeness(subject) > 0.6) ? [] : doing;
}

/** `bySlot` is what the doer's own abilities and uses say. */
export function judgeByRoles(
  kb: Kb,
  claim: SlotClaim,
  facts: readonly StoredFact[],
  bySlot?: Finding,
): Finding | undefined {
  const { holder, deed } = claim;
  if (!deed) return bySlot;
  const [doer] = holder;
  const is = (category: Category): boolean =>
    !!doer?.concept && categoriesOf(kb.lexicon).is(Math.max(0, synsetOfTerm(kb, doer.concept)), category);
  const isAnyone = !doer || is('person');
  const object = nounOf(kb, deed.mentions.find(({ role }) => role === 'object')?.names ?? []);
  // What a person or an animal is known for says little of what else it can do.
  const own = bySlot && (bySlot.probability > 0.5 || !(isAnyone || (is('animal') && deed.modal))) ? bySlot : undefined;
  if (own || !object) return own;
  const isAble = isAnyone || (is('animal') && deed.modal !== '');
  const others = isAble ? [] : doersOf(claim, facts);
  if (others.length > 1) return speaksAgainst(TRUST.typical, others.slice(0, WELL_KNOWN));
  const size =
    isAble && doer && !isAnyone && MOVING.has(deed.verb) ? compare(kb, doer.name, object.name, 'weight') : undefined;
  if (size?.verdict === 'LESS' && (size.score ?? 0) > TRUST.stated)
    return speaksAgainst(TRUST.typical - 0.05, size.because);
  const known = objectsOf(kb, deed.verb, object);
  const nearest = maxBy(known, ({ near }) => near);
  const verb = wordOf(kb, deed.verb, 'v');
  const shown = nearest ? storedAt(kb, nearest.id).filter(({ negated }) => !negated) : [];
  const fact = maxBy(shown, ({ relation, score }) => score + Number(/^(capableOf|hasAgent|usedFor)$/.test(relation)));
  if (!nearest || !fact || bestLikeness(verb, [...leavesOf(fact.subject), ...leavesOf(fact.object)]) < SAYS_SO)
    return undefined;
  const hasDoer = deed.passive || deed.mentions.some(({ role }) => role === 'subject');
  const isPlain = hasDoer && !deed.attribute && deed.mentions.every(({ role }) => role !== 'oblique');
  if (nearest.near >= OBJECTS.like) return isAble && isPlain ? speaksFor(TRUST.typical, [fact]) : undefined;
  return nearest.near < OBJECTS.unlike && !LIGHT_VERBS.has(deed.verb) && known.length >= WELL_KNOWN
    ? speaksAgainst(TRUST.typical - 0.05, [fact])
    : undefined;
}
