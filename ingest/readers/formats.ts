// Which format a file is in.
import type { FormatName } from './options.js';

const EXTENSIONS: Record<FormatName, string[]> = {
  text: ['txt', 'text'],
  markdown: ['md', 'markdown'],
  html: ['html', 'htm', 'xhtml'],
  pdf: ['pdf'],
  docx: ['docx'],
  epub: ['epub'],
  csv: ['csv'],
  tsv: ['tsv', 'tab'],
  json: ['json'],
  jsonl: ['jsonl', 'ndjson'],
  conllu: ['conllu'],
  screenplay: ['fountain', 'spmd'],
  subtitles: ['srt', 'vtt'],
};

/** Formats that are not read, by what to do with them. */
const REMEDIES: Record<string, string[]> = {
  'Save it as .docx or .txt': ['doc', 'odt', 'rtf', 'pages'],
  'Save it as .csv': ['xls', 'xlsx', 'ods', 'numbers', 'parquet'],
  'Unpack it, and name the folder': ['zip', 'tar', 'tgz', '7z', 'rar', 'bz2', 'xz', 'zst'],
  'Save it as .srt': ['ass', 'ssa', 'ttml'],
  'Save it as .fountain': ['fdx'],
  'Save its text as .txt or .jsonl': ['xml'],
};

function keyOf<Key extends string>(table: Record<Key, string[]>, extension: string): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => table[key].includes(extension));
}

export const formatOfExtension = (extension: string): FormatName | undefined => keyOf(EXTENSIONS, extension);

export const remedyFor = (extension: string): string | undefined => keyOf(REMEDIES, extension);

/** How much of a file its signature is looked for in. */
export const OPENING_LENGTH = 1 << 16;

const BYTE_SIGNATURES: [FormatName, RegExp][] = [
  ['pdf', /^%PDF-/],
  ['epub', /^PK.{28}mimetype.{0,64}application\/epub\+zip/s],
  ['docx', /^PK.{28}.*word\/(?:document|_rels)/s],
];

const TEXT_SIGNATURES: [FormatName, RegExp][] = [
  ['json', /^(?:\[\s*(?:\{\s*"|"[^\n]*"\s*(?:,|\]\s*$))|\{[ \t]*[\r\n]\s*")/],
  ['jsonl', /^\{\s*("|$)/],
  ['html', /^(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?<(?:!doctype html|html|head|body)\b/i],
  ['subtitles', /^(?:WEBVTT\b|\d+\s+\d+:\d\d:\d\d[,.]\d+ *-->)/],
  ['conllu', /^(?:#.*[\r\n]+){0,50}1(?:-\d+)?(?:\t[^\t\r\n]+){9}(?:[\r\n]|$)/],
  // A header with a column called "text": Excel's "Unicode Text" is a table in a .txt file.
  ['csv', /^(?:(?:[\w"]*[,;\t]){1,50}"?text"?|"?text"?[,;\t][\w"]+)(?:[,;\t][\w"]*){0,50}[\r\n]/i],
];

/** A single line that wraps a list of objects, as a web service replies. */
const WRAPPED_LIST = /^\{(?![^\r\n]*[\r\n]\s*\S).*": ?\[\{/;
const OBJECT_LINES = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/;

const matching = (signatures: [FormatName, RegExp][], opening: string): FormatName | undefined =>
  signatures.find(([, signature]) => signature.test(opening))?.[0];

export function formatOfBytes(opening: Buffer): FormatName | undefined {
  return matching(BYTE_SIGNATURES, opening.toString('latin1', 0, OPENING_LENGTH));
}

/** The text decides where the extension says little, and between JSON and JSON Lines, which are often misnamed. */
export function formatOfText(opening: string, stated: FormatName = 'text'): FormatName {
  const text = opening.slice(0, OPENING_LENGTH).trimStart();
  const shown = WRAPPED_LIST.test(opening) ? 'json' : matching(TEXT_SIGNATURES, text);
  if (stated === 'json') return OBJECT_LINES.test(opening) ? 'jsonl' : 'json';
  if (stated === 'jsonl') return shown === 'json' ? 'json' : 'jsonl';
  return stated === 'text' ? (shown ?? 'text') : stated;
}
