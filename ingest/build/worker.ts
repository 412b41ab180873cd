/** The entry of a build's threads. */
import { workerData } from 'piscina';
import { type Outcome, outcomeOf } from '../../src/language/stream/task.js';
import { adoptLexicon } from '../../src/lexicon/lexicon.js';
import type { Call } from './threads.js';

adoptLexicon(workerData as SharedArrayBuffer);

export default function call({ module, name, job }: Call): Promise<Outcome<unknown>> {
  return outcomeOf(async () => (await import(module))[name](job));
}
