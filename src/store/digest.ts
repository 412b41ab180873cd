import { createHash } from 'node:crypto';

const DIGEST_LENGTH = 24;

/** A name for some content: 96 bits of its SHA-256, in hexadecimal. */
export function digest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part).update('\0');
  return hash.digest('hex').slice(0, DIGEST_LENGTH);
}
