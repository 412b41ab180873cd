import { existsSync, readFileSync } from 'node:fs';
import { documentsPath } from '../../src/store/documents.js';
import { readIfThere, writeAtomically } from '../../src/store/files.js';
import type { Batch } from '../../src/store/manifest.js';
import type { Failure, Outcome, Task } from './analyze-batch.js';
import { wordsIn } from './batches.js';
import type { Job } from './job.js';
import { inParallel } from './threads.js';

/** What this build analysed, and did not find in the cache. */
export interface Analyzed extends Pick<Outcome, 'clauses' | 'unasserted'> {
  parsedWords: number;
  failures: Failure[];
}

/** Fills the cache with each batch's analysis and each miner's observations of it. */
export async function analyzeBatches(batches: readonly Batch[], job: Job): Promise<Analyzed> {
  const { kb, cache, miners, crew, report } = job;
  const minersDue = (batch: Batch): Task['miners'] =>
    miners.filter(({ name }) => !existsSync(cache.observations(name, batch)));
  // The largest go first, so that the threads end together.
  const due = batches.filter((batch) => minersDue(batch).length > 0).sort((a, b) => b.words - a.words);
  const analyzed: Analyzed = { parsedWords: 0, clauses: 0, unasserted: 0, failures: [] };
  if (due.length === 0) return analyzed;

  const progress = { stage: 'Analysing', done: 0, total: wordsIn(due) };
  report({ ...progress });
  const hands = await crew.hire(progress.total, due.length);
  const analyze = async (batch: Batch): Promise<void> => {
    const task: Task = {
      batch: batch.id,
      documents: readFileSync(documentsPath(kb, batch)),
      syntax: readIfThere(cache.syntax(batch)),
      meaning: readIfThere(cache.meaning(batch)),
      miners: minersDue(batch),
    };
    const { syntax, meaning, observations, clauses, unasserted, failures } = await hands.analyze(task);
    if (syntax) writeAtomically(cache.syntax(batch), syntax);
    if (meaning) writeAtomically(cache.meaning(batch), meaning);
    for (const [number, { name }] of task.miners.entries()) {
      writeAtomically(cache.observations(name, batch), observations[number]);
    }
    if (syntax && !batch.imported) analyzed.parsedWords += batch.words;
    analyzed.clauses += clauses;
    analyzed.unasserted += unasserted;
    for (const failure of failures) analyzed.failures.push(failure);
    progress.done += batch.words;
    report({ ...progress });
  };
  await inParallel(due, hands.capacity, analyze);
  return analyzed;
}
