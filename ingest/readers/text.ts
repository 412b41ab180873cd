import { TacitError } from '../../src/core/errors.js';
import { peek, readBytes } from './bytes.js';
import type { InputFile } from './inputs.js';
import { checkLength, MEGABYTE } from './limits.js';
import type { ReadOptions } from './options.js';
import { NoTextError } from './reader.js';

/** How much of a file is looked at to tell its encoding, its format and its layout. */
export const HEAD_LENGTH = MEGABYTE;

/**
 * The encodings that are told apart, by jschardet's names and iconv-lite's. The other 8-bit ones are left to
 * `--encoding`, since on short texts a choice among them is often wrong.
 */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-32': 'utf-32',
  cp1252: 'windows-1252',
};
const DETECTION = { includeEncodings: Object.keys(ENCODINGS), compatNames: false, maxBytes: HEAD_LENGTH };

/** Text, piece by piece, without its byte-order mark. */
export async function* decode(
  input: AsyncIterable<Buffer>,
  label: string,
  { encoding, warn }: ReadOptions = {},
): AsyncGenerator<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const [head, bytes] = await peek(input, HEAD_LENGTH);
  const name = encoding ?? ENCODINGS[chardet.detect(Buffer.concat(head), DETECTION).encoding ?? 'utf-8'];
  if (!iconv.encodingExists(name)) {
    throw new TacitError('USAGE', `--encoding ${name} is unknown. Try utf-8, utf-16le, windows-1252 or macroman`);
  }
  if (!encoding && !name.startsWith('utf')) warn?.(`${label} is read as ${name}. If that is wrong, give --encoding`);
  const decoder = iconv.getDecoder(name, { fatal: true });
  try {
    for await (const piece of bytes) {
      const chunk = decoder.write(piece);
      if (chunk.includes('\0')) throw new NoTextError(label, 'not text, since it holds a NUL byte');
      yield chunk;
    }
    yield decoder.end() ?? '';
  } catch (error) {
    if (error instanceof TacitError) throw error;
    throw new NoTextError(
      label,
      `not ${name.toUpperCase()} text. It is binary, or needs --encoding (windows-1252, say)`,
    );
  }
}

export function readChunks(file: InputFile, options?: ReadOptions): AsyncIterable<string> {
  return decode(readBytes(file), file.label, options);
}

export async function joinChunks(
  chunks: AsyncIterable<string>,
  { label }: Pick<InputFile, 'label'>,
  limit?: number,
  remedy?: string,
): Promise<string> {
  let text = '';
  for await (const chunk of chunks) {
    text += chunk;
    checkLength(text, label, limit, remedy);
  }
  return text;
}

/** The same text with a line feed for each CRLF and CR. */
export async function* withLineFeeds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    yield (afterReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk).replace(/\r\n?/g, '\n');
    afterReturn = chunk.endsWith('\r');
  }
}

/** The lines that are not blank, trimmed by default, with their numbers from 1. */
export async function* splitLines(
  chunks: AsyncIterable<string>,
  file: InputFile,
  trim = true,
): AsyncGenerator<[string, number]> {
  let rest = '';
  let number = 1;
  for await (const chunk of withLineFeeds(chunks)) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    checkLength(lines[0], `${file.label}, line ${number},`);
    rest = lines.pop() as string;
    for (const line of lines) {
      if (line.trim() !== '') yield [trim ? line.trim() : line, number];
      number++;
    }
  }
  if (rest.trim() !== '') yield [trim ? rest.trim() : rest, number];
}
