import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import yauzl, { type Entry } from 'yauzl';
import { TacitError } from '../../../src/core/errors.js';
import { MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES, MEGABYTE, withCommas } from '../limits.js';

export interface Archive {
  names: string[];
  /** Fails before unpacking if all that was read would pass the limit, and while unpacking if a size is false. */
  read(name: string): Promise<Buffer>;
}

export async function openZip(bytes: Buffer, label: string): Promise<Archive> {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > MAX_ARCHIVE_ENTRIES) {
    throw new TacitError('LIMIT', `${label} holds more than ${withCommas(MAX_ARCHIVE_ENTRIES)} files`);
  }
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  let unpacked = 0;
  return {
    names: [...entries.keys()],
    async read(name) {
      const entry = entries.get(name);
      if (!entry) throw new Error(`it lacks ${name}`);
      unpacked += entry.uncompressedSize;
      if (unpacked > MAX_UNPACKED_BYTES) {
        throw new TacitError('LIMIT', `${label} unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB of markup`);
      }
      const stream: Readable = await zip.openReadStreamPromise(entry);
      return buffer(stream);
    },
  };
}
