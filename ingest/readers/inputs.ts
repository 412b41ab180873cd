import { existsSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, extname, isAbsolute, join, resolve, sep } from 'node:path';
import { TacitError } from '../../src/core/errors.js';
import { compareText } from '../../src/core/fact.js';
import { isKbFolder } from '../../src/store/manifest.js';
import type { Warn } from './options.js';
import { skipMessage } from './skipped.js';

export const STANDARD_INPUT = '-';

const GLOB = /[*?[{]/;
/** Word keeps a `~$name.docx` beside each open file. */
const HIDDEN = /^(?:\.|~\$)/;

export interface InputFile {
  /** The full path, which is the file's identity, or `-`. */
  path: string;
  /** The short name that replies and exports show. */
  name: string;
  /** How messages name it: as the user wrote it. */
  label: string;
  /** Found in a folder or by a glob, and not named by the user. */
  inFolder: boolean;
  /** The input that times its scenes, if it is a screenplay. */
  subtitles?: InputFile;
}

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

/** For shells that leave globs as they are, as on Windows, and for those in quotes. */
function expandGlob(pattern: string): string[] {
  const { globSync }: typeof import('tinyglobby') = createRequire(import.meta.url)('tinyglobby');
  const options = { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(pattern) };
  const matches = globSync(pattern.replaceAll(sep, '/'), options);
  if (matches.length === 0) throw new TacitError('BAD_INPUT', `${pattern} does not exist, and matches no file`);
  return matches.sort(compareText);
}

const statsOf = (input: string): Stats => inspect(input, (path) => statSync(path));

const isInKb = (path: string): boolean => isKbFolder(path) || (dirname(path) !== path && isInKb(dirname(path)));

/** The files that INPUT arguments stand for, each once. Of a folder's files, only the `readable` ones are taken. */
export function listInputs(inputs: readonly string[], readable: (name: string) => boolean, warn: Warn): InputFile[] {
  const files: InputFile[] = [];
  const seen = new Set<string>();

  const add = (label: string, stats: Stats, inFolder: boolean): void => {
    // A pipe, such as the shell's <(command), has no real path.
    const path = stats.isFIFO() ? label : realpathSync(label);
    if (!inFolder && isInKb(path)) {
      throw new TacitError('BAD_INPUT', `${label} is a KB or part of one, and not text to read`);
    }
    if (seen.has(path)) return;
    seen.add(path);
    if (!stats.isDirectory()) files.push({ path, name: basename(label), label, inFolder });
    else {
      const names = inspect(label, (folder) => readdirSync(folder)).filter((name) => !HIDDEN.test(name));
      for (const name of names.sort(compareText)) visit(join(label, name));
    }
  };

  const visit = (label: string): void => {
    const stats = inspect(label, (path) => statSync(path, { throwIfNoEntry: false }));
    if (!stats) warn(skipMessage(label, 'a broken link'));
    else if (stats.isDirectory() && isKbFolder(label)) warn(skipMessage(label, 'a KB'));
    else if (stats.isDirectory() || (stats.isFile() && readable(label))) add(label, stats, true);
    else warn(skipMessage(label, 'not a format that Tacit reads'));
  };

  for (const input of new Set(inputs)) {
    if (input === STANDARD_INPUT) files.push({ path: input, name: 'stdin', label: 'standard input', inFolder: false });
    else if (GLOB.test(input) && !existsSync(input)) {
      for (const match of expandGlob(input)) if (!isInKb(dirname(resolve(match)))) visit(match);
    } else add(input, statsOf(input), false);
  }
  if (files.length === 0) throw new TacitError('BAD_INPUT', `There is no file to read in ${inputs.join(', ')}`);
  return files;
}
