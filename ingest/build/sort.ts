import { runSql, sqlColumns, sqlSource, sqlString } from '../../src/store/duckdb.js';
import { COLUMNS } from './rows.js';

const MEMORY_LIMIT = '1500MB';

/**
 * Sorts the lines of gzipped files of observations, out of core, into `output`: by statement, then by document, with
 * the heaviest first. Each line gains the number of its file as a last column.
 */
export function sortRows(files: readonly string[], output: string, threads: number): Promise<void> {
  const sql = `
    COPY (
      SELECT *, file_index
      FROM read_csv([${files.map(sqlSource)}], columns = ${sqlColumns(COLUMNS)}, delim = '\t', quote = '', escape = '',
                    header = false, auto_detect = false, hive_partitioning = false, buffer_size = 4000000)
      ORDER BY statement, document, weight DESC, file_index, place
    ) TO ${sqlString(output)} (FORMAT csv, DELIMITER '\t', QUOTE '', ESCAPE '', HEADER false)`;
  return runSql(sql, { threads, memory: MEMORY_LIMIT, spill: `${output}.spill` });
}
