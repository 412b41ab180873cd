import { createReadStream, readFileSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { TacitError } from '../../src/core/errors.js';
import { type InputFile, STANDARD_INPUT } from './inputs.js';
import { FREE_EXPANSION_BYTES, MAX_EXPANSION, MAX_FILE_BYTES, MEGABYTE } from './limits.js';

const CAUSES: Record<string, string> = {
  EACCES: 'may not be read: permission denied',
  Z_BUF_ERROR: 'is a gzip file that was cut short',
  Z_DATA_ERROR: 'is a damaged gzip file',
};

const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);
const CHUNK_BYTES = 1 << 18;

async function* gunzip(packed: AsyncIterable<Buffer>, label: string): AsyncGenerator<Buffer> {
  // The pipeline's errors reach the reader through the last stream.
  const unpacked = pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  let size = 0;
  for await (const bytes of unpacked) {
    size += bytes.length;
    if (size > Math.max(FREE_EXPANSION_BYTES, MAX_EXPANSION * unpacked.bytesWritten)) {
      const cause = `unpacks to more than ${MAX_EXPANSION} times its size. If it is text, unpack it first`;
      throw new TacitError('LIMIT', `${label} ${cause}`);
    }
    yield bytes;
  }
}

/** A stream costs a small file many times what reading it does. */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  const stats = statSync(path);
  if (stats.isFile() && stats.size > 0 && stats.size < CHUNK_BYTES) yield readFileSync(path);
  else yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

/** A file's bytes, unpacked if it is gzipped. */
export async function* readBytes({ path, label }: InputFile): AsyncGenerator<Buffer> {
  try {
    const source = path === STANDARD_INPUT ? process.stdin : chunksOf(path);
    const [head, bytes] = await peek<Buffer>(source, GZIP_SIGNATURE.length);
    yield* GZIP_SIGNATURE.equals(Buffer.concat(head, GZIP_SIGNATURE.length)) ? gunzip(bytes, label) : bytes;
  } catch (error) {
    if (error instanceof TacitError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new TacitError('BAD_INPUT', `${label} ${CAUSES[code] ?? `cannot be read: ${message}`}`, { cause: error });
  }
}

/** The first pieces of a stream, at least `length` long if it has as much, and the whole stream again. */
export async function peek<Piece extends { length: number }>(
  pieces: AsyncIterable<Piece>,
  length: number,
): Promise<[Piece[], AsyncIterable<Piece>]> {
  const rest = pieces[Symbol.asyncIterator]();
  const head: Piece[] = [];
  for (let seen = 0; seen < length; ) {
    const { done, value } = await rest.next();
    if (done) break;
    head.push(value);
    seen += value.length;
  }
  async function* whole(): AsyncGenerator<Piece> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return [head, whole()];
}

export async function joinBytes(bytes: AsyncIterable<Buffer>, { label }: InputFile): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of bytes) {
    size += piece.length;
    if (size > MAX_FILE_BYTES) {
      throw new TacitError('LIMIT', `${label} is larger than ${MAX_FILE_BYTES / MEGABYTE} MB: split it`);
    }
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
