/** BM25 over the snippets of a KB, or of documents given on the spot. */

import type { Document } from '../core/document.js';
import type { Language } from '../language/languages.js';
import { readManifest } from './manifest.js';
import { batchSegment, searchedBatches } from './text-batches.js';
import { glossSegment } from './text-glosses.js';
import {
  COUNT_BITS,
  type Excerpt,
  indexDocuments,
  keyOf,
  MAX_COUNT,
  postingsOf,
  type Segment,
} from './text-segment.js';

/** The usual constants of BM25 (Robertson and Zaragoza 2009). */
const K1 = 1.2;
const B = 0.75;

export interface Match {
  segment: number;
  snippet: number;
  score: number;
}

interface Search {
  least?: number;
  hints?: readonly string[];
}

export interface Hit extends Excerpt {
  /** Names its document in the index. */
  key: string;
  score: number;
}

export class TextIndex {
  /** The number of snippets. */
  readonly size: number;
  private readonly meanLength: number;

  /** `depth` is how many of a query's matches are worth reading. */
  constructor(
    private readonly segments: readonly Segment[],
    readonly depth: number,
  ) {
    this.size = segments.reduce((sum, { tables }) => sum + tables.lengths.length, 0);
    this.meanLength = segments.reduce((sum, { tables }) => sum + tables.totalLength[0], 0) / this.size;
  }

  /** How many snippets hold a term. */
  frequency(term: string, lang: Language): number {
    const key = keyOf(term, lang);
    return this.segments.reduce((sum, { tables }) => sum + postingsOf(tables, key).length, 0);
  }

  /** The snippets that hold at least `least` of some distinct terms, best first. `hints` only raise their scores. */
  search(terms: readonly string[], lang: Language, { least = terms.length, hints = [] }: Search = {}): Match[] {
    const weighted = [...new Set([...terms, ...hints])].map((term) => {
      const frequency = this.frequency(term, lang);
      return { key: keyOf(term, lang), idf: Math.log(1 + (this.size - frequency + 0.5) / (frequency + 0.5)) };
    });
    const matches: Match[] = [];
    this.segments.forEach(({ tables }, segment) => {
      const found = new Map<number, Match & { held: number }>();
      weighted.forEach(({ key, idf }, place) => {
        const asked = place < terms.length;
        for (const posting of postingsOf(tables, key)) {
          const snippet = posting >>> COUNT_BITS;
          if (asked && !found.has(snippet)) found.set(snippet, { segment, snippet, score: 0, held: 0 });
          const match = found.get(snippet);
          if (!match) continue;
          const count = posting & MAX_COUNT;
          const damping = K1 * (1 - B + (B * tables.lengths[snippet]) / this.meanLength);
          match.score += (idf * count * (K1 + 1)) / (count + damping);
          if (asked) match.held++;
        }
      });
      for (const match of found.values()) if (match.held >= least) matches.push(match);
    });
    return matches.sort((a, b) => b.score - a.score || a.segment - b.segment || a.snippet - b.snippet);
  }

  /** The text of some matches, in their order. Each segment is opened once. */
  read(matches: readonly Match[]): Hit[] {
    const places = this.segments.map((): number[] => []);
    for (const [place, { segment }] of matches.entries()) places[segment].push(place);
    const hits = new Array<Hit>(matches.length);
    this.segments.forEach((segment, number) => {
      if (places[number].length === 0) return;
      segment.excerpts(places[number].map((place) => matches[place].snippet)).forEach((excerpt, at) => {
        const { snippet, score } = matches[places[number][at]];
        hits[places[number][at]] = { ...excerpt, key: `${segment.name}-${segment.tables.documents[snippet]}`, score };
      });
    });
    return hits;
  }

  document(key: string): Document | undefined {
    const [, name, number] = /^(\w+)-(\d+)$/.exec(key) ?? [];
    return this.segments.find((segment) => segment.name === name)?.document(Number(number));
  }
}

/** A query over a KB must answer at once. Someone who hands over files wants all of them sorted. */
const KB_DEPTH = 400;
const GIVEN_DEPTH = 50_000;

/** The text of a KB as it now is. With no folder, or in a KB that begins with the starter, WordNet's glosses. */
export function kbText(folder?: string): TextIndex {
  if (folder === undefined) return new TextIndex([glossSegment()], KB_DEPTH);
  const manifest = readManifest(folder);
  const segments = searchedBatches(manifest).map((batch) => batchSegment(folder, batch));
  return new TextIndex(manifest.base ? [...segments, glossSegment()] : segments, KB_DEPTH);
}

export function givenText(documents: Iterable<Document>): TextIndex {
  return new TextIndex([indexDocuments('given', [...documents])], GIVEN_DEPTH);
}
