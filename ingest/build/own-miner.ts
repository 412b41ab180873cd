/** A miner from outside this package infers from a whole count at once. */
import { pathToFileURL } from 'node:url';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { writeAtomically } from '../../src/store/files.js';
import type { Infer } from '../mining/miner.js';
import { openCounts } from './counts.js';
import { encodeFindings, toLine } from './findings.js';
import type { Shard } from './shards.js';

/** V8 limits the length of a string. */
const FACTS_PER_LINE = 10_000;

export interface Inferring {
  kb: string;
  /** The path of its module. */
  inferrer: string;
  /** The folder of the shards. */
  rows: string;
  shards: Shard[];
  output: string;
}

export async function inferWhole({ kb, inferrer, rows, shards, output }: Inferring): Promise<void> {
  const { infer }: { infer: Infer } = await import(pathToFileURL(inferrer).href);
  const counts = openCounts(kb, rows, shards);
  let statements = 0;
  const scan: typeof counts.scan = (kind, visit, options) =>
    counts.scan(
      kind,
      (tally) => {
        statements++;
        visit(tally);
      },
      options,
    );
  const { facts, tables, dropped } = await infer({ ...counts, scan }, loadLexicon());
  const lines = [toLine('', statements, { facts: [], tables, dropped })];
  for (let start = 0; start < facts.length; start += FACTS_PER_LINE)
    lines.push(toLine('', 0, { facts: facts.slice(start, start + FACTS_PER_LINE), tables: {} }));
  lines[0].outline.isEntangled = true;
  writeAtomically(output, encodeFindings(lines));
}
