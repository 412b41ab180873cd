/** Lists and removes the sources of a KB. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { TacitError } from '../../src/core/errors.js';
import { type Input, readManifest, type SourceSummary } from '../../src/store/manifest.js';
import { BASE_NAME, baseSources } from './base.js';
import { type BuildOptions, type BuildReport, revise } from './build.js';
import { writingTo } from './folder.js';
import { readFollowingMoves } from './moves.js';

export interface ListedSource extends Omit<SourceSummary, 'licence'> {
  /** What identifies it: a file's full path, `stream:` and a digest for standard input, or `starter`. */
  path: string;
  /** German documents, which are searched and not mined. */
  searchOnly: number;
}

export function listSources(kb: string): ListedSource[] {
  const { inputs, base } = readFollowingMoves(kb);
  const listed = inputs.map(({ name, path, documents, words, searchOnlyDocuments: searchOnly = 0 }) => ({
    name,
    path,
    documents,
    words,
    searchOnly,
  }));
  if (base === undefined) return listed;
  const under = baseSources(kb, base);
  const sum = (field: 'documents' | 'words'): number => under.reduce((total, source) => total + source[field], 0);
  return [
    { name: BASE_NAME, path: BASE_NAME, documents: sum('documents'), words: sum('words'), searchOnly: 0 },
    ...listed,
  ];
}

/** As a build would have known it, even if the file is gone. */
function fullPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return join(fullPath(dirname(resolve(path))), basename(path));
}

/** The sources that a path, a folder or a short name stands for. */
function findSources(name: string, inputs: readonly Input[], kb: string): Input[] {
  const full = fullPath(name);
  const byPath = inputs.filter(({ path }) => path === name || path === full || path.startsWith(full + sep));
  // An empty name, as from a variable that is not set, would stand for the whole working folder.
  if (byPath.length > 0 && name !== '') return byPath;
  const byName = inputs.filter((input) => input.name === name);
  if (byName.length === 1) return byName;
  if (byName.length === 0)
    throw new TacitError('BAD_INPUT', `${kb} has no source "${name}". List them with: tacit sources --kb DIR`);
  const paths = byName.map(({ path }) => path).join(', ');
  throw new TacitError('BAD_INPUT', `Several sources are called "${name}". Name one by its path: ${paths}`);
}

/** Removes sources with their facts and their text. The rest is mined with the settings of the last build. */
export async function removeSources(
  names: readonly string[],
  options: Pick<BuildOptions, 'kb' | 'workers' | 'onProgress' | 'warn'>,
): Promise<BuildReport & { removed: string[] }> {
  const { kb } = options;
  readManifest(kb);
  return writingTo(kb, async () => {
    const { inputs, base, settings } = readFollowingMoves(kb);
    const isBase = (name: string): boolean => name === BASE_NAME && base !== undefined;
    const gone = new Set(names.flatMap((name) => (isBase(name) ? [] : findSources(name, inputs, kb))));
    const baseGoes = names.some(isBase);
    const kept = inputs.filter((input) => !gone.has(input));
    const report = await revise(
      { given: [], inputs: kept, base: baseGoes ? undefined : base, forget: true },
      { unfiltered: settings?.unfiltered, ...options },
    );
    return { ...report, removed: [...(baseGoes ? [BASE_NAME] : []), ...Array.from(gone, ({ path }) => path)] };
  });
}
