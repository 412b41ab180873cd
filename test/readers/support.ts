import { join } from 'node:path';
import type { ReadOptions } from '../../ingest/readers/options.js';
import { readDocuments } from '../../ingest/readers/read.js';
import type { Document, Span } from '../../src/core/document.js';
import { folderWith } from '../support/folders.js';

export async function read(path: string, options: ReadOptions = {}, warnings: string[] = []) {
  const documents: Document[] = [];
  for await (const document of readDocuments([path], { ...options, warn: (message) => warnings.push(message) }))
    documents.push(document);
  return documents;
}

export function readOne(name: string, content: string | Uint8Array, options?: ReadOptions, warnings?: string[]) {
  return read(join(folderWith({ [name]: content }), name), options, warnings);
}

export const textsOf = async (...file: Parameters<typeof readOne>) => (await readOne(...file)).map(({ text }) => text);

export const slices = (text: string, spans: Span[] = []) => spans.map(({ start, end }) => text.slice(start, end));
