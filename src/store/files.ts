import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export const DRAFT = /\.draft-(\d+)-/;

/** A path beside `path` that no other process uses, where it can be made before it is renamed into place. */
export function draftPath(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  return `${path}.draft-${process.pid}-${randomUUID().slice(0, 8)}`;
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

export const readIfThere = (path: string): Buffer | undefined => (existsSync(path) ? readFileSync(path) : undefined);

/** Readers see the old file or the whole new one, never a part. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const draft = draftPath(path);
  try {
    writeFileSync(draft, data, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    remove(draft);
    throw error;
  }
}

export function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Links do not cross file systems.
    copyFileSync(from, to);
  }
}

/** Makes a folder whose name fixes its content, unless it exists. Of several processes that try at once, one wins. */
export async function makeFolderOnce(path: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(path)) return;
  removeAbandoned(dirname(path), DRAFT);
  const draft = draftPath(path);
  try {
    mkdirSync(draft);
    await fill(draft);
    renameSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    remove(draft);
  }
}

export function listFolder(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Removes everything in a folder but the paths to keep. */
export function pruneFolder(folder: string, keep: Iterable<string>): void {
  const kept = new Set(keep);
  for (const name of listFolder(folder)) if (!kept.has(join(folder, name))) remove(join(folder, name));
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Removes what killed processes left behind. The pattern's first group is the id of the process that owns a name. */
export function removeAbandoned(folder: string, pattern: RegExp): void {
  for (const name of listFolder(folder)) {
    const owner = pattern.exec(name)?.[1];
    try {
      if (owner && hasEnded(Number(owner))) remove(join(folder, name));
    } catch {
      // Another user's leftovers are theirs to remove.
    }
  }
}
