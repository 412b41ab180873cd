// A table of head, relation and tail, as ATOMIC has it or as a spreadsheet saves it.
import { maxBy } from '../../src/core/collections.js';
import type { Row } from '../../src/core/document.js';
import { RELATION_TABLE, RELATIONS } from '../../src/core/relations.js';
import { filledCells, parseRows } from './table-layout.js';

const DELIMITERS = ['\t', ',', ';', '|'];
const RELATION_NAMES = new Set(
  [...RELATIONS, ...RELATIONS.flatMap((relation) => RELATION_TABLE[relation].imports ?? [])].map((name) =>
    name.replace('^', '').toLowerCase(),
  ),
);
/** ATOMIC's relations about people. Most have no match in Tacit, but they show a table for what it is. */
const SOCIAL = /^[xo](Attr|Effect|Intent|Need|React|Reason|Want)$/;
const HEADINGS = [/^(head|subject|start)$/i, /^(relation|predicate|rel)$/i, /^(tail|object|end)$/i];

export interface TripleLayout {
  delimiter: string;
  /** Of the head, the relation and the tail. */
  columns: number[];
  /** The column that says whether a row is denied, as in Tacit's `tsv` export. Otherwise -1. */
  negated: number;
  header?: string;
  /** How many lines that are not blank stand above the first row: titles and the header. */
  above: number;
}

const withoutPrefix = (relation: string): string => relation.replace(/^\/r\//, '');

const isRelation = (cell = ''): boolean =>
  RELATION_NAMES.has(
    withoutPrefix(cell)
      .replace(/^not(?=[A-Z])/i, '')
      .toLowerCase(),
  ) || SOCIAL.test(cell);

/** In a file with tabs, a quote that does not enclose its cell is only a character. */
function cellsOf(line: string, delimiter: string): string[] {
  const parsed = line.includes('"') ? parseRows(line, { delimiter, quoteChar: '"' }, false) : undefined;
  const cells = parsed && parsed.errors.length === 0 ? parsed.data[0] : line.split(delimiter);
  return cells.map((cell) => cell.trim().replace(/^"([^"]*)"$/, '$1'));
}

function layoutWith(lines: readonly string[], delimiter: string): { layout: TripleLayout; share: number } {
  const rows = lines.map((line) => cellsOf(line, delimiter));
  const columnsIn = (cells: string[]): number[] => HEADINGS.map((name) => cells.findIndex((cell) => name.test(cell)));
  const named = rows.findIndex((cells) => !columnsIn(cells).includes(-1));
  // A spreadsheet may have empty columns on the left.
  const margin = Math.max(0, rows.findLast((cells) => cells.some(isRelation))?.findIndex(Boolean) ?? 0);
  const columns = named < 0 ? [margin, margin + 1, margin + 2] : columnsIn(rows[named]);
  const isRow = (cells: string[]): boolean =>
    cells.length > Math.max(...columns) && filledCells(cells).length > 2 && !HEADINGS[1].test(cells[columns[1]]);
  const above = named < 0 ? Math.max(0, rows.findIndex(isRow)) : named + 1;
  const body = rows.slice(above).filter((cells) => filledCells(cells).length > 0);
  const known = body.filter((cells) => isRow(cells) && isRelation(cells[columns[1]])).length;
  const negated = rows[named]?.findIndex((cell) => /^negated$/i.test(cell)) ?? -1;
  return {
    layout: { delimiter, columns, negated, header: lines[named], above },
    share: known / Math.max(1, body.length, above - 3),
  };
}

/** Undefined unless at least half of some opening lines have a relation that Tacit knows. */
export function tripleLayoutOf(lines: readonly string[]): TripleLayout | undefined {
  const best = maxBy(
    DELIMITERS.filter((delimiter) => lines.some((line) => line.includes(delimiter))).map((delimiter) =>
      layoutWith(lines, delimiter),
    ),
    ({ share }) => share,
  );
  return best && best.share >= 0.5 ? best.layout : undefined;
}

/** Undefined for an empty row, and for the header where it comes again. */
export function readTriple(line: string, { delimiter, columns, negated, header }: TripleLayout): Row | undefined {
  const cells = cellsOf(line, delimiter);
  if (line === header || filledCells(cells).length === 0) return undefined;
  const [head, name, tail] = columns.map((column) => cells[column]);
  if (tail === undefined || head === undefined || !name)
    throw new Error('a row needs a head, a relation and a tail, on one line');
  const isDenied = /^(true|yes|1)$/i.test(cells[negated] ?? '');
  const relation = withoutPrefix(name).replace(/^./, (first) => (isDenied ? `Not${first.toUpperCase()}` : first));
  const row: Row = { format: 'table', head, relation, tail };
  // A table of artefacts' parts goes on: the part that is meant, the general artefact, and whether the part is optional.
  const [part, general, optional] =
    header === undefined && /^(HasA|MadeOf)$/.test(name) ? cells.slice(columns[2] + 1) : [];
  if (!general || !/^\p{L}/u.test(part || general) || (optional && optional !== 'optional')) return row;
  return { ...row, ...(part && { part }), general, ...(optional && { optional: true }) };
}
