// The limits that docs/input.md states.
import { TacitError } from '../../src/core/errors.js';

export const MEGABYTE = 1_000_000;

/** The longest document, line or row, in characters. */
export const MAX_DOCUMENT_LENGTH = 16_000_000;
/** The most lines in a document: later stages keep an object for each. */
export const MAX_DOCUMENT_LINES = 1_000_000;
/** The longest JSON file, which is parsed whole, in characters. */
export const MAX_JSON_LENGTH = 64_000_000;
/** The largest PDF, DOCX or EPUB file. */
export const MAX_FILE_BYTES = 128 * MEGABYTE;
/** The most markup in a DOCX or EPUB file, once unpacked. */
export const MAX_UNPACKED_BYTES = 64 * MEGABYTE;
export const MAX_ARCHIVE_ENTRIES = 20_000;
/** Text grows about 4 times when it is unpacked, and a gzip bomb 1,000 times. */
export const MAX_EXPANSION = 200;
/** A gzip file may expand to this size whatever the ratio. */
export const FREE_EXPANSION_BYTES = 20 * MEGABYTE;
/** The most elements in a page, and how deep they may nest. */
export const MAX_ELEMENTS = 500_000;
export const MAX_DEPTH = 200;
/** What the conversion of one file with markup may take. */
export const MAX_CONVERSION_BYTES = 1000 * MEGABYTE;
export const MAX_CONVERSION_SECONDS = 120;

export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function checkLength(
  text: string,
  place: string,
  limit = MAX_DOCUMENT_LENGTH,
  remedy = 'split it into documents',
): void {
  if (text.length <= limit) return;
  throw new TacitError('LIMIT', `${place} is longer than ${withCommas(limit)} characters: ${remedy}`);
}

export function hasTooManyLines(text: string): boolean {
  if (text.length <= MAX_DOCUMENT_LINES) return false;
  const breaks = /\r\n?|\n/g;
  let lines = 0;
  while (lines <= MAX_DOCUMENT_LINES && breaks.test(text)) lines++;
  return lines > MAX_DOCUMENT_LINES;
}

export function checkLines(text: string, place: string): void {
  if (!hasTooManyLines(text)) return;
  throw new TacitError(
    'LIMIT',
    `${place} has more than ${withCommas(MAX_DOCUMENT_LINES)} lines: split it into documents`,
  );
}
