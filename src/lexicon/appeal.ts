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

/** By synset, or 0 until it is asked for. */
const knownAppeal = perLexicon((lexicon) => new Float64Array(lexicon.size));

/** How readily a word out of context is taken in a sense: a tiger, a banana and a chicken are the beast, the fruit and the bird. */
export function appeal(lexicon: Lexicon, synset: number): number {
  const known = knownAppeal(lexicon);
  known[synset] ||= lexicon.isInstance(synset)
    ? INSTANCE_APPEAL
    : (APPEAL.find(([category]) => categoriesOf(lexicon).is(synset, category))?.[1] ?? 1);
  return known[synset];
}

let usualSenses: Map<string, string> | undefined;

/** Whether it is the declared sense of a common word that counts and classes get wrong: a kite is the plaything. */
export function isUsualSense(lexicon: Lexicon, name: string, synset: number): boolean {
  usualSenses ??= new Map(readRows(packagePath('kb', 'seeds', 'usual-senses.tsv')).map(([word, id]) => [word, id]));
  const id = usualSenses.get(name);
  return id !== undefined && lexicon.byId(id) === synset;
}
