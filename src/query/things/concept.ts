import type { Term } from '../../core/term.js';
import { appeal, isUsualSense } from '../../lexicon/appeal.js';
import { categoriesOf } from '../../lexicon/categories.js';
import type { Pos } from '../../lexicon/lexicon.js';
import { RecentCache } from '../../store/recent.js';
import type { End } from '../../core/relations.js';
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
/** A byname that WordNet's tagged text has only in other senses: a "toy" is seldom a dog. */
const UNATTESTED_BYNAME = 0.04;
/** The KB is silent on abstractions, so each use in the tagged text counts as documents: "speed" is no drug. */
const ABSTRACT_USE = 1.5;
/** A declared sense still gives way in a KB that speaks only of another. */
const USUAL = 100;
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
  for (const form of spellingsOf(normalizeName(name))) {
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

/** How readily a name is taken in one of its senses, before the KB is heard. */
function leanTowards({ lexicon }: Kb, { name, synset }: Concept, rivals: readonly Concept[]): number {
  const isMeat =
    lexicon.lexname(synset) === 'noun.food' &&
    lexicon
      .related(synset, 'partHolonym')
      .some((whole) => lexicon.lexname(whole) === 'noun.animal' && rivals.some((rival) => rival.synset === whole));
  const lean = (isMeat ? MEAT : 1) * appeal(lexicon, synset) * lexicon.prior(name, synset) ** PRIOR_POWER;
  if (isUsualSense(lexicon, name, synset)) return USUAL * lean;
  if (lexicon.lemmas(synset)[0].toLowerCase() === name) return lean;
  const isUnattested = lexicon.count(name, synset) === 0 && lexicon.frequency(name, 'n') > 0;
  return lean * (isUnattested ? UNATTESTED_BYNAME : BYNAME);
}

function resolve(kb: Kb, name: string): Concept | null {
  const { lexicon } = kb;
  const nouns = conceptsNamed(kb, name, ['n']);
  if (nouns.length < 2) return nouns[0] ?? conceptsNamed(kb, name)[0] ?? null;
  const typed = normalizeName(name);
  const weights = nouns.map((concept) => {
    // "Glasses" and "scissors" are things of their own, but "lemons" has only its singular.
    const spelling = concept.name === typed ? 1 : INFLECTED;
    const isAbstract = !categoriesOf(lexicon).is(concept.synset, 'concrete');
    const uses = isAbstract ? ABSTRACT_USE * lexicon.count(concept.name, concept.synset) : 0;
    return spelling * leanTowards(kb, concept, nouns) * (UNSEEN + uses + documentsAbout(kb, concept));
  });
  return nouns[weights.indexOf(Math.max(...weights))];
}

/** The sense that a name most likely means: a noun if it can be one, a thing, and much spoken of in the KB. */
export function resolveConcept(kb: Kb, name: string): Concept | null {
  if (name.length > MAX_REMEMBERED_LENGTH) return resolve(kb, name);
  const cache = resolvedOf(kb);
  return (cache.get(name) ?? cache.set(name, { concept: resolve(kb, name) })).concept;
}
