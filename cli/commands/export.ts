import { createWriteStream, existsSync, realpathSync, renameSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { TacitError } from '../../src/core/errors.js';
import { exportFacts } from '../../src/export/export.js';
import type { FactFilter } from '../../src/query/selection.js';
import { draftPath, remove } from '../../src/store/files.js';
import { withKb } from '../kb.js';
import { print } from '../output.js';

interface Options extends FactFilter {
  kb?: string;
  format: string;
  output?: string;
  relation?: string[];
  origin?: string[];
  source?: string[];
}

const INTERRUPTED = 130;

/** A file is replaced only by a whole export. A pipe or a device is written to as it is. */
async function save(stream: Readable, output: string): Promise<void> {
  const exists = existsSync(output);
  if (exists && !statSync(output).isFile()) return pipeline(stream, createWriteStream(output));
  const path = exists ? realpathSync(output) : output;
  const draft = draftPath(path);
  process.once('SIGINT', () => {
    remove(draft);
    process.exit(INTERRUPTED);
  });
  try {
    await pipeline(stream, createWriteStream(draft));
    renameSync(draft, path);
  } finally {
    remove(draft);
  }
}

export async function run(options: Options): Promise<void> {
  const { format, output = '-', relation: relations, origin: origins, source: sources } = options;
  if (format === 'parquet' && output === '-' && process.stdout.isTTY) {
    throw new TacitError('USAGE', 'Parquet is binary: name a file with --output');
  }
  if (options.depth && !options.around) throw new TacitError('USAGE', '--depth needs --around');
  await withKb(options.kb, async (kb) => {
    const stream = exportFacts(kb, format, { ...options, relations, origins, sources });
    if (output === '-') for await (const chunk of stream) await print(chunk);
    else {
      await save(stream, output).catch((error) => {
        throw new TacitError('UNAVAILABLE', `Cannot write ${output}: ${error.message}`, { cause: error });
      });
    }
  });
}
