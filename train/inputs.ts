/** The files of the data folder that the starter and the models are made from, as inputs.tsv declares them. */
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../src/core/paths.js';
import { readTable } from './data.js';

export type Input = Record<'file' | 'usedBy' | 'work' | 'origin' | 'licence' | 'format' | 'sha256', string>;

export const readInputs = (): Input[] => readTable(packagePath('train', 'inputs.tsv'));

/** Checksums are of the unzipped bytes, which do not depend on how a file was compressed. */
export function stateOf(folder: string, { file, sha256 }: Input): 'same' | 'different' | 'unreadable' | 'missing' {
  const path = join(folder, file);
  if (!existsSync(path)) return 'missing';
  try {
    const bytes = gunzipSync(readFileSync(path));
    return createHash('sha256').update(bytes).digest('hex') === sha256 ? 'same' : 'different';
  } catch {
    return 'unreadable';
  }
}
