import type { Document } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import { extensionOf, type InputFile, listInputs, STANDARD_INPUT, type Warn } from './inputs.js';
import { type JsonLinesOptions, readJsonLines } from './jsonl.js';
import type { ReadOptions } from './options.js';
import { withStructure } from './structure.js';
import { type Cue, readCues } from './subtitles.js';
import { joinChunks, readChunks } from './text.js';

/** `lang` is the language of documents that state none: English by default. */
export type { ReadOptions };

type Reader = (chunks: AsyncIterable<string>, file: InputFile, options: JsonLinesOptions) => AsyncIterable<Document>;

async function* readPlainText(
  chunks: AsyncIterable<string>,
  file: InputFile,
  { lang }: JsonLinesOptions,
): AsyncGenerator<Document> {
  const text = await joinChunks(chunks, file);
  if (text.trim() !== '') yield { id: file.name, source: file.name, kind: 'prose', text, lang };
}

async function* readFountain(
  chunks: AsyncIterable<string>,
  file: InputFile,
  options: JsonLinesOptions,
): AsyncGenerator<Document> {
  for await (const document of readPlainText(chunks, file, options)) yield { ...document, kind: 'screenplay' };
}

async function cuesOf(chunks: AsyncIterable<string>, file: InputFile): Promise<Cue[]> {
  const text = await joinChunks(chunks, file);
  const cues = readCues(text);
  if (cues.length > 0 || text.trim() === '') return cues;
  throw new TacitError('BAD_INPUT', `${file.label} has no subtitle with times such as 00:01:02,500 --> 00:01:04,000`);
}

async function* readSubtitles(
  chunks: AsyncIterable<string>,
  file: InputFile,
  { lang }: JsonLinesOptions,
): AsyncGenerator<Document> {
  const text = (await cuesOf(chunks, file)).map((cue) => cue.text).join('\n');
  if (text !== '') yield { id: file.name, source: file.name, kind: 'prose', text, lang };
}

/** Standard input has no extension to go by: it is JSON Lines if it opens like an object. */
async function* readUnnamed(
  chunks: AsyncIterable<string>,
  file: InputFile,
  options: JsonLinesOptions,
): AsyncGenerator<Document> {
  const rest = chunks[Symbol.asyncIterator]();
  let opening = '';
  while (opening.trim().length < 2) {
    const next = await rest.next();
    if (next.done) break;
    opening += next.value;
  }
  async function* whole(): AsyncGenerator<string> {
    yield opening;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  yield* (/^\s*\{\s*("|$)/.test(opening) ? readJsonLines : readPlainText)(whole(), file, options);
}

/** By extension. */
const READERS = new Map<string, Reader>([
  ['txt', readPlainText],
  ['text', readPlainText],
  ['md', readPlainText],
  ['fountain', readFountain],
  ['srt', readSubtitles],
  ['vtt', readSubtitles],
  ['jsonl', readJsonLines],
  ['ndjson', readJsonLines],
]);

/** Formats whose markup would be taken for sentences if they were read as plain text. */
const UNREAD_FORMATS = new Set(['csv', 'tsv', 'json', 'html', 'htm', 'xhtml', 'xml', 'rtf', 'pdf', 'docx', 'epub']);

const printWarning: Warn = (message) => console.error(message);

/** `film.srt` and `film.en.vtt` go with `film.txt`. So do any subtitles, where two files are all the input. */
function pairSubtitles(files: InputFile[]): InputFile[] {
  const stem = ({ label }: InputFile): string => label.replace(/(\.(?:en|eng|en-\w\w))?\.\w+(\.gz)?$/i, '');
  const isSubtitles = ({ name }: InputFile): boolean => READERS.get(extensionOf(name)) === readSubtitles;
  const byStem = new Map(files.filter(isSubtitles).map((file) => [stem(file), file]));
  return files.map((file) => {
    const subtitles = files.length === 2 ? files.find(isSubtitles) : byStem.get(stem(file));
    return subtitles && !isSubtitles(file) ? { ...file, subtitles } : file;
  });
}

export function findFiles(inputs: readonly string[], { warn = printWarning }: ReadOptions = {}): InputFile[] {
  return pairSubtitles(listInputs(inputs, (name) => READERS.has(extensionOf(name)), warn));
}

export async function* readFile(file: InputFile, options: ReadOptions = {}): AsyncGenerator<Document> {
  const { lang = 'en', warn = printWarning, adapt } = options;
  const extension = extensionOf(file.name);
  if (UNREAD_FORMATS.has(extension)) {
    throw new TacitError('BAD_INPUT', `${file.label}: Tacit does not read .${extension} files. Give it .txt or .jsonl`);
  }
  const reader = READERS.get(extension) ?? (file.path === STANDARD_INPUT || !extension ? readUnnamed : readPlainText);
  const cues = file.subtitles && (await cuesOf(readChunks(file.subtitles), file.subtitles));
  let empty = true;
  for await (const document of reader(readChunks(file), file, { lang, warn, adapt })) {
    empty = false;
    yield withStructure(document, cues);
  }
  if (!empty) return;
  if (!file.inFolder) throw new TacitError('BAD_INPUT', `${file.label} is empty`);
  warn(`Skipped ${file.label}: empty`);
}

/** The documents of every INPUT (a file, a folder, or `-` for standard input), in order, as a stream. */
export async function* readDocuments(inputs: readonly string[], options: ReadOptions = {}): AsyncGenerator<Document> {
  for (const file of findFiles(inputs, options)) yield* readFile(file, options);
}
