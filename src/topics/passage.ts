/** A found snippet, read once into what readings and graphs are made from. */
import type { Hit } from '../store/text-index.js';
import { termOf, WORD } from '../store/text-terms.js';
import type { Space, Vector } from './space.js';

/** A word beside the query weighs this much more than a distant one. */
const NEARNESS = 6;
const COLLOCATE_WEIGHT = 2;
/** Begins the features that are not terms. */
const COLLOCATE = ' ';

export interface Passage {
  hit: Hit;
  words: string[];
  /** Where each word begins in the snippet. */
  starts: number[];
  /** Each word's term, which is empty for a function word. */
  terms: string[];
  vector: Vector;
  /** The other terms by their nearness to the query, and the query's form and its neighbours: "in the spring of". */
  features: Map<string, number>;
}

export const isCollocate = (feature: string): boolean => feature.startsWith(COLLOCATE);

export const holdsAll = ({ terms }: Pick<Passage, 'terms'>, wanted: readonly string[]): boolean =>
  wanted.every((term) => terms.includes(term));

export function readPassage(hit: Hit, query: readonly string[], space: Space): Passage {
  const found = [...hit.text.matchAll(WORD)];
  const words = found.map(([word]) => word);
  const terms = words.map(termOf[space.lang]);
  const places = [...terms.keys()].filter((at) => query.includes(terms[at]));
  const features = new Map<string, number>();
  const context: string[] = [];
  const weights: number[] = [];
  terms.forEach((term, at) => {
    if (term === '' || query.includes(term) || /^\d/.test(term)) return;
    const weight = 1 + NEARNESS / places.reduce((least, place) => Math.min(least, Math.abs(place - at)), Infinity);
    features.set(term, Math.max(weight, features.get(term) ?? 0));
    context.push(words[at]);
    weights.push(weight);
  });
  for (const place of places) {
    // Any number is the same neighbour.
    const word = (offset: number): string => words[place + offset]?.toLowerCase().replace(/^\d+$/, '0') ?? '';
    for (const feature of [`<${word(-1)}`, `>${word(1)}`, `<${word(-2)} ${word(-1)}`, `=${words[place]}`]) {
      features.set(COLLOCATE + feature, COLLOCATE_WEIGHT);
    }
  }
  const starts = found.map(({ index }) => index);
  return { hit, words, starts, terms, vector: space.embed(context, weights), features };
}

/** At most `count` passages, spread evenly over all of them. */
export function spread(passages: readonly Passage[], count: number): Passage[] {
  const stride = Math.max(1, passages.length / count);
  return passages.filter((_, at) => at % stride < 1);
}
