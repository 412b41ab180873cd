import type { Term } from '../../core/fact.js';
import type { Pos } from '../../lexicon/lexicon.js';
import type { Kb } from '../kb.js';
import { normalizeName } from '../names.js';

/** A WordNet sense, under the name by which it was reached. */
export interface Concept extends Term {
  synset: number;
}

const POS_ORDER: readonly Pos[] = ['n', 'a', 'v', 'r'];

export function toConcept({ lexicon }: Kb, synset: number, name = lexicon.lemmas(synset)[0]): Concept {
  return { id: lexicon.id(synset), name, synset };
}

/** Null for an activity. */
export function conceptOfTerm({ lexicon }: Kb, { id, name }: Term): Concept | null {
  const synset = lexicon.byId(id);
  return synset < 0 ? null : { id, name, synset };
}

/** Every sense that a name may have, nouns first, in WordNet's order. A sense id or a sense key has one. */
export function conceptsNamed(kb: Kb, name: string, parts: readonly Pos[] = POS_ORDER): Concept[] {
  const { lexicon } = kb;
  const exact = name.includes('%') ? lexicon.byKey(name.trim().toLowerCase()) : lexicon.byId(name.trim());
  if (exact >= 0) return [toConcept(kb, exact)];
  const phrase = normalizeName(name);
  for (const form of new Set([phrase, phrase.replace(/^(an?|the|some) /, ''), phrase.replaceAll('-', ' ')])) {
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

/** The sense that a name most likely means: a noun if it can be one, common, and with much known of it. */
export function resolveConcept(kb: Kb, name: string): Concept | null {
  const nouns = conceptsNamed(kb, name, ['n']);
  if (nouns.length < 2) return nouns[0] ?? conceptsNamed(kb, name)[0] ?? null;
  const weights = nouns.map(
    ({ id, name: lemma, synset }) =>
      kb.lexicon.prior(lemma, synset) * (1 + kb.store.bySubject(id).relations.length) ** 2,
  );
  return nouns[weights.indexOf(Math.max(...weights))];
}
