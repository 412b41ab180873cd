import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { TacitError } from '../../src/core/errors.js';
import { compareText } from '../../src/core/fact.js';
import { isKbFolder } from '../../src/store/manifest.js';

export const STANDARD_INPUT = '-';

export interface InputFile {
  /** The full path, which is the file's identity, or `-`. */
  path: string;
  /** The short name that replies and exports show. */
  name: string;
  /** How messages name it: as the user wrote it. */
  label: string;
  /** Found by walking a folder, and not named by the user. */
  inFolder: boolean;
  /** The input that times its scenes, if it is a screenplay. */
  subtitles?: InputFile;
}

/** Takes a message about input that was passed over. */
export type Warn = (message: string) => void;

/** In lower case, without the dot or a final `.gz`. */
export function extensionOf(name: string): string {
  return extname(name.toLowerCase().replace(/\.gz$/, '')).slice(1);
}

function inspect<Result>(path: string, look: (path: string) => Result): Result {
  try {
    return look(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' || code === 'ENOTDIR' ? 'does not exist' : `cannot be read: ${message}`;
    throw new TacitError('BAD_INPUT', `${path} ${cause}`, { cause: error });
  }
}

function refuseKb(input: string, path: string): void {
  if (isKbFolder(path)) throw new TacitError('BAD_INPUT', `${input} is a KB or part of one, and not text to read`);
  if (dirname(path) !== path) refuseKb(input, dirname(path));
}

/** The files that INPUT arguments stand for, each once. Of a folder's files, only the `readable` ones are taken. */
export function listInputs(inputs: readonly string[], readable: (name: string) => boolean, warn: Warn): InputFile[] {
  const files: InputFile[] = [];
  const seen = new Set<string>();

  const add = (label: string, stats: Stats, inFolder: boolean): void => {
    // A pipe, such as the shell's <(command), has no real path.
    const path = stats.isFIFO() ? label : realpathSync(label);
    if (!inFolder) refuseKb(label, path);
    if (seen.has(path)) return;
    seen.add(path);
    if (!stats.isDirectory()) files.push({ path, name: basename(label), label, inFolder });
    else for (const name of inspect(label, (folder) => readdirSync(folder)).sort(compareText)) visit(label, name);
  };

  const visit = (folder: string, name: string): void => {
    if (name.startsWith('.')) return;
    const label = join(folder, name);
    const stats = inspect(label, (path) => statSync(path, { throwIfNoEntry: false }));
    if (!stats) warn(`Skipped ${label}: a broken link`);
    else if (stats.isDirectory() && isKbFolder(label)) warn(`Skipped ${label}: a KB`);
    else if (stats.isDirectory() || (stats.isFile() && readable(name))) add(label, stats, true);
    else warn(`Skipped ${label}: not a format that Tacit reads`);
  };

  for (const input of new Set(inputs)) {
    if (input === STANDARD_INPUT) files.push({ path: input, name: 'stdin', label: 'standard input', inFolder: false });
    else
      add(
        input,
        inspect(input, (path) => statSync(path)),
        false,
      );
  }
  if (files.length === 0) throw new TacitError('BAD_INPUT', `There is no file to read in ${inputs.join(', ')}`);
  return files;
}
