import { statSync } from 'node:fs';
import { lazy } from '../../src/core/lazy.js';
import { digest } from '../../src/store/digest.js';
import { type InputFile, STANDARD_INPUT } from '../readers/inputs.js';
import { type ReadOptions, readerFlags } from '../readers/options.js';
import { readFile } from '../readers/read.js';
import { skipMessage } from '../readers/skipped.js';
import type { Source } from './batches.js';
import { fingerprint, hashFile, modulePath } from './fingerprint.js';

/** Changes with the code that turns files into batches of documents. */
export const readersVersion = lazy(() => fingerprint(['ingest/readers', 'ingest/build/batches.js'].map(modulePath)));

export async function fileSource(file: InputFile, options: ReadOptions = {}): Promise<Source> {
  const stream = file.path === STANDARD_INPUT || !statSync(file.path).isFile();
  // A file that cannot be hashed cannot be read either, and its reader will say why.
  const content = stream ? null : await hashFile(file.path).catch(() => null);
  const subtitles = file.subtitles ? await hashFile(file.subtitles.path).catch(() => '') : '';
  let skipped = false;
  const warn = (message: string): void => {
    skipped ||= message.startsWith(skipMessage(file.label, '')) && message !== skipMessage(file.label, 'empty');
    (options.warn ?? console.error)(message);
  };
  return {
    path: stream ? null : file.path,
    name: file.name,
    licence: 'unstated',
    version:
      content &&
      digest([
        content,
        subtitles,
        file.name,
        options.lang ?? '',
        JSON.stringify(readerFlags(options)),
        readersVersion(),
      ]),
    documents: () => readFile(file, { ...options, warn }),
    wasSkipped: () => skipped,
  };
}
