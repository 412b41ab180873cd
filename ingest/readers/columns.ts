// Which column of a table, or field of a JSON object, holds the text.
import { NoTextError, type Reading } from './reader.js';
import { DESCRIBING_FIELDS } from './records.js';

export interface Column {
  /** Absent in a table without a header. */
  name?: string;
  /** Its first values. */
  samples: string[];
}

const TEXT_NAME =
  /^(?:(?:full|raw)[ _-]?)?(?:texts?|body|contents?|sentences?|paragraph|passage|document|article|story|review|comment|message|caption|satz|inhalt)$/;
const MIN_SENTENCE_WORDS = 4;
const MAX_LISTED_COLUMNS = 20;
const SHOWN_LENGTH = 30;

/** Headers match whatever their case and spacing. */
export const foldName = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

export const isTextName = (name: string): boolean => TEXT_NAME.test(foldName(name));

/** Reads like a sentence, and not like a name, a number, an address or embedded JSON. */
export function isProse(value: string): boolean {
  const opening = value.trim().slice(0, 400);
  if (/^(?:\{\s*["']|\[\s*["'{])/.test(opening)) return false;
  const pieces = opening.split(/\s+/);
  const words = pieces.filter((piece) => /^\p{P}{0,2}\p{L}[\p{L}\p{M}'’-]*\p{P}{0,3}$/u.test(piece)).length;
  return words > pieces.length / 3 && words >= (/[.!?]$/.test(opening) ? 2 : MIN_SENTENCE_WORDS);
}

export function holdsProse({ samples }: Column): boolean {
  const filled = samples.filter((value) => value.trim() !== '');
  return filled.length > 0 && filled.filter(isProse).length >= filled.length / 2;
}

function describe(columns: readonly Column[], chosen: readonly Column[]): string {
  const shown = (text: string): string =>
    JSON.stringify(text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text);
  const names = chosen
    .slice(0, MAX_LISTED_COLUMNS)
    .map((column) =>
      column.name
        ? shown(column.name)
        : `${columns.indexOf(column) + 1} (${shown(column.samples.find(Boolean) ?? '')})`,
    );
  return [...names, ...(chosen.length > names.length ? ['…'] : [])].join(', ') || 'none';
}

function indexOfName(columns: readonly Column[], wanted: string): number {
  const exact = columns.findIndex(({ name }) => name === wanted);
  return exact >= 0 ? exact : columns.findIndex(({ name }) => name && foldName(name) === foldName(wanted));
}

function askedColumn(columns: readonly Column[], wanted: string, flag: string, { file }: Reading): number {
  const named = indexOfName(columns, wanted);
  if (named >= 0) return named;
  if (columns[Number(wanted) - 1]) return Number(wanted) - 1;
  throw new NoTextError(file.label, `${flag} ${wanted} is not among its columns: ${describe(columns, columns)}`);
}

function textColumn(columns: readonly Column[], reading: Reading): number {
  const { file, warn, textColumn: wanted } = reading;
  if (wanted !== undefined) return askedColumn(columns, wanted, '--text-column', reading);
  const plainly = columns.filter(({ name = '' }) => foldName(name) === 'text');
  const open = columns.filter(({ name = '' }) => !DESCRIBING_FIELDS.some((field) => field === foldName(name)));
  const named = open.filter(({ name = '' }) => isTextName(name));
  const candidates = [plainly, open.filter(holdsProse), named].find(({ length }) => length > 0) ?? [];
  if (candidates.length === 1) {
    if (columns.length > 1 && !named.includes(candidates[0])) {
      warn(
        `${file.label}: the text is taken from column ${describe(columns, candidates)}. --text-column names another`,
      );
    }
    return columns.indexOf(candidates[0]);
  }
  const problem =
    candidates.length > 0
      ? `the text could be in any of the columns ${describe(columns, candidates)}`
      : `no column is called "text" or holds sentences. It has ${describe(columns, columns)}`;
  throw new NoTextError(file.label, `${problem}. Choose one with --text-column`);
}

/** Each field of a document that some column gives, with that column's index. */
export function chooseColumns(columns: readonly Column[], reading: Reading): Map<string, number> {
  const fields = new Map<string, number>([['text', textColumn(columns, reading)]]);
  for (const field of DESCRIBING_FIELDS) {
    const index = indexOfName(columns, field);
    if (index >= 0) fields.set(field, index);
  }
  if (reading.idColumn !== undefined) fields.set('id', askedColumn(columns, reading.idColumn, '--id-column', reading));
  return fields;
}
