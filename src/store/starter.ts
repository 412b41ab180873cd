import { accessSync, constants, existsSync, lstatSync, mkdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { TacitError } from '../core/errors.js';
import { packagePath } from '../core/paths.js';
import { readChecksums } from './checksums.js';
import { makeFolderOnce, remove } from './files.js';
import { generationsPath, isKbFolder, writeManifest } from './manifest.js';
import { readPackedManifest, unpackGeneration } from './pack.js';

/** Undefined for a user who has no home, as in many containers. */
function userCache(): string | undefined {
  try {
    const folder = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
    return isAbsolute(folder) ? join(folder, 'tacit') : undefined;
  } catch {
    return undefined;
  }
}

/** Programs that clean caches may take any of the files, and leave their folders. */
function isComplete(folder: string, generation: string): boolean {
  const facts = generationsPath(folder, generation);
  const checksums = isKbFolder(folder) && readChecksums(facts);
  return !!checksums && Object.keys(checksums).every((name) => existsSync(join(facts, name)));
}

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Containers and services often have no home to write in. A folder that another user has made is not trusted. */
function temporaryCache(): string {
  const user = process.getuid?.() ?? 0;
  const folder = join(tmpdir(), `tacit-${user}`);
  if (isWritable(folder) && lstatSync(folder).uid === user) return folder;
  throw new TacitError(
    'UNAVAILABLE',
    'There is nowhere to unpack the starter KB. Set XDG_CACHE_HOME to a writable folder',
  );
}

/** The folder of the starter KB, which is unpacked into the user's cache on first use. `onUnpack` announces the wait. */
export async function starterFolder(onUnpack?: () => void, pack = packagePath('kb', 'starter')): Promise<string> {
  const manifest = readPackedManifest(pack);
  const { format, generation } = manifest;
  const name = `starter-${format}-${generation}`;
  const own = userCache();
  if (own && isComplete(join(own, name), generation as string)) return join(own, name);
  const folder = join(own && isWritable(own) ? own : temporaryCache(), name);
  if (existsSync(folder) && !isComplete(folder, generation as string)) remove(folder);
  await makeFolderOnce(folder, async (draft) => {
    onUnpack?.();
    const facts = generationsPath(draft, generation as string);
    mkdirSync(facts, { recursive: true });
    await unpackGeneration(pack, facts);
    writeManifest(draft, manifest);
  });
  return folder;
}
