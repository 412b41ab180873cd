import { ensure } from '../../../src/core/collections.js';
import { categoriesOf, perLexicon, synsetOf } from '../../../src/lexicon/categories.js';
import type { Features } from '../../mining/calibration.js';
import { flag } from './candidate.js';

/** The classes that bear on whether a noun suits a role, by the WordNet senses at their roots. */
const ROOTS = {
  tool: 'implement.n.01 device.n.01 equipment.n.01 cleansing_agent.n.01',
  furniture: 'furnishing.n.02',
  room: 'room.n.01 building.n.01 establishment.n.04 facility.n.01 tract.n.01',
  vessel: 'container.n.01',
  worker: 'worker.n.01 professional.n.01 performer.n.01 contestant.n.01 creator.n.02',
  relative: 'relative.n.01 friend.n.01',
  occasion: 'event.n.01 meal.n.01 social_gathering.n.01',
};
const CATEGORIES = ['animal', 'bodyPart', 'food', 'landscape', 'vehicle'] as const;

/** A sense's classes, as features. */
export const fillerKinds = perLexicon((lexicon) => {
  const roots = Object.entries(ROOTS).map(
    ([name, ids]) => [name, ids.split(' ').map((id) => synsetOf(lexicon, id))] as const,
  );
  const known = new Map<number, Features>();
  const describe = (synset: number): Features =>
    Object.fromEntries([
      ...roots.map(([name, classes]) => [name, flag(classes.some((root) => lexicon.isA(synset, root)))]),
      ...CATEGORIES.map((category) => [category, flag(categoriesOf(lexicon).is(synset, category))]),
    ]);
  return (synset: number): Features => ensure(known, synset, () => describe(synset));
});

/** The lemmas of the nouns and verbs that a sense's gloss may have. */
export const glossWords = perLexicon((lexicon) => {
  const known = new Map<number, ReadonlySet<string>>();
  const ofForm = new Map<string, string[]>();
  const lemmas = (form: string): string[] =>
    ensure(ofForm, form, () => [...lexicon.baseForms(form, 'n'), ...lexicon.baseForms(form, 'v')]);
  const read = (synset: number): Set<string> =>
    new Set(
      lexicon
        .gloss(synset)
        .match(/[a-z]{3,}/g)
        ?.flatMap(lemmas),
    );
  return (synset: number): ReadonlySet<string> => known.get(synset) ?? ensure(known, synset, () => read(synset));
});

/** Whether a sense names people by race or nation. Old books make those the agents of all sorts of things. */
export const namesPeople = perLexicon((lexicon) => {
  const roots = [
    'white.n.01',
    'person_of_color.n.01',
    'native.n.01',
    'primitive.n.01',
    'american.n.01',
    'european.n.01',
    'asiatic.n.01',
    'african.n.01',
  ].map((id) => synsetOf(lexicon, id));
  const known = new Map<number, boolean>();
  return (synset: number): boolean => ensure(known, synset, () => roots.some((root) => lexicon.isA(synset, root)));
});
