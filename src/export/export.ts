import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { oneOf } from '../query/entries.js';
import type { Kb } from '../query/kb.js';
import { type FactFilter, Selection } from '../query/selection.js';
import { asp } from './asp.js';
import { conceptnet } from './conceptnet.js';
import { FORMATS, type Format } from './formats.js';
import { graphml } from './graphml.js';
import { jsonl } from './jsonl.js';
import { kgtk } from './kgtk.js';
import { type ExportManifest, ExportTally } from './manifest.js';
import { neo4j } from './neo4j.js';
import { ntriples } from './ntriples.js';
import { parquet } from './parquet.js';
import { tsv } from './tsv.js';
import type { Printer, Writer } from './writer.js';

export const WRITERS: Record<Format, Writer> = { jsonl, tsv, conceptnet, kgtk, ntriples, asp, graphml, neo4j, parquet };

const CHUNK_LENGTH = 1 << 16;
/** A filter may pass over many subjects without filling a chunk. */
const SUBJECTS_PER_TURN = 500;
/** Twice as fast as a stream's own encoding. */
const utf8 = new TextEncoder();

async function* printAll(
  selection: Selection,
  printer: Printer,
  tally?: ExportTally,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  let chunk = printer.header ?? '';
  let subjects = 0;
  for (const facts of selection.whole()) {
    for (const fact of facts) {
      chunk += printer.print(fact);
      tally?.addFact(fact);
    }
    if (chunk.length < CHUNK_LENGTH && ++subjects < SUBJECTS_PER_TURN) continue;
    yield utf8.encode(chunk);
    [chunk, subjects] = ['', 0];
    // A fast consumer never makes a stream wait, and a server's other requests must have their turn.
    await setImmediate();
    signal?.throwIfAborted();
  }
  yield utf8.encode(chunk + (printer.footer?.() ?? ''));
}

export interface ExportOptions {
  /** Is called after the last byte, and before the stream ends. */
  onManifest?(manifest: ExportManifest): void;
  /** Stops the work, also while a format has no bytes to give yet. */
  signal?: AbortSignal;
}

/** The stored facts that meet a filter, as a stream of bytes. A bad format or filter throws at once. */
export function exportFacts(
  kb: Kb,
  name: string,
  filter: FactFilter = {},
  { onManifest, signal }: ExportOptions = {},
): Readable {
  const format = oneOf('format', name, FORMATS);
  const { start, convert } = WRITERS[format];
  const tally = onManifest && new ExportTally();
  const text = printAll(new Selection(kb, filter), start(kb), tally, signal);
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of convert?.(text, signal) ?? text) {
      tally?.addBytes(chunk);
      yield chunk;
    }
    if (tally) onManifest?.(tally.finish(kb, format, filter));
  }
  return Readable.from(bytes(), { objectMode: false });
}
