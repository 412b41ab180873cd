/** The work on one batch, from bytes to bytes, which is the same in a thread of the build and on another machine. */
import { gzipSync } from 'node:zlib';
import type { Document, DocumentId } from '../../src/core/document.js';
import type { Analysis } from '../../src/language/analysis.js';
import { Analyzer } from '../../src/language/analyzer.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { parseBatch } from '../../src/store/documents.js';
import { PacketReader, PacketWriter } from '../../src/store/packet.js';
import { readMeaning, readSyntax, writeMeaning, writeSyntax } from './layers.js';
import { loadObserve, type Miner } from './miners.js';
import { observeDocument } from './observe.js';

export interface Task {
  /** The id of the batch. */
  batch: string;
  documents: Uint8Array;
  /** The layers that the cache already has. */
  syntax?: Uint8Array;
  meaning?: Uint8Array;
  /** Those whose observations are wanted. */
  miners: Miner[];
}

/** What one stage had to pass over: a whole document, or some of its sentences. */
export interface Failure {
  source: string;
  document: DocumentId;
  stage: string;
  sentences?: number;
  message: string;
  stack?: string;
}

export interface Outcome {
  /** The layers that the task lacked. */
  syntax?: Uint8Array;
  meaning?: Uint8Array;
  /** In the order of the task's miners. */
  observations: Uint8Array[];
  clauses: number;
  /** The clauses that are asked, supposed or reported, and so state no fact. */
  unasserted: number;
  failures: Failure[];
}

const PROBE: Document = { id: '', source: '', kind: 'prose', lang: 'en', text: 'Ann took a lemon and cut it.' };

const analyzer = new Analyzer();

function pack(documents: Document[], write: (packet: PacketWriter, document: Document) => void): Buffer {
  const packet = new PacketWriter();
  for (const document of documents) write(packet, document);
  return packet.finish();
}

function unpack(bytes: Uint8Array): PacketReader {
  return new PacketReader(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
}

/** Each stage reads the packed output of the one before, so a cached layer and a fresh one give the same results. */
export async function analyzeBatch(task: Task): Promise<Outcome> {
  const documents = parseBatch(task.documents);
  const outcome: Outcome = { observations: [], clauses: 0, unasserted: 0, failures: [] };
  const fail = (stage: string, { source, id }: Document, thrown: unknown, sentences?: number): void => {
    const { message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
    outcome.failures.push({ source, document: id, stage, sentences, message, stack });
  };
  const attempt = <Result>(stage: string, document: Document, work: () => Result): Result | undefined => {
    try {
      return work();
    } catch (error) {
      fail(stage, document, error);
      return undefined;
    }
  };

  // A model that cannot load must stop the build, and not be cached as a fault of every document.
  if ((!task.syntax || !task.meaning) && documents.some(({ row }) => !row))
    analyzer.interpret(PROBE, analyzer.parse(PROBE));

  const syntax =
    task.syntax ??
    pack(documents, (packet, document) => {
      writeSyntax(packet, attempt('parsing', document, () => (document.row ? [] : analyzer.parse(document))) ?? []);
    });
  let trees = unpack(syntax);
  const meaning =
    task.meaning ??
    pack(documents, (packet, document) => {
      const sentences = readSyntax(trees);
      const analysis = document.row
        ? undefined
        : attempt('interpreting', document, () => analyzer.interpret(document, sentences));
      writeMeaning(packet, analysis?.sentences ?? []);
    });
  if (!task.syntax) outcome.syntax = syntax;
  if (!task.meaning) outcome.meaning = meaning;

  const lexicon = loadLexicon();
  const observers = await Promise.all(task.miners.map(loadObserve));
  const rows = observers.map(() => '');
  const observeAll = (analysis: Analysis, offset: number): void => {
    for (const { clauses } of analysis.sentences) {
      outcome.clauses += clauses.length;
      for (const { context } of clauses) if (context !== null) outcome.unasserted++;
    }
    observers.forEach((observe, number) => {
      rows[number] += observeDocument(
        analysis,
        (part) => observe(part, lexicon),
        { batch: task.batch, offset },
        (error, sentences) => fail(task.miners[number].name, analysis.document, error, sentences),
      );
    });
  };
  trees = unpack(syntax);
  const meanings = unpack(meaning);
  let offset = 0;
  for (const document of observers.length > 0 ? documents : []) {
    const sentences = readSyntax(trees);
    const references = readMeaning(meanings, sentences);
    const analysis =
      (references.length > 0 || document.row !== undefined) &&
      attempt('interpreting', document, () => analyzer.assemble(document, sentences, references));
    if (analysis) observeAll(analysis, offset);
    offset += document.text.length;
  }
  outcome.observations = rows.map((text) => gzipSync(text, { level: 1 }));
  return outcome;
}
