import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { workerData } from 'piscina';
import type { Document } from '../../src/core/document.js';
import { Analyzer } from '../../src/language/analyzer.js';
import { adoptLexicon } from '../../src/lexicon/lexicon.js';
import { writeAtomically } from '../../src/store/files.js';
import { PacketReader, PacketWriter } from '../../src/store/packet.js';
import { readBatch } from './batches.js';
import { readMeaning, readSyntax, writeMeaning, writeSyntax } from './layers.js';
import { loadObserve, type Miner } from './miners.js';
import { toRows } from './rows.js';

/** The files of one batch. The worker makes those that are missing. */
export interface Task {
  documents: string;
  syntax: string;
  meaning: string;
  observations: { miner: Miner; path: string }[];
}

/** A document that one stage had to pass over. */
export interface Failure {
  source: string;
  document: string;
  stage: string;
  error: Error;
}

export interface Outcome {
  parsed: boolean;
  failures: Failure[];
}

const lexicon = adoptLexicon(workerData as SharedArrayBuffer);
const analyzer = new Analyzer();

const PROBE: Document = { id: '', source: '', kind: 'prose', lang: 'en', text: 'Ann took a lemon and cut it.' };

function cachedLayer(
  path: string,
  documents: Document[],
  write: (packet: PacketWriter, document: Document) => void,
): Buffer {
  if (existsSync(path)) return readFileSync(path);
  const packet = new PacketWriter();
  for (const document of documents) write(packet, document);
  const bytes = packet.finish();
  writeAtomically(path, bytes);
  return bytes;
}

/** Each stage reads the packed output of the one before, so a cached layer and a fresh one give the same results. */
export default async function processBatch(task: Task): Promise<Outcome> {
  const documents = readBatch(task.documents);
  const outcome: Outcome = { parsed: !existsSync(task.syntax), failures: [] };
  const attempt = <Result>(stage: string, { source, id }: Document, work: () => Result): Result | undefined => {
    try {
      return work();
    } catch (error) {
      outcome.failures.push({ source, document: id, stage, error: error as Error });
      return undefined;
    }
  };

  // A model that cannot load must stop the build, and not be cached as a fault of every document.
  if (!existsSync(task.meaning)) analyzer.interpret(PROBE, analyzer.parse(PROBE));

  const syntax = cachedLayer(task.syntax, documents, (packet, document) => {
    writeSyntax(packet, attempt('parsing', document, () => analyzer.parse(document)) ?? []);
  });
  let trees = new PacketReader(syntax);
  const meaning = cachedLayer(task.meaning, documents, (packet, document) => {
    const sentences = readSyntax(trees);
    writeMeaning(
      packet,
      attempt('interpreting', document, () => analyzer.interpret(document, sentences))?.sentences ?? [],
    );
  });

  const outputs = await Promise.all(
    task.observations.map(async ({ miner, path }) => ({ miner, path, observe: await loadObserve(miner), rows: '' })),
  );
  trees = new PacketReader(syntax);
  const meanings = new PacketReader(meaning);
  let offset = 0;
  for (const document of outputs.length > 0 ? documents : []) {
    const sentences = readSyntax(trees);
    const references = readMeaning(meanings, sentences);
    const analysis =
      references.length > 0 &&
      attempt('interpreting', document, () => analyzer.assemble(document, sentences, references));
    if (analysis) {
      for (const output of outputs) {
        const { miner, observe } = output;
        output.rows += attempt(miner.name, document, () => toRows(observe(analysis, lexicon), document, offset)) ?? '';
      }
    }
    offset += document.text.length;
  }
  for (const { path, rows } of outputs) writeAtomically(path, gzipSync(rows, { level: 1 }));
  return outcome;
}
