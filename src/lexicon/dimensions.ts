/** The dimensions on which things are compared, and the adjectives at their two ends. */
import { packagePath } from '../core/paths.js';
import { readRows, splitList } from '../core/rows.js';
import { perLexicon, synsetOf } from './categories.js';
import { clusterHead } from './clusters.js';
import type { Lexicon } from './lexicon.js';

/** What an adjective says: "slow" is less speed. */
export interface Pole {
  dimension: string;
  more: boolean;
}

const seedsOf = perLexicon((lexicon) => {
  const poles = new Map<number, Pole>();
  const names = new Map<string, string>();
  const adjectives = new Map<string, string>();
  for (const [dimension, more, less, synonyms] of readRows(packagePath('kb', 'seeds', 'dimensions.tsv'))) {
    adjectives.set(dimension, more.split('.')[0]);
    for (const id of splitList(more)) poles.set(synsetOf(lexicon, id), { dimension, more: true });
    for (const id of splitList(less)) poles.set(synsetOf(lexicon, id), { dimension, more: false });
    for (const name of splitList(synonyms)) names.set(name, dimension);
  }
  return { poles, names, adjectives };
});

/** The usual name of a dimension: "hardness" for "rigidity". Any other name stays as it is. */
export function dimensionNamed(lexicon: Lexicon, name: string): string {
  return seedsOf(lexicon).names.get(name) ?? name;
}

/** The adjective at the upper end of a seeded dimension: "fast" for speed. */
export function adjectiveOf(lexicon: Lexicon, dimension: string): string | undefined {
  return seedsOf(lexicon).adjectives.get(dimension);
}

export function seededPole(lexicon: Lexicon, adjective: number): Pole | undefined {
  const { poles } = seedsOf(lexicon);
  return poles.get(adjective) ?? poles.get(clusterHead(lexicon, adjective));
}

/** Beyond the seeds, the commoner of two antonyms is the upper end, and its attribute or its noun names the dimension. */
export function poleOf(lexicon: Lexicon, adjective: number): Pole | undefined {
  const seeded = seededPole(lexicon, adjective);
  if (seeded) return seeded;
  const head = clusterHead(lexicon, adjective);
  const count = (synset: number): number => lexicon.count(lexicon.lemmas(synset)[0], synset);
  const [upper] = [head, ...lexicon.related(head, 'antonym')].sort((a, b) => count(b) - count(a) || a - b);
  const [attribute] = lexicon.related(upper, 'attribute');
  const derived = lexicon
    .relatedLemmas(lexicon.lemmas(upper)[0], upper, 'derivation')
    .find(({ lemma, synset }) => lexicon.pos(synset) === 'n' && /(ness|ity|ce)$/.test(lemma));
  const name = derived?.lemma ?? (attribute === undefined ? undefined : lexicon.lemmas(attribute)[0]);
  return name === undefined
    ? undefined
    : { dimension: dimensionNamed(lexicon, name.replaceAll(' ', '_')), more: upper === head };
}
