import type { Fact } from '../core/fact.js';
import type { Term } from '../core/term.js';
import type { Kb } from '../query/kb.js';

/** Turns facts into text, one after another. */
export interface Printer {
  header?: string;
  print(fact: Fact): string;
  footer?(): string;
}

export interface Writer {
  extension: string;
  mediaType: string;
  /** Makes the printer of one export. */
  start(kb: Kb): Printer;
  /** Makes a binary format of the printed text. */
  convert?(text: AsyncIterable<Uint8Array>, signal?: AbortSignal): AsyncIterable<Uint8Array>;
}

/** For formats that declare their nodes: prints each term of a fact the first time that it is met. */
export function declaring(declare: (term: Term) => string): (fact: Fact) => string {
  const declared = new Set<string>();
  const once = (term: Term): string => {
    if (declared.has(term.id)) return '';
    declared.add(term.id);
    return declare(term);
  };
  return (fact) => once(fact.subject) + once(fact.object);
}

const UNSAFE = /[^\w.:-]/;

/** Leaves only letters, digits and `_.:-`, so that an id is safe in an IRI or as a bare symbol. */
export function percentEncode(id: string): string {
  if (!UNSAFE.test(id)) return id;
  return id.replace(/[^\w.:-]+/g, (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&'));
}

const BREAKS = /[\p{Cc}\u2028\u2029]/u;

/** With a space for each run of tabs, line breaks and other control characters. */
export function withoutBreaks(text: string): string {
  return BREAKS.test(text) ? text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ') : text;
}

const MAY_NEED_ESCAPES = /[^ !#-[\]-\ud7ff]/;

/** As `JSON.stringify`, which is slow to start and is seldom needed. */
export function jsonText(text: string | null): string {
  if (text === null) return 'null';
  return MAY_NEED_ESCAPES.test(text) ? JSON.stringify(text) : `"${text}"`;
}
