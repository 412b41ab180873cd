// The analysis of any number of documents, in order, on all cores.
import type { Document } from '../core/document.js';
import { type AnalyzeOptions, analyze, conlluSentences } from './analyze.js';
import { cutDocuments, type Part } from './stream/parts.js';
import { mapInOrder, type PoolOptions } from './stream/pool.js';
import { sentenceHeader } from './write-conllu.js';

/** Names and senses draw on the whole document, so only one of more characters than this is cut into parts. */
const LONGEST_WHOLE = 400_000;

type Documents = AsyncIterable<Document | Part>;

/** Joins again what a reader has cut finer than that, and cuts what is longer. */
async function* partsOf(documents: Documents, { input }: AnalyzeOptions): AsyncGenerator<Part> {
  let held: Part | undefined;
  try {
    for await (const document of documents) {
      const isPart = 'offset' in document;
      if (held && isPart && document.offset > 0 && held.text.length + document.text.length <= LONGEST_WHOLE) {
        held.text += document.text;
        continue;
      }
      if (held) yield held;
      held = isPart ? { ...document } : undefined;
      if (isPart) continue;
      if (document.text.length > LONGEST_WHOLE) yield* cutDocuments([document], input);
      else yield { ...document, offset: 0, line: 1 };
    }
  } catch (error) {
    // What was read before a fault still comes out.
    if (held) yield held;
    throw error;
  }
  if (held) yield held;
}

export function partToConllu(part: Part, options: AnalyzeOptions): { id: string; offset: number; sentences: string[] } {
  return { id: String(part.id), offset: part.offset, sentences: [...conlluSentences(part, options)] };
}

export function documentToJson(document: Document, options: AnalyzeOptions): string {
  return analyze(document, options).reduce((lines, analysis) => `${lines}${JSON.stringify(analysis)}\n`, '');
}

/** CoNLL-U, a document or a part of one at a time. */
export async function* streamConllu(
  documents: Documents,
  options: AnalyzeOptions,
  pool: PoolOptions,
): AsyncGenerator<string> {
  const task = { module: import.meta.url, run: partToConllu };
  let number = 0;
  for await (const { id, offset, sentences } of mapInOrder(partsOf(documents, options), task, options, pool)) {
    if (offset === 0) number = 0;
    yield sentences
      .map((sentence) => (options.input === 'conllu' ? '' : sentenceHeader(id, number++)) + sentence)
      .join('');
  }
}

/** A line of JSON for each document. */
export function streamJson(documents: Documents, options: AnalyzeOptions, pool: PoolOptions): AsyncGenerator<string> {
  return mapInOrder(documents, { module: import.meta.url, run: documentToJson }, options, pool);
}
