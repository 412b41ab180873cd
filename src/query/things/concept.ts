import { maxBy } from '../../core/collections.js';
import type { End } from '../../core/relations.js';
import { idOfName, isCoinedId, type Term, termOf } from '../../core/term.js';
import type { Pos } from '../../lexicon/lexicon.js';
import { isOwnWord, singularsOf } from '../../lexicon/noun-phrase.js';
import { usualSenses } from '../../lexicon/usual-senses.js';
import { RecentCache } from '../../store/recent.js';
import type { StoredFact } from '../../store/store.js';
import { type Kb, perGeneration } from '../kb.js';
import { synsetOfTerm } from '../kinds.js';
import { normalizeName } from '../names.js';

/** A WordNet sense under the name by which it was reached, or a coined term. */
export interface Concept extends Term {
  /** -1 for a coined term. */
  synset: number;
}

const POS_ORDER: readonly Pos[] = ['n', 'a', 'v', 'r'];
/** What a sense without facts weighs, in documents. */
const UNSEEN = 0.02;
/** What a document weighs that calls the sense by another of its names. */
const OTHER_NAME = 0.3;
const AS_OBJECT = ['physicalPartOf', 'memberOf', 'substanceOf', 'atLocation', 'exceeds'] as const;
const MIN_PIECE = 3;
const MAX_COMPOUND_LENGTH = 20;
const MAX_COUNTED = 30;
const REMEMBERED_NAMES = 100_000;
const MAX_REMEMBERED_LENGTH = 100;

export function toConcept({ lexicon }: Kb, synset: number, name = lexicon.lemmas(synset)[0]): Concept {
  return { id: lexicon.id(synset), name, synset };
}

/** Null for an activity, a state or a quantity. */
export function conceptOfTerm(kb: Kb, term: Term): Concept | null {
  const synset = kb.lexicon.byId(term.id);
  return synset >= 0 ? { id: term.id, name: term.name, synset } : (coinedConcept(kb, term.id) ?? null);
}

/** The coined term of this id, if some fact has it. */
function coinedConcept({ store }: Kb, id: string): Concept | undefined {
  for (const [adjacency, end] of isCoinedId(id)
    ? ([
        [store.bySubject(id), 'subject'],
        [store.byObject(id), 'object'],
      ] as const)
    : []) {
    const [fact] = adjacency.relations.flatMap((relation) => adjacency.head(relation, 1));
    if (fact) return { ...termOf(fact[end]), synset: -1 };
  }
  return undefined;
}

/** WordNet's definition, or for a coined term what it is a kind of. */
export function glossOf(kb: Kb, concept: Concept): string | null {
  if (concept.synset >= 0) return kb.lexicon.gloss(concept.synset);
  const kind = kb.store.bySubject(concept.id).head('isA', 1)[0]?.object.name;
  const under = synsetOfTerm(kb, concept);
  return kind === undefined && under < 0 ? null : `a kind of ${kind ?? kb.lexicon.lemmas(under)[0]}`;
}

/** The ways in which WordNet may spell a phrase, likeliest first. */
function* spellingsOf(phrase: string): Generator<string> {
  yield phrase;
  yield phrase.replace(/^(an?|the|some|my|your|his|her|its|our|their) /, '').replace(/[.,;:!?]+$/, '');
  yield phrase.replaceAll('-', ' ');
  yield phrase.replaceAll(' ', '-');
  yield phrase.replace(/[- ]/, '');
  if (!/^[a-z]+$/.test(phrase) || phrase.length > MAX_COMPOUND_LENGTH) return;
  // "Bluejay" is written "blue jay".
  for (let at = MIN_PIECE; at <= phrase.length - MIN_PIECE; at++) yield `${phrase.slice(0, at)} ${phrase.slice(at)}`;
}

/** Every sense that a name may have, nouns first, in WordNet's order. A sense id or a sense key has one. */
export function conceptsNamed(kb: Kb, name: string, parts: readonly Pos[] = POS_ORDER): Concept[] {
  const { lexicon } = kb;
  const exact = name.includes('%') ? lexicon.byKey(name.trim().toLowerCase()) : lexicon.byId(name.trim());
  if (exact >= 0) return [toConcept(kb, exact)];
  const coined = coinedConcept(kb, name.trim());
  if (coined) return [coined];
  for (const form of spellingsOf(normalizeName(name))) {
    const coinages = parts.includes('n')
      ? singularsOf(form).flatMap((word) => coinedConcept(kb, idOfName('coined', word)) ?? [])
      : [];
    if (coinages.length > 0 && lexicon.baseForms(form, 'n').length === 0) return coinages.slice(0, 1);
    const concepts = parts.flatMap((pos) =>
      lexicon
        .baseForms(form, pos)
        .flatMap((lemma) => lexicon.senses(lemma, pos).map((synset) => toConcept(kb, synset, lemma))),
    );
    if (concepts.length > 0)
      return concepts.filter((concept, at) => concepts.findIndex(({ id }) => id === concept.id) === at);
  }
  return [];
}

/** The documents that speak of a sense under one of its names. */
function documentsAbout({ store }: Kb, { id, name }: Concept): number {
  const [asSubject, asObject] = [store.bySubject(id), store.byObject(id)];
  const count = (facts: readonly StoredFact[], end: End): number =>
    facts.reduce(
      (sum, fact) => sum + (fact.origin === 'user' ? 1 : fact.support) * (fact[end].name === name ? 1 : OTHER_NAME),
      0,
    );
  return (
    count(
      asSubject.relations.flatMap((relation) => asSubject.get(relation)),
      'subject',
    ) +
    count(
      AS_OBJECT.flatMap((relation) => asObject.head(relation, MAX_COUNTED)),
      'object',
    )
  );
}

const resolvedOf = perGeneration(() => new RecentCache<string, { concept: Concept | null }>(REMEMBERED_NAMES));

/** The usual sense, unless the KB has much more to say of another. */
function resolve(kb: Kb, name: string): Concept | null {
  const nouns = conceptsNamed(kb, name, ['n']);
  if (nouns.length < 2) return nouns[0] ?? conceptsNamed(kb, name)[0] ?? null;
  const typed = normalizeName(name);
  const weightOf = (concept: Concept): number => {
    const usual =
      usualSenses(kb.lexicon, concept.name).find(({ synset }) => synset === concept.synset)?.probability ?? 1;
    return usual * (UNSEEN + documentsAbout(kb, concept));
  };
  // "Glasses" and "woods" are things of their own, but "hands" is seldom.
  const own = isOwnWord(kb.lexicon, typed) ? nouns.filter((noun) => noun.name === typed) : [];
  const likeliest = maxBy(own.length > 0 ? own : nouns, weightOf) as Concept;
  const chosen = kb.store.table('senses', likeliest.name);
  return nouns.find(({ id }) => id === chosen) ?? likeliest;
}

/** The sense that a name most likely means: a noun if it can be one, a thing, and much spoken of in the KB. */
export function resolveConcept(kb: Kb, name: string): Concept | null {
  if (name.length > MAX_REMEMBERED_LENGTH) return resolve(kb, name);
  const cache = resolvedOf(kb);
  return (cache.get(name) ?? cache.set(name, { concept: resolve(kb, name) })).concept;
}
