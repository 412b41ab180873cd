import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { TacitError } from '../../src/core/errors.js';
import { type InputFile, STANDARD_INPUT } from './inputs.js';

/** The longest text file or line of JSON Lines, in characters. */
export const MAX_DOCUMENT_LENGTH = 16_000_000;

const CHUNK_BYTES = 1 << 18;
const NOT_UTF8 = 'is not UTF-8 text. It is binary, or in an encoding such as UTF-16 or Windows-1252: save it as UTF-8';

const HAS_NUL = 'holds a NUL byte, so it is not UTF-8 text. It is binary, or in UTF-16: save it as UTF-8';

const CAUSES: Record<string, string> = {
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_UTF8,
  EACCES: 'may not be read: permission denied',
  Z_BUF_ERROR: 'is a gzip file that was cut short',
  Z_DATA_ERROR: 'is not a valid gzip file',
};

function openBytes({ path }: InputFile): Readable {
  if (path === STANDARD_INPUT) return process.stdin;
  const bytes = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // The pipeline's errors reach the reader through the last stream.
  return /\.gz$/i.test(path) ? pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : bytes;
}

/** A file's text, piece by piece, without its byte-order mark. */
export async function* readChunks(file: InputFile): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const bytes of openBytes(file)) {
      const chunk = decoder.decode(bytes, { stream: true });
      if (chunk.includes('\0')) throw new TacitError('BAD_INPUT', `${file.label} ${HAS_NUL}`);
      yield chunk;
    }
    yield decoder.decode();
  } catch (error) {
    if (error instanceof TacitError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new TacitError('BAD_INPUT', `${file.label} ${CAUSES[code] ?? `cannot be read: ${message}`}`, {
      cause: error,
    });
  }
}

function checkLength(text: string, place: string): void {
  if (text.length <= MAX_DOCUMENT_LENGTH) return;
  throw new TacitError('LIMIT', `${place} is longer than ${MAX_DOCUMENT_LENGTH} characters: split it into documents`);
}

export async function joinChunks(chunks: AsyncIterable<string>, file: InputFile): Promise<string> {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    checkLength(text, file.label);
  }
  return text;
}

/** Lines with their numbers, from 1. A carriage return before the line feed is kept. */
export async function* splitLines(chunks: AsyncIterable<string>, file: InputFile): AsyncGenerator<[string, number]> {
  let rest = '';
  let number = 1;
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    checkLength(lines[0], `${file.label}, line ${number},`);
    rest = lines.pop() as string;
    for (const line of lines) yield [line, number++];
  }
  yield [rest, number];
}
