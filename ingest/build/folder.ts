/** A KB's folder while a build writes to it: its lock, and what is cleared away afterwards. */
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Level } from 'level';
import { TacitError } from '../../src/core/errors.js';
import { updateChecksums } from '../../src/store/checksums.js';
import { documentsPath } from '../../src/store/documents.js';
import { DRAFT, listFolder, pruneFolder, remove } from '../../src/store/files.js';
import {
  emptyManifest,
  generationsPath,
  isKbFolder,
  readManifest,
  storedBatches,
  writeManifest,
} from '../../src/store/manifest.js';
import { pruneTextIndex } from '../../src/store/text-batches.js';
import { basePath } from './base.js';

const LOCK = 'lock';
/** As Node, LevelDB and DuckDB word it. */
const NO_ROOM = /ENOSPC|EDQUOT|EFBIG|No space left|quota exceeded|File too large/i;

/** A second, failed open of a LevelDB in one process would silently drop the first one's lock. */
const lockedHere = new Set<string>();

async function openLock(path: string, fresh = false): Promise<Level | null> {
  const db = new Level(path);
  try {
    await db.open();
    return db;
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException;
    if (cause.code === 'LEVEL_LOCKED') return null;
    if (fresh) throw cause;
    // The database holds nothing, and serves only for the file that it locks.
    pruneFolder(path, [join(path, 'LOCK')]);
    return openLock(path, true);
  }
}

/** The system holds LevelDB's lock for a process, so a killed build leaves none behind. Returns its release. */
async function lock(kb: string): Promise<() => Promise<void>> {
  const busy = new TacitError('UNAVAILABLE', `Another build is writing to ${kb}. Try again when it has finished`);
  const path = join(realpathSync(kb), LOCK);
  if (lockedHere.has(path)) throw busy;
  lockedHere.add(path);
  const db = await openLock(path).catch((error: Error) => error);
  if (db instanceof Level) return () => db.close().finally(() => lockedHere.delete(path));
  lockedHere.delete(path);
  throw db ? new TacitError('BAD_KB', `Cannot write to ${kb}: ${db.message}`, { cause: db }) : busy;
}

/** A first build that is killed before it has a manifest leaves no more than its lock and a draft. */
function isVacant(kb: string): boolean {
  const isLeftover = (name: string): boolean =>
    DRAFT.test(name) ||
    (name === LOCK && statSync(join(kb, name)).isDirectory() && listFolder(join(kb, name)).every(isLevelFile));
  const isLevelFile = (name: string): boolean => /^(LOCK|LOG|CURRENT|MANIFEST-\d|\d+\.(log|dbtmp)$)/.test(name);
  return !existsSync(kb) || (statSync(kb).isDirectory() && readdirSync(kb).every(isLeftover));
}

/** Makes the folder of a new KB, and returns how to take it back. */
function create(kb: string): () => void {
  if (!isVacant(kb) && !isKbFolder(kb)) {
    throw new TacitError('BAD_KB', `${kb} is not a KB, and holds something else. Name a new or empty folder with --kb`);
  }
  try {
    const created = mkdirSync(kb, { recursive: true });
    return () => (created ? remove(kb) : pruneFolder(kb, []));
  } catch (error) {
    throw new TacitError('BAD_KB', `Cannot make a KB in ${kb}: ${(error as Error).message}`, { cause: error });
  }
}

/** Removes what the manifest does not name. Readers keep their own links to their generations. */
function tidy(kb: string): void {
  const manifest = readManifest(kb);
  const { generation, base } = manifest;
  pruneFolder(
    documentsPath(kb),
    manifest.inputs.flatMap(storedBatches).map((batch) => documentsPath(kb, batch)),
  );
  pruneTextIndex(kb, manifest);
  pruneFolder(generationsPath(kb), generation === null ? [] : [generationsPath(kb, generation)]);
  pruneFolder(basePath(kb), base === undefined ? [] : [basePath(kb, base)]);
  for (const name of listFolder(kb)) if (DRAFT.test(name)) remove(join(kb, name));
}

/** Notes the checksums of what a build can make again. Call it after removing such a file and before remaking it. */
export function recordDerivedFiles(kb: string): void {
  updateChecksums(kb, ['cache', 'text']);
}

function explain(error: unknown, kb: string): unknown {
  const { message, cause } = Object(error) as Error;
  if (!NO_ROOM.test(`${message} ${(cause as Error | undefined)?.message}`)) return error;
  const advice = 'Nothing is lost: make room, and the same command resumes';
  return new TacitError('UNAVAILABLE', `There is no room on the disk to build ${kb}. ${advice}`, { cause: error });
}

async function whileLocked<Result>(kb: string, work: () => Promise<Result>): Promise<Result> {
  const undo = isKbFolder(kb) ? undefined : create(kb);
  // A KB of another format is refused before anything is written in it.
  if (!undo) readManifest(kb);
  const unlock = await lock(kb);
  try {
    if (!isKbFolder(kb)) writeManifest(kb, emptyManifest());
    try {
      return await work();
    } finally {
      tidy(kb);
      if (readManifest(kb).generation === null && listFolder(ownCachePath(kb)).length === 0) undo?.();
    }
  } finally {
    await unlock();
  }
}

/** Runs a build as the only writer of a KB, creating it if need be. A new KB is taken back if no work was done in it. */
export function writingTo<Result>(kb: string, work: () => Promise<Result>): Promise<Result> {
  return whileLocked(kb, work).catch((error) => Promise.reject(explain(error, kb)));
}

export function ownCachePath(kb: string): string {
  return join(kb, 'cache');
}
