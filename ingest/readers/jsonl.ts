import { DOCUMENT_KINDS, type Document, type DocumentKind, type Span } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import type { InputFile, Warn } from './inputs.js';
import { splitLines } from './text.js';

export type JsonRecord = Record<string, unknown>;

export interface JsonLinesOptions {
  lang: string;
  warn: Warn;
  /** Rewrites a line's object before it is read, or leaves it out by returning null. */
  adapt?: (record: JsonRecord) => JsonRecord | null;
}

function parseRecord(line: string): JsonRecord {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (error) {
    throw new Error(`not JSON (${(error as Error).message}). JSON Lines has one whole object on each line`);
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as JsonRecord;
  throw new Error('expected an object such as {"id": "1", "text": "…"}');
}

function stringField(record: JsonRecord, field: string): string | undefined {
  const value = record[field] ?? undefined;
  if (typeof value === 'number') return String(value);
  if (value === undefined || typeof value === 'string') return value;
  throw new Error(`"${field}" must be a string`);
}

/** Finds each step in the text, in order. A step that the text lacks is appended, so that it is still read. */
function placeSteps(document: Document, steps: unknown): void {
  if (!Array.isArray(steps) || steps.some((step) => typeof step !== 'string')) {
    throw new Error('"steps" must be a list of strings');
  }
  const spans: Span[] = [];
  for (const step of steps.map((item: string) => item.trim()).filter(Boolean)) {
    let start = document.text.indexOf(step, spans.at(-1)?.end);
    if (start < 0) {
      document.text += document.text === '' ? step : `\n\n${step}`;
      start = document.text.length - step.length;
    }
    spans.push({ start, end: start + step.length });
  }
  if (spans.length > 0) document.steps = spans;
}

function toDocument(record: JsonRecord, defaults: Pick<Document, 'id' | 'source' | 'lang'>): Document {
  const text = stringField(record, 'text');
  const steps = record.steps ?? undefined;
  if (text === undefined && steps === undefined) {
    if ('text' in record) throw new Error('"text" is null');
    throw new Error(`no "text" field (it has ${Object.keys(record).join(', ') || 'no fields'})`);
  }
  const document: Document = {
    id: stringField(record, 'id') ?? defaults.id,
    source: defaults.source,
    kind: DOCUMENT_KINDS.includes(record.kind as DocumentKind)
      ? (record.kind as DocumentKind)
      : steps
        ? 'howto'
        : 'prose',
    text: text ?? '',
    // "en-GB" is English.
    lang: stringField(record, 'lang')?.toLowerCase().split(/[-_]/)[0] || defaults.lang,
  };
  for (const field of ['title', 'link', 'image'] as const) {
    const value = stringField(record, field);
    if (value) document[field] = value;
  }
  if (steps !== undefined) placeSteps(document, steps);
  return document;
}

/** A document on each line. One without an `id` gets its line number. */
export async function* readJsonLines(
  chunks: AsyncIterable<string>,
  file: InputFile,
  { lang, warn, adapt = (record) => record }: JsonLinesOptions,
): AsyncGenerator<Document> {
  let warned = false;
  for await (const [line, number] of splitLines(chunks, file)) {
    if (line.trim() === '') continue;
    let document: Document;
    try {
      const record = adapt(parseRecord(line.trim()));
      if (record === null) continue;
      document = toDocument(record, { id: String(number), source: file.name, lang });
      if (!warned && record.kind && record.kind !== document.kind) {
        warned = true;
        const kinds = DOCUMENT_KINDS.join(', ');
        warn(`${file.label}, line ${number}: the kind is not one of ${kinds}, so it is read as ${document.kind}`);
      }
    } catch (error) {
      throw new TacitError('BAD_INPUT', `${file.label}, line ${number}: ${(error as Error).message}`, { cause: error });
    }
    yield document;
  }
}
