import { createHash, hash as hashOnce } from 'node:crypto';
import { readSync } from 'node:fs';

const DIGEST_LENGTH = 24;
const CHUNK_BYTES = 1 << 16;

/** A name for some content: 96 bits of its SHA-256, in hexadecimal. */
export function digest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, DIGEST_LENGTH);
}

/** The `digest` of two strings, at a third of the cost for short ones. */
export const digestOfPair = (a: string, b: string): string =>
  hashOnce('sha256', `${a}\0${b}\0`).slice(0, DIGEST_LENGTH);

/** The `digest` of an open file, which is never in memory whole. */
export function digestOfFile(file: number): string {
  const [hash, chunk] = [createHash('sha256'), Buffer.allocUnsafe(CHUNK_BYTES)];
  for (let at = 0, length = 1; length > 0; at += length) {
    length = readSync(file, chunk, 0, CHUNK_BYTES, at);
    hash.update(chunk.subarray(0, length));
  }
  return hash.update('\0').digest('hex').slice(0, DIGEST_LENGTH);
}
