import { packagePath } from '../core/paths.js';
import { readRows } from '../core/rows.js';
import { type Category, categoriesOf, perLexicon } from './categories.js';
import type { Lexicon } from './lexicon.js';

/** The first category that fits decides. */
const APPEAL: [Category, number][] = [
  ['person', 1.5],
  ['animal', 16],
  ['food', 7],
  ['plant', 1.5],
  ['freestanding', 9],
  ['concrete', 4],
];
const INSTANCE_APPEAL = 0.2;
const ONE_OF_A_KIND_APPEAL = 30;

/** The moon and the sun are instances too, but they are what those common nouns mostly mean. */
const isCommonlyNamed = (lexicon: Lexicon, synset: number): boolean =>
  lexicon
    .lemmas(synset)
    .some(
      (lemma) =>
        !lexicon.isCapitalized(lemma, synset) && 2 * lexicon.count(lemma, synset) > lexicon.frequency(lemma, 'n'),
    );

/** By synset, or 0 until it is asked for. */
const knownAppeal = perLexicon((lexicon) => new Float64Array(lexicon.size));

/** How readily a word out of context is taken in a sense: a tiger, a banana and a chicken are the beast, the fruit and the bird. */
export function appeal(lexicon: Lexicon, synset: number): number {
  const known = knownAppeal(lexicon);
  known[synset] ||= lexicon.isInstance(synset)
    ? isCommonlyNamed(lexicon, synset)
      ? ONE_OF_A_KIND_APPEAL
      : INSTANCE_APPEAL
    : (APPEAL.find(([category]) => categoriesOf(lexicon).is(synset, category))?.[1] ?? 1);
  return known[synset];
}

/** The lemmas that a noun stands for out of context. "Woods" and "stamina" only look like plurals, unlike "hands". */
export function nounsMeant(lexicon: Lexicon, word: string): string[] {
  const lemmas = lexicon.baseForms(word, 'n');
  const isCommonNoun = lexicon.senses(word, 'n').some((synset) => !lexicon.isCapitalized(word, synset));
  return isCommonNoun &&
    (lemmas[0] === word || word.endsWith('a')) &&
    (!word.endsWith('s') || lexicon.frequency(word, 'n') > 0)
    ? [word]
    : lemmas;
}

let usualSenses: Map<string, string> | undefined;

/** Whether it is the declared sense of a common word that counts and classes get wrong: a kite is the plaything. */
export function isUsualSense(lexicon: Lexicon, name: string, synset: number): boolean {
  usualSenses ??= new Map(readRows(packagePath('kb', 'seeds', 'usual-senses.tsv')).map(([word, id]) => [word, id]));
  const id = usualSenses.get(name);
  return id !== undefined && lexicon.byId(id) === synset;
}
