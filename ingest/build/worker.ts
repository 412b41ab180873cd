/** The entry of a build's threads. */
import { workerData } from 'piscina';
import { adoptLexicon } from '../../src/lexicon/lexicon.js';
import type { Call } from './threads.js';

adoptLexicon(workerData as SharedArrayBuffer);

export default async function call({ module, name, job }: Call): Promise<unknown> {
  return (await import(module))[name](job);
}
