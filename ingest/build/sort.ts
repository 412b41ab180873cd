import { remove } from '../../src/store/files.js';
import { COLUMNS } from './rows.js';

const MEMORY_LIMIT = '1500MB';

const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/**
 * Sorts the lines of gzipped files of observations, out of core, into `output`: by statement, then by document, with
 * the heaviest first. Each line gains the number of its file as a last column.
 */
export async function sortRows(files: readonly string[], output: string, threads: number): Promise<void> {
  const { DuckDBInstance } = await import('@duckdb/node-api');
  const spill = `${output}.spill`;
  const instance = await DuckDBInstance.create(':memory:', {
    threads: String(threads),
    memory_limit: MEMORY_LIMIT,
    temp_directory: spill,
    autoinstall_known_extensions: 'false',
  });
  const connection = await instance.connect();
  const columns = Object.entries(COLUMNS).map(([name, type]) => `${name}: '${type}'`);
  // DuckDB takes every path for a glob.
  const paths = files.map((file) => literal(file.replace(/[*?[]/g, '[$&]')));
  try {
    await connection.run(`
      COPY (
        SELECT *, file_index
        FROM read_csv([${paths}], columns = {${columns}}, delim = '\t', quote = '', escape = '', header = false,
                      auto_detect = false, hive_partitioning = false, buffer_size = 4000000)
        ORDER BY statement, document, weight DESC, file_index, place
      ) TO ${literal(output)} (FORMAT csv, DELIMITER '\t', QUOTE '', ESCAPE '', HEADER false)`);
  } finally {
    connection.closeSync();
    instance.closeSync();
    remove(spill);
  }
}
