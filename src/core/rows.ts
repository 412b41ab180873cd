import { readFileSync } from 'node:fs';

/** The rows of one of the package's own tab-separated tables, without its header. */
export function readRows(path: string): string[][] {
  const lines = readFileSync(path, 'utf8').split('\n').slice(1);
  return lines.filter((line) => line !== '').map((line) => line.split('\t'));
}

export const splitList = (cell = ''): string[] => (cell === '' ? [] : cell.split(' '));
