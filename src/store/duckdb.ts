export const sqlString = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** A path to read from, which DuckDB would otherwise take for a glob. */
export const sqlSource = (path: string): string => sqlString(path.replace(/[*?[]/g, '[$&]'));

/** Runs one statement in a database of its own, offline. What does not fit in `memory` spills to the folder `spill`. */
export async function runSql(
  sql: string,
  options: { threads: number; memory: string; spill: string; signal?: AbortSignal },
): Promise<void> {
  const { DuckDBInstance } = await import('@duckdb/node-api');
  const instance = await DuckDBInstance.create(':memory:', {
    threads: String(options.threads),
    memory_limit: options.memory,
    temp_directory: options.spill,
    autoinstall_known_extensions: 'false',
  });
  const connection = await instance.connect();
  const interrupt = (): void => connection.interrupt();
  options.signal?.addEventListener('abort', interrupt);
  try {
    options.signal?.throwIfAborted();
    await connection.run(sql);
  } finally {
    options.signal?.removeEventListener('abort', interrupt);
    connection.closeSync();
    instance.closeSync();
  }
}

export function sqlColumns(types: Record<string, string>): string {
  return `{${Object.entries(types).map(([name, type]) => `${name}: '${type}'`)}}`;
}
