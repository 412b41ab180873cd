import { existsSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Document } from '../../src/core/document.js';
import { compareText } from '../../src/core/fact.js';
import { knownLanguage } from '../../src/language/languages.js';
import { digest } from '../../src/store/digest.js';
import { documentsPath } from '../../src/store/documents.js';
import { writeAtomically } from '../../src/store/files.js';
import type { Batch, Input, Licence } from '../../src/store/manifest.js';
import { contentHash } from './content.js';
import type { Pool } from './pools.js';

/** Documents that are added to a KB, and later replaced, together. */
export interface Source {
  /** Its identity: for a file, the full path. Null for a stream, which is known by its content. */
  path: string | null;
  name: string;
  licence: Licence;
  /** If this is what it was in the last build, the documents are not read again. Null where it cannot be known. */
  version: string | null;
  documents(): AsyncIterable<Document> | Iterable<Document>;
  /** Whether it gave no documents because it could not be read. The KB then keeps those that it gave before. */
  wasSkipped?(): boolean;
}

/** In characters: a batch takes a few seconds to parse. */
const MIN_BATCH_LENGTH = 100_000;
const MEAN_EXTRA_LENGTH = 300_000;
const MAX_BATCH_LENGTH = 1_000_000;
const SPACE = 32;

export function countWords(text: string): number {
  let words = 0;
  for (let at = 0, inWord = false; at < text.length; at++) {
    const visible = text.charCodeAt(at) > SPACE;
    if (visible && !inWord) words++;
    inWord = visible;
  }
  return words;
}

export const lengthOf = (documents: readonly Document[]): number =>
  documents.reduce((sum, { text }) => sum + text.length, 0);

const wordsOf = (documents: readonly Document[]): number =>
  documents.reduce((sum, { text }) => sum + countWords(text), 0);

export function writeBatch(kb: string, documents: Document[], hashes = documents.map(contentHash)): Batch {
  const json = Buffer.from(JSON.stringify(documents));
  const batch: Batch = { id: digest([json]), content: digest(hashes), words: wordsOf(documents) };
  if (documents.every(({ row }) => row)) batch.imported = true;
  const path = documentsPath(kb, batch);
  if (!existsSync(path)) writeAtomically(path, gzipSync(json, { level: 1 }));
  return batch;
}

/** The content chooses where batches end, so editing one document of a large file changes one batch or two. */
function endsBatch(hash: string, documentLength: number, batchLength: number): boolean {
  if (batchLength < MIN_BATCH_LENGTH) return false;
  return batchLength >= MAX_BATCH_LENGTH || Number.parseInt(hash.slice(0, 8), 16) % MEAN_EXTRA_LENGTH < documentLength;
}

class Batcher {
  readonly batches: Batch[] = [];
  documents = 0;
  pending: Document[] = [];
  private hashes: string[] = [];
  private length = 0;

  constructor(private readonly kb: string) {}

  add(document: Document): void {
    const hash = contentHash(document);
    this.documents++;
    this.pending.push(document);
    this.hashes.push(hash);
    this.length += document.text.length;
    if (endsBatch(hash, document.text.length, this.length)) this.flush();
  }

  flush(): void {
    if (this.pending.length > 0) this.batches.push(writeBatch(this.kb, this.pending, this.hashes));
    this.pending = [];
    this.hashes = [];
    this.length = 0;
  }
}

/** Copies a source's English and German documents into the KB, in batches. Nothing refers to them until a manifest does. */
export async function storeSource(kb: string, source: Source, pool?: Pool): Promise<Input> {
  const [english, german] = [new Batcher(kb), new Batcher(kb)];
  let foreign = 0;
  for await (const read of source.documents()) {
    const document = read.source === source.name ? read : { ...read, source: source.name };
    const lang = knownLanguage(document.lang);
    if (lang === 'en') english.add(document);
    else if (lang === 'de') german.add(document);
    else foreign++;
  }
  const isPooled = source.path !== null && english.batches.length === 0 && pool?.takes(english.pending);
  if (!isPooled) english.flush();
  german.flush();
  const { name, licence, version } = source;
  const { documents, batches, pending } = english;
  const path = source.path ?? `stream:${digest([...batches, ...german.batches].map((batch) => batch.id))}`;
  const words = wordsIn(batches) + wordsOf(pending);
  const input: Input = { path, name, licence, version, documents, foreign, words, batches };
  if (german.documents > 0) Object.assign(input, { searchOnly: german.batches, searchOnlyDocuments: german.documents });
  if (isPooled) pool?.add(input, pending);
  return input;
}

export function wordsIn(batches: readonly Batch[]): number {
  return batches.reduce((sum, batch) => sum + batch.words, 0);
}

/** Each batch that is mined, once, in an order that depends on the content alone. */
export function listBatches(inputs: readonly Input[]): Batch[] {
  const batches = inputs.flatMap((input) => input.batches);
  return [...new Map(batches.map((batch) => [batch.id, batch])).values()].sort((a, b) => compareText(a.id, b.id));
}
