import { chmodSync, copyFileSync, linkSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { remove, removeAbandoned } from './files.js';

const PREFIX = 'tacit-reader-';
const CLONE = new RegExp(`^${PREFIX}(\\d+)-`);
const OWNER_READ_WRITE = 0o600;

const clones = new Set<string>();

export function removeClone(clone: string): void {
  clones.delete(clone);
  remove(clone);
  if (clones.size === 0) process.off('exit', removeClones);
}

function removeClones(): void {
  for (const clone of clones) removeClone(clone);
}

function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Links do not cross file systems.
    copyFileSync(from, to);
  }
}

/**
 * LevelDB admits one process and has no read-only mode, so each reader opens a clone. The tables never change and
 * are shared by hard links; only the few small files that opening rewrites are copied.
 */
export function cloneGeneration(generation: string): string {
  removeAbandoned(tmpdir(), CLONE);
  const clone = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
  if (clones.size === 0) process.on('exit', removeClones);
  clones.add(clone);
  try {
    for (const name of readdirSync(generation)) {
      if (name.endsWith('.ldb')) linkOrCopy(join(generation, name), join(clone, name));
      else if (!/^(LOCK|LOG)/.test(name)) {
        copyFileSync(join(generation, name), join(clone, name));
        chmodSync(join(clone, name), OWNER_READ_WRITE);
      }
    }
  } catch (error) {
    removeClone(clone);
    throw error;
  }
  return clone;
}
