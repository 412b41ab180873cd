/**
 * What a miner found in one shard, as gzipped lines. The first is an outline. Each other is of one group: the digest of
 * its rows, then its own outline, then its facts and rows of tables, so that most uses need not parse the last.
 */
import { gunzipSync, gzipSync } from 'node:zlib';
import { addCount, ensure } from '../../src/core/collections.js';
import { type Fact, factId } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { RELATION_TABLE, valueEnd } from '../../src/core/relations.js';
import type { Term } from '../../src/core/term.js';
import { hashText } from '../../src/lexicon/strings.js';
import { isOrdered } from './acyclic.js';

const LINE_FEED = 10;

/** What a later build needs to know of findings without reading them. */
export interface Outline {
  statements: number;
  facts: number;
  dropped: Record<string, number>;
  /** The hashes of the ids that its facts are said of, and of the keys of its rows. */
  holders: number[];
  /** Its facts that may close a cycle: the relation, the holder and the value. */
  links: string[][];
  /** Whether some of it may depend on what is found of other holders. */
  isEntangled: boolean;
}

export interface FindingsLine {
  /** Of the rows that it was made from. */
  digest: string;
  outline: Outline;
  text: string;
}

export const holderOf = (fact: Fact): string => fact[RELATION_TABLE[fact.relation].holder].id;

export const hashHolder = (id: string): number => hashText(id) >> 1;

/** Each term is written as a string of JSON, by which facts share it when they are read back. */
export function toLine(
  digest: string,
  statements: number,
  { facts, tables, dropped = new Map() }: Knowledge,
): FindingsLine {
  const rows = Object.entries<Map<string, unknown>>(tables).filter(([, table]) => table.size > 0);
  const holders = [...facts.map(holderOf), ...rows.flatMap(([, table]) => [...table.keys()])];
  const outline: Outline = {
    statements,
    facts: facts.length,
    dropped: Object.fromEntries(dropped),
    holders: [...new Set(holders)].map(hashHolder),
    links: facts.filter(isOrdered).map((fact) => [fact.relation, holderOf(fact), fact[valueEnd(fact.relation)].id]),
    isEntangled: facts.some(({ premises }) => premises.length > 0),
  };
  const body = [
    facts.map(({ id, subject, object, ...rest }) => [JSON.stringify(subject), JSON.stringify(object), rest]),
    rows.map(([name, table]) => [name, [...table]]),
  ];
  return { digest, outline, text: `${digest}\t${JSON.stringify(outline)}\t${JSON.stringify(body)}` };
}

export function joinOutlines(outlines: readonly Outline[]): Outline {
  const sum = (field: 'statements' | 'facts'): number => outlines.reduce((total, outline) => total + outline[field], 0);
  const dropped = new Map<string, number>();
  for (const outline of outlines) for (const cause in outline.dropped) addCount(dropped, cause, outline.dropped[cause]);
  return {
    statements: sum('statements'),
    facts: sum('facts'),
    dropped: Object.fromEntries(dropped),
    holders: outlines.flatMap(({ holders }) => holders),
    links: outlines.flatMap(({ links }) => links),
    isEntangled: outlines.some(({ isEntangled }) => isEntangled),
  };
}

export function encodeFindings(lines: readonly FindingsLine[]): Buffer {
  const outline = JSON.stringify(joinOutlines(lines.map((line) => line.outline)));
  const texts = [outline, ...lines.map(({ text }) => text)];
  return gzipSync(Buffer.concat(texts.map((text) => Buffer.from(`${text}\n`))), { level: 1 });
}

function* textsOf(bytes: Uint8Array): Generator<string> {
  const all = gunzipSync(bytes, { chunkSize: 1 << 19 });
  for (let start = 0, end = 0; start < all.length; start = end + 1) {
    end = all.indexOf(LINE_FEED, start);
    yield all.toString('utf8', start, end);
  }
}

export const outlineOf = (bytes: Uint8Array): Outline => JSON.parse(textsOf(bytes).next().value);

export function linesOfFindings(bytes: Uint8Array): FindingsLine[] {
  return [...textsOf(bytes)].slice(1).map((text) => {
    const gap = text.indexOf('\t');
    return {
      digest: text.slice(0, gap),
      get outline() {
        return JSON.parse(text.slice(gap + 1, text.indexOf('\t', gap + 1)));
      },
      text,
    };
  });
}

type Body = [[subject: string, object: string, rest: Fact][], [name: string, rows: [string, unknown][]][]];

/** Reads lines back. What many facts have in common is kept once. */
export function findingsReader(): (line: FindingsLine) => Knowledge {
  const terms = new Map<string, Term>();
  const sources = new Map<string, string[]>();
  const term = (json: string): Term => ensure(terms, json, () => JSON.parse(json));
  return ({ text }) => {
    const [facts, tables]: Body = JSON.parse(text.slice(text.lastIndexOf('\t') + 1));
    return {
      facts: facts.map(([subject, object, fact]) => {
        fact.subject = term(subject);
        fact.object = term(object);
        fact.sources = ensure(sources, fact.sources.join('\0'), () => fact.sources);
        fact.id = factId(fact);
        return fact;
      }),
      tables: Object.fromEntries(tables.map(([name, rows]) => [name, new Map(rows)])),
    };
  };
}
