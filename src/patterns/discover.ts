// The entry point. Models are loaded by the first call.

import type { Texts } from '../language/parse.js';
import type { PatternOptions } from './plan.js';
import type { Discovery } from './results.js';

/**
 * Grows patterns from seeds over some documents, grades the documents, and fills event records. A text without an id
 * gets its number, from 1. Bad seeds are refused before any document is read.
 */
export async function discoverPatterns(documents: Texts, options: PatternOptions = {}): Promise<Discovery> {
  const plan = (await import('./plan.js')).makePlan(options);
  const [{ collect }, { study }] = await Promise.all([import('./collect.js'), import('./study.js')]);
  return study(await collect(documents, options.workers), plan);
}
