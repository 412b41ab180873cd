import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Document } from '../../src/core/document.js';
import { digest } from '../../src/store/digest.js';
import { writeAtomically } from '../../src/store/files.js';
import type { Batch, Input, Licence } from '../../src/store/manifest.js';

/** Documents that are added to a KB, and later replaced, together. */
export interface Source {
  /** Its identity: for a file, the full path. Null for a stream, which is known by its content. */
  path: string | null;
  name: string;
  licence: Licence;
  /** If this is what it was in the last build, the documents are not read again. Null where it cannot be known. */
  version: string | null;
  documents(): AsyncIterable<Document> | Iterable<Document>;
}

/** In characters: a batch takes a few seconds to parse. */
const MIN_BATCH_LENGTH = 100_000;
const MEAN_EXTRA_LENGTH = 300_000;
const MAX_BATCH_LENGTH = 1_000_000;
const SPACE = 32;

/** The same content under another id, or in another file, is the same document. */
export function contentHash({ kind, text, title, sense, passages, steps, scenes }: Document): string {
  return digest([JSON.stringify([kind, title, sense, passages, steps, scenes]), text]);
}

export function documentsPath(kb: string, batch?: Batch): string {
  return join(kb, 'documents', batch ? `${batch.id}.json.gz` : '');
}

export function readBatch(path: string): Document[] {
  return JSON.parse(gunzipSync(readFileSync(path), { chunkSize: 1 << 20 }).toString());
}

function countWords(text: string): number {
  let words = 0;
  for (let at = 0, inWord = false; at < text.length; at++) {
    const visible = text.charCodeAt(at) > SPACE;
    if (visible && !inWord) words++;
    inWord = visible;
  }
  return words;
}

function writeBatch(kb: string, documents: Document[], hashes: string[]): Batch {
  const json = Buffer.from(JSON.stringify(documents));
  const words = documents.reduce((sum, { text }) => sum + countWords(text), 0);
  const batch = { id: digest([json]), content: digest(hashes), words };
  const path = documentsPath(kb, batch);
  if (!existsSync(path)) writeAtomically(path, gzipSync(json, { level: 1 }));
  return batch;
}

/** The content chooses where batches end, so editing one document of a large file changes one batch or two. */
function endsBatch(hash: string, documentLength: number, batchLength: number): boolean {
  if (batchLength < MIN_BATCH_LENGTH) return false;
  return batchLength >= MAX_BATCH_LENGTH || Number.parseInt(hash.slice(0, 8), 16) % MEAN_EXTRA_LENGTH < documentLength;
}

/** Copies a source's English documents into the KB, in batches. Nothing refers to them until a manifest does. */
export async function storeSource(kb: string, source: Source): Promise<Input> {
  const batches: Batch[] = [];
  let pending: Document[] = [];
  let hashes: string[] = [];
  let length = 0;
  let documents = 0;
  let foreign = 0;
  for await (const document of source.documents()) {
    if (document.lang !== 'en') {
      foreign++;
      continue;
    }
    const hash = contentHash(document);
    documents++;
    pending.push(document);
    hashes.push(hash);
    length += document.text.length;
    if (!endsBatch(hash, document.text.length, length)) continue;
    batches.push(writeBatch(kb, pending, hashes));
    [pending, hashes, length] = [[], [], 0];
  }
  if (pending.length > 0) batches.push(writeBatch(kb, pending, hashes));
  const { name, licence, version } = source;
  const path = source.path ?? `stream:${digest(batches.map((batch) => batch.id))}`;
  const words = batches.reduce((sum, batch) => sum + batch.words, 0);
  return { path, name, licence, version, documents, foreign, words, batches };
}
