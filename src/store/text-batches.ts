/** A KB's text index: one segment for each batch of documents, so that a build indexes only what is new. */
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Document } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { compareText } from '../core/fact.js';
import { packTables, readShared, startsOf, unpackTables } from '../lexicon/tables.js';
import { documentsPath, readBatch } from './documents.js';
import { pruneFolder, writeAtomically } from './files.js';
import { type Batch, type Manifest, readManifest, storedBatches } from './manifest.js';
import { RecentCache } from './recent.js';
import { type Heading, indexDocuments, invert, type Postings, type Segment } from './text-segment.js';

/** Raise it when the layout, the snippets or the terms change. */
const REVISION = 2;
/** In postings, of four bytes each. */
const CACHE_CAPACITY = 100_000_000;

/** The text file is a list of records: each snippet's text, and then each document's heading as JSON. */
interface StoredPostings extends Postings {
  recordStarts: Uint32Array;
}

function filesOf(kb: string, { id }: Batch): { terms: string; text: string } {
  const stem = join(kb, 'text', `${id}.${REVISION}`);
  return { terms: `${stem}.terms`, text: `${stem}.text` };
}

/** Each batch of text once, in an order that depends on the content alone. */
export function searchedBatches({ inputs }: Manifest): Batch[] {
  const batches = inputs.flatMap(storedBatches).filter(({ imported }) => !imported);
  return [...new Map(batches.map((batch) => [batch.id, batch])).values()].sort((a, b) => compareText(a.id, b.id));
}

/** Writes a batch's segment, unless it is there. */
export function indexBatch(kb: string, batch: Batch): void {
  const files = filesOf(kb, batch);
  if (existsSync(files.terms) && existsSync(files.text)) return;
  const all = readBatch(documentsPath(kb, batch));
  const tables = invert(all);
  const records = [
    ...Array.from(tables.documents, (number, at) => all[number].text.slice(tables.starts[at], tables.ends[at])),
    ...all.map(({ id, source, title, link, sense }) => JSON.stringify({ id, source, title, link, sense })),
  ].map((record) => Buffer.from(record));
  writeAtomically(files.text, Buffer.concat(records));
  writeAtomically(files.terms, packTables<StoredPostings>({ ...tables, recordStarts: startsOf(records) }));
}

/** Removes the segments that the manifest does not need. */
export function pruneTextIndex(kb: string, manifest: Manifest): void {
  pruneFolder(
    join(kb, 'text'),
    searchedBatches(manifest).flatMap((batch) => Object.values(filesOf(kb, batch))),
  );
}

/** All of a KB's documents, in every language, with one batch in memory at a time. */
export function* kbDocuments(kb: string): Generator<Document> {
  for (const batch of searchedBatches(readManifest(kb))) yield* reading(kb, () => readBatch(documentsPath(kb, batch)));
}

function reading<Result>(kb: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const advice =
      'If a build has just replaced it, ask again. If it is damaged, remove its text folder and build it again';
    throw new TacitError('BAD_KB', `The text of ${kb} cannot be read. ${advice}`, { cause: error });
  }
}

function storedSegment(kb: string, batch: Batch): Segment {
  const files = filesOf(kb, batch);
  const tables = unpackTables<StoredPostings>(readShared(files.terms));
  const excerpts: Segment['excerpts'] = (snippets) => {
    const file = openSync(files.text, 'r');
    const record = (number: number): string => {
      const bytes = Buffer.allocUnsafe(tables.recordStarts[number + 1] - tables.recordStarts[number]);
      return bytes.toString('utf8', 0, readSync(file, bytes, 0, bytes.length, tables.recordStarts[number]));
    };
    try {
      return snippets.map((snippet) => ({
        heading: JSON.parse(record(tables.lengths.length + tables.documents[snippet])) as Heading,
        text: record(snippet),
        start: tables.starts[snippet],
        end: tables.ends[snippet],
      }));
    } finally {
      closeSync(file);
    }
  };
  return {
    name: batch.id,
    tables,
    excerpts: (snippets) => reading(kb, () => excerpts(snippets)),
    document: (number) => reading(kb, () => readBatch(documentsPath(kb, batch))[number]),
  };
}

const segments = new RecentCache<string, Segment>(CACHE_CAPACITY);

/** A batch that has no segment on disk is indexed in memory. */
export function batchSegment(kb: string, batch: Batch): Segment {
  const path = resolve(filesOf(kb, batch).terms);
  const known = segments.get(path);
  if (known) return known;
  const segment = reading(kb, () =>
    existsSync(path) ? storedSegment(kb, batch) : indexDocuments(batch.id, readBatch(documentsPath(kb, batch))),
  );
  return segments.set(path, segment, segment.tables.postings.length);
}
