import type { InputForm } from '../../src/language/parse.js';

export const FORMAT_NAMES = [
  'text',
  'markdown',
  'html',
  'pdf',
  'docx',
  'epub',
  'csv',
  'tsv',
  'json',
  'jsonl',
  'conllu',
  'screenplay',
  'subtitles',
] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/** The flags of every command that takes INPUT. */
export interface ReaderFlags {
  /** The column or JSON field that holds the text: its name, or a column's number from 1. */
  textColumn?: string;
  idColumn?: string;
  /** Detected by default. */
  encoding?: string;
  /** The format of every file, whatever its extension. */
  readAs?: FormatName;
}

export type JsonRecord = Record<string, unknown>;

/** Takes a message about input that was passed over, or that may have been misunderstood. */
export type Warn = (message: string) => void;

export interface ReadOptions extends ReaderFlags {
  /** The language of documents that state none. It is guessed by default. */
  lang?: string;
  /** Gives text, Markdown and CoNLL-U as they stand, for callers that read lines, tokens or columns themselves. */
  verbatim?: boolean;
  /** For callers that take a long text in parts, each with its `offset` and `line`. Plain text may then have any size. */
  parts?: InputForm;
  /** Refuses the files of other KBs, which only a build can use. */
  textOnly?: boolean;
  /** Prints to standard error by default. */
  warn?: Warn;
  /** Rewrites a JSON object before it is read, or leaves it out by returning null. */
  adapt?: (record: JsonRecord) => JsonRecord | null;
}

/** The reader flags among a command's options. */
export function readerFlags({ textColumn, idColumn, encoding, readAs }: ReaderFlags): ReaderFlags {
  return { textColumn, idColumn, encoding, readAs };
}
