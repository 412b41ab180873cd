// How a table is laid out, as its first rows show: its delimiter, its quoting and its header.
import Papa, { type ParseResult } from 'papaparse';
import { countsOf } from '../../src/core/collections.js';
import { type Column, foldName, holdsProse, isProse, isTextName } from './columns.js';

export interface Dialect {
  delimiter: string;
  quoteChar: string;
}

export interface Layout {
  dialect: Dialect;
  columns: Column[];
  /** The index of the header's row, or -1. */
  header: number;
  /** The rows above the header that have something in them, such as a title. */
  titles: number;
}

/** No text holds this, so as a delimiter or a quote it stands for none. */
const NONE = '\0';
/** In order of preference. The spaced ones let a quote follow the space. */
const DELIMITERS = ['\t', ';', ',', '|', '; ', ', '];
const SAMPLE_ROWS = 200;
/** How far down a header may stand, in rows that are not empty. */
const HEADER_ROWS = 20;
/** The share of rows that must agree in width for a delimiter to count. */
const AGREEMENT = 0.7;
/** Excel's way to state the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

/** With `more`, the text is cut short, and its last row is left for later. */
export function parseRows(text: string, dialect: Dialect, more: boolean, preview = 0): ParseResult<string[]> {
  const result: ParseResult<string[]> = new Papa.Parser({ ...dialect, newline: '\n', preview }).parse(text, 0, more);
  return { ...result, errors: result.errors.filter(({ row = 0 }) => row < result.data.length) };
}

export const filledCells = (row: readonly string[]): string[] => row.filter((cell) => cell.trim() !== '');

/** The larger one on a tie. */
function commonest(values: readonly number[]): number {
  return [...countsOf(values)].sort(([a, x], [b, y]) => y - x || b - a)[0]?.[0] ?? 0;
}

function columnsOf(rows: readonly string[][], header?: readonly string[]): Column[] {
  const length = header?.length ?? commonest(rows.map((row) => row.length));
  return Array.from({ length }, (_, index) => ({
    name: header?.[index].trim(),
    samples: rows.map((row) => row[index] ?? ''),
  }));
}

/** Has only names in it, such as "Nr.": no sentence and no number. */
const isLabels = (row: readonly string[]): boolean =>
  filledCells(row).every((cell) => /\p{L}/u.test(cell) && !isProse(cell) && !/.{6}[.!]\s*$/.test(cell));

/** The row that names the text column. A title may do so too, but it has fewer cells. */
function namingRow(rows: readonly string[][], wanted?: string): string[] | undefined {
  const isWanted = (cell: string): boolean => /\D/.test(cell) && foldName(cell) === foldName(wanted ?? '');
  // A survey's header may hold whole questions. A label that recurs down a column is no header.
  const isPlain = (row: readonly string[]): boolean => row.some((cell) => foldName(cell) === 'text');
  const namesText = (row: readonly string[]): boolean =>
    isLabels(row) ? row.some(isTextName) : row === rows[0] && isPlain(row) && !rows.slice(1).some(isPlain);
  return rows
    .slice(0, HEADER_ROWS)
    .filter((row) => (wanted && row.some(isWanted)) || namesText(row))
    .sort((a, b) => filledCells(b).length - filledCells(a).length)[0];
}

/** The first full row, if it has only names in it, above sentences, and none of them comes again in its column. */
function labelRow(rows: readonly string[][]): string[] | undefined {
  const usual = commonest(rows.map((row) => filledCells(row).length));
  const index = rows.findIndex((row) => filledCells(row).length >= usual - Number(row[0] === ''));
  if (index < 0 || !isLabels(rows[index])) return undefined;
  const columns = columnsOf(rows.slice(index + 1), rows[index]);
  const repeated = columns.some(({ name, samples }) => name && samples.includes(name));
  return !repeated && (columns.length > 1 || columns.some(holdsProse)) ? rows[index] : undefined;
}

interface Trial {
  layout: Layout;
  /** Higher is likelier. Below 0, the delimiter is not the table's. */
  fit: number;
}

function tryDialect(head: string, dialect: Dialect, more: boolean, wanted?: string): Trial {
  const { data, errors } = parseRows(head, dialect, more, SAMPLE_ROWS);
  const rows = data.filter(
    (row) => filledCells(row).length > 0 && !SEPARATOR_LINE.test(`${row.join(dialect.delimiter)}\n`),
  );
  const named = namingRow(rows, wanted);
  const header = named ?? labelRow(rows);
  const titles = header ? rows.indexOf(header) : 0;
  const body = rows.slice(header ? titles + 1 : 0);
  const columns = columnsOf(body, header);
  const layout = { dialect, columns, titles, header: header ? data.indexOf(header) : -1 };
  const agreement = body.filter((row) => row.length === columns.length).length / Math.max(1, body.length);
  const tidiness = agreement - errors.length / Math.max(1, rows.length);
  if (dialect.delimiter === NONE) return { layout, fit: named ? 1 + tidiness : 0 };
  if (columns.length < 2) return { layout, fit: -1 };
  if (named) return { layout, fit: 3 + tidiness };
  // In a list of sentences, one to a line, a comma or semicolon is followed by a space, and delimits nothing.
  const spaced = dialect.delimiter.endsWith(' ') || body.every((row) => row.slice(1).every((cell) => /^ ./.test(cell)));
  const punctuation = spaced && !header && !body.every(([first]) => /^\d+$/.test(first));
  return { layout, fit: agreement < AGREEMENT || punctuation ? -1 : tidiness };
}

/** `head` is the table's beginning, or with `more` false, all of it. */
export function findLayout(head: string, more: boolean, wanted?: string): Layout {
  const stated = SEPARATOR_LINE.exec(head)?.[1];
  const trials = (stated ? [stated] : [...DELIMITERS, NONE]).map((delimiter) => {
    const quoted = { delimiter, quoteChar: '"' };
    // Spreadsheets quote the cells of tab-separated files, and most other programs leave quotes as they are.
    const literal = (delimiter === '\t' || delimiter === NONE) && parseRows(head, quoted, more).errors.length > 0;
    return tryDialect(head, literal ? { delimiter, quoteChar: NONE } : quoted, more, wanted);
  });
  return trials.reduce((best, trial) => (trial.fit > best.fit ? trial : best)).layout;
}
