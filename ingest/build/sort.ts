import { runSql, sqlSource, sqlString } from '../../src/store/duckdb.js';

const MEGABYTES = { least: 400, perThread: 150 };
/** Rows escape every control character, so with this between columns each is one value. */
const PLAIN_LINES = `delim '\x03', quote '', escape '', header false`;

/** Sorts the lines of gzipped files by their bytes, out of core, into `output`. */
export function sortRows(files: readonly string[], output: string, threads: number): Promise<void> {
  const sql = `
    COPY (
      FROM read_csv([${files.map(sqlSource)}], columns = {line: 'VARCHAR'}, ${PLAIN_LINES.replace(/(\w) /g, '$1 = ')},
                    auto_detect = false, hive_partitioning = false, buffer_size = 4000000)
      ORDER BY line
    ) TO ${sqlString(output)} (FORMAT csv, ${PLAIN_LINES})`;
  const memory = `${MEGABYTES.least + threads * MEGABYTES.perThread}MB`;
  return runSql(sql, { threads, memory, spill: `${output}.spill` });
}
