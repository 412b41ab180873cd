import type { Document } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import { joinBytes, peek, readBytes } from './bytes.js';
import { formatOfBytes, formatOfExtension, formatOfText, OPENING_LENGTH, remedyFor } from './formats.js';
import { extensionOf, type InputFile, listInputs } from './inputs.js';
import { knowledgeFormatOf, readKnowledge } from './knowledge.js';
import { languageGuesser } from './language.js';
import { checkLines } from './limits.js';
import { convert } from './markup/convert.js';
import type { FormatName, ReadOptions, Warn } from './options.js';
import { readPlainText } from './plain.js';
import { type Draft, NoTextError, type Reading, type TextReader } from './reader.js';
import { countSkipped, skipMessage } from './skipped.js';
import { withStructure } from './structure.js';
import { cuesOf, readSubtitles } from './subtitles.js';
import { decode, HEAD_LENGTH, joinChunks, readChunks } from './text.js';

const BINARY_FORMATS = ['pdf', 'docx', 'epub'] as const;
type BinaryFormat = (typeof BINARY_FORMATS)[number];
type TextFormat = Exclude<FormatName, BinaryFormat>;

const isBinary = (format?: FormatName): format is BinaryFormat => BINARY_FORMATS.some((binary) => binary === format);

async function* readFountain(chunks: AsyncIterable<string>, reading: Reading): AsyncGenerator<Draft> {
  for await (const draft of readPlainText(chunks, reading)) yield { ...draft, kind: 'screenplay' };
}

function markupReader(format: 'html' | 'markdown'): TextReader {
  return async function* (chunks, reading) {
    const source = await joinChunks(chunks, reading.file);
    if (source.trim() !== '') yield await convert({ format, source }, reading);
  };
}

const loadTableReader = async (): Promise<TextReader> => (await import('./table.js')).readTable;

const TEXT_READERS: Record<TextFormat, () => TextReader | Promise<TextReader>> = {
  text: () => readPlainText,
  screenplay: () => readFountain,
  subtitles: () => readSubtitles,
  markdown: () => markupReader('markdown'),
  html: () => markupReader('html'),
  csv: loadTableReader,
  tsv: loadTableReader,
  json: async () => (await import('./json.js')).readJson,
  jsonl: async () => (await import('./jsonl.js')).readJsonLines,
  conllu: async () => (await import('./conllu.js')).readTreebank,
};

const printWarning: Warn = (message) => console.error(message);

/** `film.srt` and `film.en.vtt` go with `film.txt`. So do any subtitles, where two files are all the input. */
function pairSubtitles(files: InputFile[]): InputFile[] {
  const stem = ({ label }: InputFile): string => label.replace(/(\.(?:en|eng|en-\w\w))?\.\w+(\.gz)?$/i, '');
  const isSubtitles = ({ name }: InputFile): boolean => formatOfExtension(extensionOf(name)) === 'subtitles';
  const byStem = new Map(files.filter(isSubtitles).map((file) => [stem(file), file]));
  return files.map((file) => {
    const subtitles = files.length === 2 ? files.find(isSubtitles) : byStem.get(stem(file));
    return subtitles && !isSubtitles(file) ? { ...file, subtitles } : file;
  });
}

export function findFiles(inputs: readonly string[], { readAs, warn = printWarning }: ReadOptions = {}): InputFile[] {
  const readable = (name: string): boolean => (readAs ?? formatOfExtension(extensionOf(name))) !== undefined;
  return pairSubtitles(listInputs(inputs, readable, warn));
}

/** Chooses the reader by `--read-as`, by the extension, and where that says little, by how the file opens. */
async function openDrafts(input: AsyncIterable<Buffer>, reading: Reading): Promise<AsyncIterable<Draft> | Draft[]> {
  const { file, readAs, verbatim, textColumn } = reading;
  const extension = extensionOf(file.name);
  const remedy = !readAs && remedyFor(extension);
  if (remedy) throw new NoTextError(file.label, `Tacit does not read .${extension} files. ${remedy}`);
  const [opening, bytes] = await peek(input, OPENING_LENGTH);
  if (opening.length === 0) return [];
  const stated = readAs ?? formatOfBytes(Buffer.concat(opening)) ?? formatOfExtension(extension);
  if (isBinary(stated)) return [await convert({ format: stated, source: await joinBytes(bytes, file) }, reading)];
  const [head, chunks] = await peek(decode(bytes, file.label, reading), HEAD_LENGTH);
  const knowledge = readAs || textColumn !== undefined ? undefined : knowledgeFormatOf(head.join(''));
  if (knowledge && reading.textOnly) {
    const remedy = 'Only "tacit build" takes that. To read it as text, give --text-column or --read-as';
    throw new NoTextError(file.label, `it is ${knowledge.name}, and no text. ${remedy}`);
  }
  if (knowledge) return readKnowledge(knowledge, chunks, reading);
  let format = (readAs === 'text' ? readAs : formatOfText(head.join(''), stated)) as TextFormat;
  if (format === 'text' && !stated && textColumn !== undefined) format = 'csv';
  if (verbatim && (format === 'conllu' || format === 'markdown')) format = 'text';
  return (await TEXT_READERS[format]())(chunks, reading);
}

export async function* readFile(file: InputFile, options: ReadOptions = {}): AsyncGenerator<Document> {
  const reading = { ...options, file, warn: options.warn ?? printWarning };
  const { subtitles } = file;
  const cues = subtitles && (await cuesOf(readChunks(subtitles, { encoding: options.encoding }), subtitles));
  const guessLanguage = languageGuesser();
  const bytes = readBytes(file);
  let empty = true;
  try {
    for await (const draft of await openDrafts(bytes, reading)) {
      empty = false;
      const { id = file.name, text } = draft;
      checkLines(text, draft.id === undefined ? file.label : `${file.label}, document ${id},`);
      const lang = draft.lang ?? options.lang ?? guessLanguage(text);
      const document = Object.assign(draft, { id, source: file.name, lang });
      yield options.verbatim || 'offset' in draft || draft.row ? document : withStructure(document, cues);
    }
  } catch (error) {
    if (!(error instanceof NoTextError && file.inFolder && empty)) throw error;
    return reading.warn(skipMessage(file.label, error.reason));
  } finally {
    await bytes.return(undefined);
  }
  if (!empty) return;
  if (!file.inFolder) throw new TacitError('BAD_INPUT', `${file.label} is empty`);
  reading.warn(skipMessage(file.label, 'empty'));
}

/** The documents of every INPUT (a file, a folder, a glob, or `-` for standard input), in order, as a stream. */
export async function* readDocuments(inputs: readonly string[], options: ReadOptions = {}): AsyncGenerator<Document> {
  const { warn, report } = countSkipped(options.warn ?? printWarning);
  let empty = true;
  for (const file of findFiles(inputs, { ...options, warn })) {
    for await (const document of readFile(file, { ...options, warn, textOnly: true })) {
      empty = false;
      yield document;
    }
  }
  report();
  if (empty) throw new TacitError('BAD_INPUT', `There is no text to read in ${inputs.join(', ')}`);
}
