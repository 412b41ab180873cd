import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { remove, removeAbandoned } from './files.js';

const PREFIX = 'tacit-scratch-';
const OWNER = new RegExp(`^${PREFIX}(\\d+)-`);

const folders = new Set<string>();

export function removeScratch(folder: string): void {
  folders.delete(folder);
  remove(folder);
  if (folders.size === 0) process.off('exit', removeAll);
}

function removeAll(): void {
  for (const folder of folders) removeScratch(folder);
}

/** A private temporary folder. It goes when this process exits or, if that is killed, when the next one makes its own. */
export function makeScratch(): string {
  removeAbandoned(tmpdir(), OWNER);
  const folder = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
  if (folders.size === 0) process.on('exit', removeAll);
  folders.add(folder);
  return folder;
}
