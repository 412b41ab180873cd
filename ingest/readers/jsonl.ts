import { chooseColumns } from './columns.js';
import type { JsonRecord } from './options.js';
import type { Draft, Reading } from './reader.js';
import { recordReader } from './records.js';
import { splitLines } from './text.js';

/** Values that JavaScript cannot parse: integers too long to hold, as ids of posts are, and the NaN that Python writes. */
const ODD_NUMBER = /(?<=\w)":\s*(?:(-?\d{16,})|NaN|-?Infinity)(?=\s*[,}])/g;
/** Much quicker to look for, when spelt out. */
const LONG_NUMBER = new RegExp('[0-9]'.repeat(16));

export const isRecord = (value: unknown): value is JsonRecord =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function mendNumber(written: string, digits?: string): string {
  if (!digits) return '":null';
  return Number.isSafeInteger(Number(digits)) ? written : `":"${digits}"`;
}

export function parseJson(json: string): unknown {
  const odd = LONG_NUMBER.test(json) || json.includes('NaN') || json.includes('Infinity');
  return JSON.parse(odd ? json.replace(ODD_NUMBER, mendNumber) : json);
}

/** The fields of a file's first object that stand for a document's fields of another name. */
function renamedFields(first: JsonRecord, reading: Reading): [field: string, key: string][] {
  const usual = 'text' in first || Array.isArray(first.steps);
  if (usual && reading.textColumn === undefined && reading.idColumn === undefined) return [];
  const columns = Object.entries({ ...first, ...(usual && { text: '' }) }).map(([name, value]) => ({
    name,
    samples: typeof value === 'string' ? [value] : [],
  }));
  return [...chooseColumns(columns, reading)]
    .map(([field, index]): [string, string] => [field, columns[index].name])
    .filter(([field, key]) => field !== key);
}

/** Turns each value of one JSON file into a record with the usual fields. A bare string is a text. */
export function jsonRecords(reading: Reading): (value: unknown) => JsonRecord | null {
  const { adapt = (record) => record } = reading;
  let renamed: [string, string][] | undefined;
  return (value) => {
    if (typeof value === 'string') return { text: value };
    if (!isRecord(value)) throw new Error('expected an object such as {"id": "1", "text": "…"}');
    const record = adapt(value);
    if (record === null) return null;
    renamed ??= renamedFields(record, reading);
    for (const [field, key] of renamed) {
      if (field === 'text' && reading.textColumn === undefined && 'text' in record) continue;
      if (field === 'text' && typeof record[key] !== 'string' && record[key] !== null)
        throw new Error(`"${key}" must be a string`);
      record[field] = record[key];
    }
    return record;
  };
}

function parseLine(line: string): unknown {
  try {
    return parseJson(line);
  } catch (error) {
    throw new Error(`not JSON (${(error as Error).message}). JSON Lines has one whole object on each line`);
  }
}

/** A document on each line. One without an `id` gets its line number. */
export async function* readJsonLines(chunks: AsyncIterable<string>, reading: Reading): AsyncGenerator<Draft> {
  const toRecord = jsonRecords(reading);
  const read = recordReader(reading, 'line');
  for await (const [line, number] of splitLines(chunks, reading.file)) {
    const draft = read(() => toRecord(parseLine(line)), number);
    if (draft) yield draft;
  }
}
