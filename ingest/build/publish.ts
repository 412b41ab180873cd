/** Writes a whole generation from all the findings. It takes and gives plain data, so that it can run in a thread. */
import { readFileSync } from 'node:fs';
import type { Knowledge } from '../../src/core/knowledge.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { writeGeneration } from '../../src/store/generation.js';
import type { SourceSummary } from '../../src/store/manifest.js';
import { openBase } from './base.js';
import { findingsReader, linesOfFindings } from './findings.js';
import { type Dropped, finish } from './finish.js';
import { type Learnt, learntFrom } from './learnt.js';
import { readEvidence } from './sightings.js';

export interface Publishing {
  kb: string;
  /** Its name, which no manifest has yet. */
  generation: string;
  unfiltered: boolean;
  base?: string;
  inputs: SourceSummary[];
  /** The names of the sources that this build was given. */
  given: string[];
}

export interface Published {
  dropped: Dropped;
  learnt: Learnt;
}

function* readFindings(files: readonly string[]): Generator<Knowledge> {
  const read = findingsReader();
  for (const path of files) yield* linesOfFindings(readFileSync(path)).map(read);
}

export async function publish(job: Publishing & { files: string[] }): Promise<Published> {
  const { kb, generation, files, unfiltered, base, inputs, given } = job;
  const store = base === undefined ? undefined : await openBase(kb, base);
  const sources = [...(store?.summary.sources ?? []), ...inputs];
  let under: Knowledge | undefined;
  try {
    under = store?.knowledge();
  } finally {
    await store?.close();
  }
  const { dropped, ...knowledge } = finish(readFindings(files), loadLexicon(), unfiltered, under);
  readEvidence(kb, knowledge.facts);
  await writeGeneration(kb, generation, knowledge, sources);
  return { dropped, learnt: learntFrom(knowledge.facts, given) };
}
