/** A KB keeps its input as gzipped batches of documents, each named by its digest. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Document } from '../core/document.js';
import type { Batch } from './manifest.js';

export function documentsPath(kb: string, batch?: Pick<Batch, 'id'>): string {
  return join(kb, 'documents', batch ? `${batch.id}.json.gz` : '');
}

export function inflateBatch(bytes: Uint8Array): Buffer {
  return gunzipSync(bytes, { chunkSize: 1 << 20 });
}

export function parseBatch(bytes: Uint8Array): Document[] {
  return JSON.parse(inflateBatch(bytes).toString());
}

export function readBatch(path: string): Document[] {
  return parseBatch(readFileSync(path));
}
