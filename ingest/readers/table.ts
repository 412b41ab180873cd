// CSV and TSV, whatever the extension says of the delimiter.
import { TacitError } from '../../src/core/errors.js';
import { peek } from './bytes.js';
import { chooseColumns } from './columns.js';
import { checkLength } from './limits.js';
import { type Draft, NoTextError, type Reading } from './reader.js';
import { recordReader } from './records.js';
import { type Dialect, filledCells, findLayout, parseRows } from './table-layout.js';
import { HEAD_LENGTH, withLineFeeds } from './text.js';

const QUOTING = 'A cell with a quote in it must be in quotes, and have its own quotes doubled';

/** The rows that are not empty, numbered as a spreadsheet numbers them. */
async function* splitRows(
  chunks: AsyncIterable<string>,
  dialect: Dialect,
  label: string,
): AsyncGenerator<[string[], number]> {
  let rest = '';
  let before = 0;
  function* take(more: boolean): Generator<[string[], number]> {
    const { data, errors, meta } = parseRows(rest, dialect, more);
    if (errors.length > 0) {
      const place = `${label}, row ${before + (errors[0].row ?? 0) + 1}`;
      throw new TacitError('BAD_INPUT', `${place}: a quote is stray or never closed. ${QUOTING}`);
    }
    for (const row of data) {
      before++;
      if (filledCells(row).length > 0) yield [row, before];
    }
    rest = rest.slice(meta.cursor);
  }
  let unfinished = 0;
  for await (const chunk of chunks) {
    rest += chunk;
    checkLength(rest, `${label}, row ${before + 1},`, undefined, 'split it, or close its quote');
    // A long row is parsed again only when it has doubled.
    if (rest.length < 2 * unfinished) continue;
    yield* take(true);
    unfinished = rest.length;
  }
  rest = rest.trimEnd();
  yield* take(false);
}

const count = (rows: number): string => (rows === 1 ? '1 row' : `${rows} rows`);

/** A document for each row. One without an id gets its number among the rows under the header. */
export async function* readTable(input: AsyncIterable<string>, reading: Reading): AsyncGenerator<Draft> {
  const { file, warn, textColumn } = reading;
  const [pieces, chunks] = await peek(withLineFeeds(input), HEAD_LENGTH);
  const head = pieces.join('');
  if (head.length < HEAD_LENGTH && head.trim() === '') return;
  const { dialect, columns, header, titles } = findLayout(head, head.length >= HEAD_LENGTH, textColumn);
  if (titles > 0) warn(`${file.label}: the header is in row ${header + 1}, and what stands above it is not read`);
  const read = recordReader(reading, 'row');
  const last = columns.length - 1;
  let fields: Map<string, number> | undefined;
  let [number, blank, joined] = [0, 0, 0];
  for await (const [row, place] of splitRows(chunks, dialect, file.label)) {
    // Tables that were joined end to end repeat their header.
    if (place <= header + 1 || columns.every(({ name }, index) => name === row[index]?.trim())) continue;
    fields ??= chooseColumns(columns, reading);
    if (filledCells(row.slice(columns.length)).length > 0) {
      if (fields.get('text') !== last) {
        const problem = `it has ${row.length} cells, but the table has ${columns.length} columns`;
        const remedy = `Put quotes around a cell that holds ${JSON.stringify(dialect.delimiter)}`;
        throw new TacitError('BAD_INPUT', `${file.label}, row ${place}: ${problem}. ${remedy}`);
      }
      row[last] = row.slice(last).join(dialect.delimiter);
      joined++;
    }
    const record = Object.fromEntries([...fields].map(([field, index]) => [field, row[index]?.trim() || undefined]));
    number++;
    if (record.text === undefined) blank++;
    else yield read(() => record, place, number) as Draft;
  }
  if (blank === number) throw new NoTextError(file.label, number > 0 ? 'its text column is empty' : 'it has no rows');
  if (blank > 0) warn(`${file.label}: passed over ${count(blank)} with no text`);
  if (joined > 0) warn(`${file.label}: in ${count(joined)}, cells past the last column are read as more of the text`);
}
