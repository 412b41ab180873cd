import { TacitError } from '../../src/core/errors.js';
import { isRecord, jsonRecords, parseJson } from './jsonl.js';
import { checkLength, MAX_JSON_LENGTH } from './limits.js';
import { type Draft, NoTextError, type Reading } from './reader.js';
import { recordReader } from './records.js';
import { joinChunks } from './text.js';

/** Between objects that follow one another, as jq prints them. */
const NEXT_OBJECT = /(?<=\})\s*\n(?=\{)/;

/** A list is the documents, and so is the one list of objects in a wrapper such as `{"data": […]}`. */
function itemsOf(value: unknown, { file, textColumn = 'text' }: Reading): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isRecord(value) || textColumn in value || 'steps' in value) return [value];
  const lists = Object.keys(value).filter((key) => Array.isArray(value[key]) && isRecord(value[key][0]));
  if (lists.length <= 1) return lists.length === 1 ? (value[lists[0]] as unknown[]) : [value];
  throw new NoTextError(file.label, `the documents could be in any of the lists ${lists.join(', ')}. Give it just one`);
}

/** A document for each item. One without an `id` gets its number. */
export async function* readJson(chunks: AsyncIterable<string>, reading: Reading): AsyncGenerator<Draft> {
  const { file } = reading;
  const json = await joinChunks(chunks, file, MAX_JSON_LENGTH, 'save it as JSON Lines, which may have any size');
  if (json.trim() === '') return;
  let values: unknown[];
  try {
    values = json.split(NEXT_OBJECT).map(parseJson);
  } catch (error) {
    throw new TacitError('BAD_INPUT', `${file.label} is not JSON (${(error as Error).message})`, { cause: error });
  }
  const items = values.length === 1 ? itemsOf(values[0], reading) : values;
  const toRecord = jsonRecords(reading);
  const read = recordReader(reading, 'item');
  for (const [index, item] of items.entries()) {
    const draft = read(() => toRecord(item), index + 1);
    if (!draft) continue;
    checkLength(draft.text, `${file.label}, item ${index + 1},`);
    yield draft;
  }
}
