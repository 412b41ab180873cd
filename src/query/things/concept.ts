import type { Term } from '../../core/fact.js';
import { appeal } from '../../lexicon/appeal.js';
import type { Pos } from '../../lexicon/lexicon.js';
import { RecentCache } from '../../store/recent.js';
import type { End } from '../../store/records.js';
import type { StoredFact } from '../../store/store.js';
import { type Kb, perGeneration } from '../kb.js';
import { normalizeName } from '../names.js';

/** A WordNet sense, under the name by which it was reached. */
export interface Concept extends Term {
  synset: number;
}

const POS_ORDER: readonly Pos[] = ['n', 'a', 'v', 'r'];
const PRIOR_POWER = 0.33;
/** What a sense without facts weighs, in documents. */
const UNSEEN = 0.005;
/** What a document weighs that calls the sense by another of its names. */
const OTHER_NAME = 0.1;
const INFLECTED = 0.5;
/** A sense that is better known by another word: a "slug" is seldom a bullet. */
const BYNAME = 0.4;
/** Recipes speak more of the meat, but a "chicken" is the bird that it comes from. */
const MEAT = 0.05;
const AS_OBJECT = ['physicalPartOf', 'memberOf', 'substanceOf', 'atLocation', 'exceeds'] as const;
const MIN_PIECE = 3;
const MAX_COMPOUND_LENGTH = 20;
const MAX_COUNTED = 30;
const REMEMBERED_NAMES = 100_000;
const MAX_REMEMBERED_LENGTH = 100;

export function toConcept({ lexicon }: Kb, synset: number, name = lexicon.lemmas(synset)[0]): Concept {
  return { id: lexicon.id(synset), name, synset };
}

/** Null for an activity. */
export function conceptOfTerm({ lexicon }: Kb, { id, name }: Term): Concept | null {
  const synset = lexicon.byId(id);
  return synset < 0 ? null : { id, name, synset };
}

function splitsOf(word: string): string[] {
  const places = /^[a-z]+$/.test(word) && word.length <= MAX_COMPOUND_LENGTH ? word.length - 2 * MIN_PIECE + 1 : 0;
  return Array.from(
    { length: Math.max(0, places) },
    (_, at) => `${word.slice(0, at + MIN_PIECE)} ${word.slice(at + MIN_PIECE)}`,
  );
}

/** Every sense that a name may have, nouns first, in WordNet's order. A sense id or a sense key has one. */
export function conceptsNamed(kb: Kb, name: string, parts: readonly Pos[] = POS_ORDER): Concept[] {
  const { lexicon } = kb;
  const exact = name.includes('%') ? lexicon.byKey(name.trim().toLowerCase()) : lexicon.byId(name.trim());
  if (exact >= 0) return [toConcept(kb, exact)];
  const phrase = normalizeName(name);
  for (const form of new Set([
    phrase,
    phrase.replace(/^(an?|the|some) /, ''),
    phrase.replaceAll('-', ' '),
    phrase.replaceAll(' ', '-'),
    phrase.replace(/[- ]/, ''),
    // "Bluejay" is written "blue jay" in WordNet.
    ...splitsOf(phrase),
  ])) {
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

function resolve(kb: Kb, name: string): Concept | null {
  const nouns = conceptsNamed(kb, name, ['n']);
  if (nouns.length < 2) return nouns[0] ?? conceptsNamed(kb, name)[0] ?? null;
  const animals = nouns.map(({ synset }) => synset).filter((synset) => kb.lexicon.lexname(synset) === 'noun.animal');
  const weights = nouns.map((concept) => {
    const prior = kb.lexicon.prior(concept.name, concept.synset);
    // "Glasses" and "scissors" are things of their own, but "lemons" has only its singular.
    const spelling = concept.name === normalizeName(name) ? 1 : INFLECTED;
    const isMeat =
      kb.lexicon.lexname(concept.synset) === 'noun.food' &&
      kb.lexicon.related(concept.synset, 'partHolonym').some((whole) => animals.includes(whole));
    const isByname = kb.lexicon.lemmas(concept.synset)[0].toLowerCase() !== concept.name;
    const lean = spelling * (isByname ? BYNAME : 1) * (isMeat ? MEAT : 1) * appeal(kb.lexicon, concept.synset);
    return lean * prior ** PRIOR_POWER * (UNSEEN + documentsAbout(kb, concept));
  });
  return nouns[weights.indexOf(Math.max(...weights))];
}

/** The sense that a name most likely means: a noun if it can be one, a thing, and much spoken of in the KB. */
export function resolveConcept(kb: Kb, name: string): Concept | null {
  if (name.length > MAX_REMEMBERED_LENGTH) return resolve(kb, name);
  const cache = resolvedOf(kb);
  return (cache.get(name) ?? cache.set(name, { concept: resolve(kb, name) })).concept;
}
