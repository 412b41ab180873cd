/** A record of the digests of files that never change once they are written, by which damage is found. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from './digest.js';
import { DRAFT, writeAtomically } from './files.js';

export const CHECKSUMS = 'checksums.json';

/** Digests by path within the folder. Null if the record is missing or damaged. */
export function readChecksums(folder: string): Record<string, string> | null {
  try {
    return JSON.parse(readFileSync(join(folder, CHECKSUMS), 'utf8'));
  } catch {
    return null;
  }
}

export function checksumOf(path: string): string {
  return digest([readFileSync(path)]);
}

function filesIn(folder: string, name: string): string[] {
  return readdirSync(join(folder, name), { withFileTypes: true })
    .filter((entry) => !DRAFT.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(folder, `${name}/${entry.name}`) : `${name}/${entry.name}`));
}

function filesUnder(folder: string, name: string): string[] {
  const path = join(folder, name);
  if (DRAFT.test(name) || !existsSync(path)) return [];
  return statSync(path).isDirectory() ? filesIn(folder, name) : [name];
}

/** Records the new files among and under `names`, and forgets those that are gone. No file is read twice. */
export function updateChecksums(folder: string, names: readonly string[]): void {
  const known = readChecksums(folder) ?? {};
  const files = names.flatMap((name) => filesUnder(folder, name)).sort();
  const text = JSON.stringify(
    Object.fromEntries(files.map((name) => [name, known[name] ?? checksumOf(join(folder, name))])),
  );
  if (text !== JSON.stringify(known)) writeAtomically(join(folder, CHECKSUMS), text);
}
