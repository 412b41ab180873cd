// A JSON object or a table's row, as a document.
import { DOCUMENT_KINDS, type Span } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import type { JsonRecord } from './options.js';
import { type Draft, NoTextError, type Reading } from './reader.js';

/** The fields that say something about a document's text. */
export const DESCRIBING_FIELDS = ['id', 'title', 'kind', 'lang', 'link', 'image'] as const;

function stringField(record: JsonRecord, field: string): string | undefined {
  const value = record[field] ?? undefined;
  if (typeof value === 'number') return String(value);
  if (value === undefined || typeof value === 'string') return value;
  throw new Error(`"${field}" must be a string`);
}

/** Finds each step in the text, in order. A step that the text lacks is appended, so that it is still read. */
function placeSteps(draft: Draft, steps: unknown): void {
  if (!Array.isArray(steps) || steps.some((step) => typeof step !== 'string')) {
    throw new Error('"steps" must be a list of strings');
  }
  const spans: Span[] = [];
  for (const step of steps.map((item: string) => item.trim()).filter(Boolean)) {
    let start = draft.text.indexOf(step, spans.at(-1)?.end);
    if (start < 0) {
      draft.text += draft.text === '' ? step : `\n\n${step}`;
      start = draft.text.length - step.length;
    }
    spans.push({ start, end: start + step.length });
  }
  if (spans.length > 0) draft.steps = spans;
}

function toDraft(record: JsonRecord, number: number): Draft {
  const text = stringField(record, 'text');
  const steps = record.steps ?? undefined;
  if (text === undefined && steps === undefined)
    throw new Error(`no "text" field (it has ${Object.keys(record).join(', ') || 'no fields'})`);
  const draft: Draft = {
    id: Number.isSafeInteger(record.id) ? (record.id as number) : (stringField(record, 'id') ?? String(number)),
    kind: DOCUMENT_KINDS.find((kind) => kind === record.kind) ?? (steps ? 'howto' : 'prose'),
    text: text ?? '',
    // "en-GB" is English.
    lang: stringField(record, 'lang')?.trim().toLowerCase().split(/[-_]/)[0] || undefined,
  };
  for (const field of ['title', 'link', 'image'] as const) {
    const value = stringField(record, field);
    if (value) draft[field] = value;
  }
  if (steps !== undefined) placeSteps(draft, steps);
  return draft;
}

/**
 * Makes a document of the record that `take` gives, if it gives one, and names the `unit` and its `place` in any
 * error. `number` is the id of a record that has none.
 */
export type RecordReader = (take: () => JsonRecord | null, place: number, number?: number) => Draft | undefined;

export function recordReader({ file, warn }: Reading, unit: 'line' | 'item' | 'row'): RecordReader {
  let warned = false;
  let metNull = false;
  return (take, place, number = place) => {
    try {
      const record = take();
      if (record === null) return undefined;
      if (record.text === null && !record.steps) {
        if (!metNull) warn(`${file.label}, ${unit} ${place}: its text is null. Every such ${unit} is passed over`);
        metNull = true;
        return undefined;
      }
      const draft = toDraft(record, number);
      if (!warned && record.kind && record.kind !== draft.kind) {
        warned = true;
        const kinds = DOCUMENT_KINDS.join(', ');
        warn(`${file.label}, ${unit} ${place}: the kind is not one of ${kinds}, so it is read as ${draft.kind}`);
      }
      return draft;
    } catch (error) {
      if (error instanceof NoTextError) throw error;
      const message = `${file.label}, ${unit} ${place}: ${(error as Error).message}`;
      throw new TacitError('BAD_INPUT', message, { cause: error });
    }
  };
}
