import { chmodSync, copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { linkOrCopy } from './files.js';
import { makeScratch, removeScratch } from './scratch.js';

const OWNER_READ_WRITE = 0o600;

/**
 * LevelDB admits one process and has no read-only mode, so each reader opens a clone. The tables never change and
 * are shared by hard links; only the few small files that opening rewrites are copied.
 */
export function cloneGeneration(generation: string): string {
  const clone = makeScratch();
  try {
    for (const name of readdirSync(generation)) {
      if (name.endsWith('.ldb')) linkOrCopy(join(generation, name), join(clone, name));
      else if (!/^(LOCK|LOG)/.test(name)) {
        copyFileSync(join(generation, name), join(clone, name));
        chmodSync(join(clone, name), OWNER_READ_WRITE);
      }
    }
  } catch (error) {
    removeScratch(clone);
    throw error;
  }
  return clone;
}
