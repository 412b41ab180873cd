import {
  chmodSync,
  chownSync,
  createWriteStream,
  existsSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
} from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { TacitError } from '../../src/core/errors.js';
import { exportFacts } from '../../src/export/export.js';
import type { ExportManifest } from '../../src/export/manifest.js';
import type { FactFilter } from '../../src/query/selection.js';
import { draftPath, remove } from '../../src/store/files.js';
import { withKb } from '../kb.js';
import { print } from '../output.js';

interface Options extends FactFilter {
  kb?: string;
  corrections?: string;
  format: string;
  output?: string;
  manifest?: string;
  relation?: string[];
  origin?: string[];
  source?: string[];
}

const STANDARD_OUTPUT = '-';
const OWNER_ONLY = 0o600;
const GROUP = 0o070;

function copyAccess({ mode, uid, gid }: Stats, path: string): void {
  try {
    chownSync(path, process.getuid?.() === 0 ? uid : -1, gid);
    chmodSync(path, mode);
  } catch {
    // What one group was allowed is not passed to another.
    chmodSync(path, mode & ~GROUP);
  }
}

/** A file is replaced only by a whole export. A pipe or a device is written to as it is. */
async function save(stream: Readable, output: string): Promise<void> {
  const exists = existsSync(output);
  if (exists && !statSync(output).isFile()) return pipeline(stream, createWriteStream(output));
  const path = exists ? realpathSync(output) : output;
  const draft = draftPath(path);
  process.once('exit', () => remove(draft));
  await pipeline(stream, createWriteStream(draft, exists ? { mode: OWNER_ONLY } : {}));
  if (exists) copyAccess(statSync(path), draft);
  renameSync(draft, path);
}

async function write(stream: Readable, output: string): Promise<void> {
  if (output === STANDARD_OUTPUT) for await (const chunk of stream) await print(chunk);
  else {
    await save(stream, output).catch((error) => {
      // The system's message goes on to name the draft.
      throw new TacitError('UNAVAILABLE', `Cannot write ${output}: ${error.message.split(', ')[0]}`, { cause: error });
    });
  }
}

export async function run(options: Options): Promise<void> {
  const { format, output = STANDARD_OUTPUT, manifest, minScore, licence, around, depth } = options;
  if (format === 'parquet' && output === STANDARD_OUTPUT && process.stdout.isTTY) {
    throw new TacitError('USAGE', 'Parquet is binary: name a file with --output');
  }
  if (depth && !around) throw new TacitError('USAGE', '--depth needs --around');
  if (manifest !== undefined && resolve(manifest) === resolve(output))
    throw new TacitError('USAGE', '--manifest needs another place than the export');
  const { relation: relations, origin: origins, source: sources } = options;
  // An exit, unlike a signal, removes the drafts and the temporary folders.
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  await withKb(options, async (kb) => {
    let summary = '';
    const onManifest = (found: ExportManifest): void => {
      summary = `${JSON.stringify(found, null, 2)}\n`;
    };
    const filter = { relations, minScore, origins, sources, licence, around, depth };
    await write(exportFacts(kb, format, filter, manifest === undefined ? {} : { onManifest }), output);
    if (manifest !== undefined) await write(Readable.from([summary]), manifest);
  });
}
