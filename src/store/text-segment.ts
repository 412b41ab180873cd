/** An inverted index of the snippets of some documents. A text index is a list of such segments. */

import type { Document, Span } from '../core/document.js';
import { knownLanguage, LANGUAGES, type Language } from '../language/languages.js';
import { hashText } from '../lexicon/strings.js';
import { startsOf } from '../lexicon/tables.js';
import { snippetsOf } from './text-snippets.js';
import { termsOf } from './text-terms.js';

/** A posting is a snippet's number, followed by these bits for how often it has the term. */
export const COUNT_BITS = 3;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

export interface Postings {
  /** The terms' keys, sorted. */
  keys: Uint32Array;
  keyStarts: Uint32Array;
  postings: Uint32Array;
  /** By snippet: its number of terms, the number of its document, and its place there. */
  lengths: Uint16Array;
  documents: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  /** One number: the sum of `lengths`. */
  totalLength: Uint32Array;
}

/** What a snippet shows of its document. */
export type Heading = Pick<Document, 'id' | 'source' | 'title' | 'link' | 'sense'>;

export interface Excerpt extends Span {
  heading: Heading;
  text: string;
}

export interface Segment {
  /** Unique within an index. */
  readonly name: string;
  readonly tables: Postings;
  excerpts(snippets: readonly number[]): Excerpt[];
  document(number: number): Document | undefined;
}

export const keyOf = (term: string, lang: Language): number => hashText(lang + term) >>> 0;

/** Documents in other languages than English and German get no snippets. */
export function invert(documents: readonly Document[]): Postings {
  const lists = { en: new Map<string, number[]>(), de: new Map<string, number[]>() };
  const [lengths, numbers, starts, ends]: number[][] = [[], [], [], []];
  documents.forEach((document, number) => {
    const { text } = document;
    const lang = knownLanguage(document.lang);
    if (!lang) return;
    for (const { start, end } of snippetsOf(document)) {
      const snippet = lengths.length;
      const terms = termsOf(text.slice(start, end), lang);
      for (const term of terms) {
        const list = lists[lang].get(term);
        const last = list ? list[list.length - 1] : 0;
        if (!list) lists[lang].set(term, [(snippet << COUNT_BITS) + 1]);
        else if (last >>> COUNT_BITS !== snippet) list.push((snippet << COUNT_BITS) + 1);
        else if ((last & MAX_COUNT) < MAX_COUNT) list[list.length - 1]++;
      }
      lengths.push(terms.length);
      numbers.push(number);
      starts.push(start);
      ends.push(end);
    }
  });
  const byKey = new Map<number, number[]>();
  for (const lang of LANGUAGES) {
    for (const [term, list] of lists[lang]) {
      const key = keyOf(term, lang);
      byKey.set(key, byKey.get(key)?.concat(list) ?? list);
    }
  }
  const keys = Uint32Array.from(byKey.keys()).sort();
  const sorted = Array.from(keys, (key) => byKey.get(key) as number[]);
  const keyStarts = startsOf(sorted);
  const postings = new Uint32Array(keyStarts[keys.length]);
  for (const [at, list] of sorted.entries()) postings.set(list, keyStarts[at]);
  return {
    keys,
    keyStarts,
    postings,
    lengths: new Uint16Array(lengths),
    documents: new Uint32Array(numbers),
    starts: new Uint32Array(starts),
    ends: new Uint32Array(ends),
    totalLength: Uint32Array.of(lengths.reduce((sum, length) => sum + length, 0)),
  };
}

export function postingsOf({ keys, keyStarts, postings }: Postings, key: number): Uint32Array {
  let low = 0;
  for (let high = keys.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? postings.subarray(keyStarts[low], keyStarts[low + 1]) : postings.subarray(0, 0);
}

/** A segment whose documents are at hand. */
export function residentSegment(name: string, tables: Postings, document: Segment['document']): Segment {
  const excerpt = (snippet: number): Excerpt => {
    const heading = document(tables.documents[snippet]) as Document;
    const [start, end] = [tables.starts[snippet], tables.ends[snippet]];
    return { heading, start, end, text: heading.text.slice(start, end) };
  };
  return { name, tables, document, excerpts: (snippets) => snippets.map(excerpt) };
}

export const indexDocuments = (name: string, documents: readonly Document[]): Segment =>
  residentSegment(name, invert(documents), (number) => documents[number]);
