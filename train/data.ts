import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** The data folder, which every command in `train/` and `bench/` takes as its first argument. */
export function dataPath(...parts: string[]): string {
  const folder = process.argv[2];
  if (folder === undefined) {
    console.error(`Usage: node ${process.argv[1]} DATA_FOLDER`);
    process.exit(2);
  }
  return join(folder, ...parts);
}

export function readText(path: string): string {
  const bytes = readFileSync(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
}

/** The lines that are not empty. */
export function readLines(path: string): string[] {
  return readText(path)
    .split('\n')
    .filter((line) => line !== '');
}

export function readJsonLines<Row>(path: string): Row[] {
  return readLines(path).map((line) => JSON.parse(line) as Row);
}

/** The rows of a tab-separated file with a header and no quoting. */
export function readTable<Column extends string>(path: string): Record<Column, string>[] {
  const [header, ...rows] = readLines(path).map((line) => line.split('\t'));
  return rows.map(
    (cells) => Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ''])) as Record<Column, string>,
  );
}
