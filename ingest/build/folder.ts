import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Level } from 'level';
import { TacitError } from '../../src/core/errors.js';
import { listFolder, pruneFolder, remove } from '../../src/store/files.js';
import { emptyManifest, generationsPath, isKbFolder, readManifest, writeManifest } from '../../src/store/manifest.js';
import { documentsPath } from './batches.js';

/** A second, failed open of a LevelDB in one process would silently drop the first one's lock. */
const lockedHere = new Set<string>();

/** The system holds LevelDB's lock for a process, so a killed build leaves none behind. Returns its release. */
async function lock(kb: string): Promise<() => Promise<void>> {
  const busy = new TacitError('UNAVAILABLE', `Another build is writing to ${kb}. Try again when it has finished`);
  const path = join(realpathSync(kb), 'lock');
  if (lockedHere.has(path)) throw busy;
  lockedHere.add(path);
  const db = new Level(path);
  try {
    await db.open();
  } catch (error) {
    lockedHere.delete(path);
    const cause = (error as Error).cause as NodeJS.ErrnoException;
    throw cause.code === 'LEVEL_LOCKED' ? busy : new TacitError('BAD_KB', `Cannot write to ${kb}: ${cause.message}`);
  }
  return async () => {
    await db.close();
    lockedHere.delete(path);
  };
}

/** Makes a new KB, and returns how to take it back. */
function create(kb: string): () => void {
  if (existsSync(kb) && (!statSync(kb).isDirectory() || readdirSync(kb).length > 0)) {
    throw new TacitError('BAD_KB', `${kb} is not a KB, and holds something else. Name a new or empty folder with --kb`);
  }
  try {
    const created = mkdirSync(kb, { recursive: true });
    writeManifest(kb, emptyManifest());
    return () => (created ? remove(kb) : pruneFolder(kb, []));
  } catch (error) {
    throw new TacitError('BAD_KB', `Cannot make a KB in ${kb}: ${(error as Error).message}`, { cause: error });
  }
}

/** Removes the documents and generations that the manifest does not name. Readers keep their own links to theirs. */
function tidy(kb: string): void {
  const { inputs, generation } = readManifest(kb);
  pruneFolder(
    documentsPath(kb),
    inputs.flatMap(({ batches }) => batches.map((batch) => documentsPath(kb, batch))),
  );
  pruneFolder(generationsPath(kb), generation === null ? [] : [generationsPath(kb, generation)]);
}

/** Runs a build as the only writer of a KB, creating it if need be. A new KB is taken back if no work was done in it. */
export async function writingTo<Result>(kb: string, work: () => Promise<Result>): Promise<Result> {
  const undo = isKbFolder(kb) ? undefined : create(kb);
  readManifest(kb);
  const unlock = await lock(kb);
  try {
    return await work();
  } finally {
    tidy(kb);
    await unlock();
    if (readManifest(kb).generation === null && listFolder(ownCachePath(kb)).length === 0) undo?.();
  }
}

export function ownCachePath(kb: string): string {
  return join(kb, 'cache');
}
