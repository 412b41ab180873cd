/** Neumann and Schmeier's chunk-pair distance model: phrases belong together as far as they stand near each other. */

import { addCount } from '../core/collections.js';
import { compareText } from '../core/fact.js';
import { WORD } from '../store/text-terms.js';
import { isTelling } from './labels.js';
import { holdsAll, type Passage } from './passage.js';
import type { Mention, Phrase } from './phrases.js';
import type { Search } from './search.js';

/** Merely sharing a snippet with the query counts for this much of standing beside it. */
const SHARING = 0.4;
/** A document that repeats a phrase says less than as many documents that each use it. */
const REPEAT_POWER = 0.6;
/** A phrase of several words is rarer than its rarest. */
const PHRASE_RARITY = 0.2;
/** A phrase that is seen once may fill a sparse graph, but comes after the others. */
const LONE_WEIGHT = 0.3;

/** A snippet as a row of phrases. */
export interface Chunked {
  passage: Passage;
  mentions: Mention[];
  weight: number;
}

export interface Collocate {
  phrase: Phrase;
  score: number;
  /** Those in which it is nearest to the centre first. */
  passages: Passage[];
}

/** 1 if no other phrase stands between a mention and a word of the centre. */
function distanceToCentre({ passage, mentions }: Chunked, { first, last }: Mention, centre: readonly string[]): number {
  let least = Infinity;
  passage.terms.forEach((term, at) => {
    if (!centre.includes(term)) return;
    const isBetween = (other: Mention): boolean =>
      (other.first > at && other.last < first) || (other.first > last && other.last < at);
    least = Math.min(least, 1 + mentions.filter(isBetween).length);
  });
  return least;
}

/** The phrases that occur near the terms of a centre more than chance would have it, strongest first. */
export function collocatesOf(rows: readonly Chunked[], centre: readonly string[], search: Search): Collocate[] {
  const sightings = new Map<Phrase, Map<Passage, number>>();
  for (const row of rows) {
    for (const mention of row.mentions) {
      const counts = sightings.get(mention.phrase) ?? new Map<Passage, number>();
      const count = row.weight * (SHARING + (1 - SHARING) / distanceToCentre(row, mention, centre));
      sightings.set(mention.phrase, counts.set(row.passage, Math.max(count, counts.get(row.passage) ?? 0)));
    }
  }
  const known = { terms: [...centre, ...search.terms] };
  const collocates: Collocate[] = [];
  for (const [phrase, counts] of sightings) {
    if (holdsAll(known, phrase.terms)) continue;
    const words = phrase.label.match(WORD) ?? [];
    const own = words.filter((word) => isTelling(word, search.lang) && !search.holds(word));
    const byDocument = new Map<string, number>();
    for (const [{ hit }, count] of counts) addCount(byDocument, hit.key, count);
    const count = [...byDocument.values()].reduce((sum, part) => sum + Math.min(part, part ** REPEAT_POWER), 0);
    const share = counts.size / rows.length;
    const rarest = Math.min(1, ...own.map((word) => search.background(word, share)));
    const information = Math.log(1 + share / (rarest * (words.length > 1 ? PHRASE_RARITY : 1)));
    const score = Math.sqrt(count) * information * (counts.size > 1 ? 1 : LONE_WEIGHT);
    collocates.push({ phrase, score, passages: [...counts].sort((a, b) => b[1] - a[1]).map(([passage]) => passage) });
  }
  return collocates.sort((a, b) => b.score - a.score || compareText(a.phrase.id, b.phrase.id));
}

export interface Pair {
  a: Phrase;
  b: Phrase;
  /** Normalised pointwise mutual information, from -1 to 1, over counts that are divided by distance. */
  association: number;
  passages: Passage[];
}

export const pairKey = (a: Phrase, b: Phrase): string => (a.id < b.id ? `${a.id}|${b.id}` : `${b.id}|${a.id}`);

/** Every two of some phrases that share a snippet. */
export function pairsOf(rows: readonly Chunked[], phrases: ReadonlySet<Phrase>): Map<string, Pair> {
  const counts = new Map<Phrase, number>();
  const found = new Map<string, { a: Phrase; b: Phrase; nearness: Map<Passage, number> }>();
  for (const { passage, mentions } of rows) {
    const places = [...mentions.keys()].filter((at) => phrases.has(mentions[at].phrase));
    for (const phrase of new Set(places.map((at) => mentions[at].phrase))) addCount(counts, phrase);
    for (const left of places) {
      for (const right of places) {
        const [a, b] = [mentions[left].phrase, mentions[right].phrase];
        if (right <= left || a === b) continue;
        const pair = found.get(pairKey(a, b)) ?? { a, b, nearness: new Map<Passage, number>() };
        pair.nearness.set(passage, Math.max(1 / (right - left), pair.nearness.get(passage) ?? 0));
        found.set(pairKey(a, b), pair);
      }
    }
  }
  // One more snippet than there are keeps the logarithms finite when two phrases are in all of them.
  const total = rows.length + 1;
  const pairs = new Map<string, Pair>();
  for (const [key, { a, b, nearness }] of found) {
    const joint = [...nearness.values()].reduce((sum, part) => sum + part, 0) / total;
    const chance = ((counts.get(a) as number) * (counts.get(b) as number)) / total ** 2;
    const passages = [...nearness].sort((x, y) => y[1] - x[1]).map(([passage]) => passage);
    pairs.set(key, { a, b, association: Math.log(joint / chance) / -Math.log(joint), passages });
  }
  return pairs;
}
