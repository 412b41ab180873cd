import { ensure } from '../core/collections.js';
import { perLexicon } from './categories.js';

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
