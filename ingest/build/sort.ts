import { runSql, sqlColumns, sqlSource, sqlString } from '../../src/store/duckdb.js';
import { COLUMNS } from './rows.js';

const MEGABYTES = { least: 400, perThread: 150 };

function rowsOf(files: readonly string[]): string {
  return `read_csv([${files.map(sqlSource)}], columns = ${sqlColumns(COLUMNS)}, delim = '\t', quote = '', escape = '',
                   header = false, auto_detect = false, hive_partitioning = false, buffer_size = 4000000)`;
}

/**
 * Sorts the lines of gzipped files of observations, out of core, into `output`: by statement, then by document, with
 * the heaviest first. Each line gains the number of its file as a last column. With `touchedBy`, only the statements
 * that those files make are kept.
 */
export function sortRows(
  files: readonly string[],
  output: string,
  threads: number,
  touchedBy?: readonly string[],
): Promise<void> {
  const sql = `
    COPY (
      SELECT *, file_index
      FROM ${rowsOf(files)}
      ${touchedBy ? `WHERE statement IN (SELECT statement FROM ${rowsOf(touchedBy)})` : ''}
      ORDER BY statement, document, weight DESC, file_index, place
    ) TO ${sqlString(output)} (FORMAT csv, DELIMITER '\t', QUOTE '', ESCAPE '', HEADER false)`;
  const memory = `${MEGABYTES.least + threads * MEGABYTES.perThread}MB`;
  return runSql(sql, { threads, memory, spill: `${output}.spill` });
}
