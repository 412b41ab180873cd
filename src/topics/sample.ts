import { maxBy } from '../core/collections.js';
import type { Passage } from './passage.js';

/** What a term is still worth after a snippet with it has been chosen. */
const DECAY = 0.6;
/** In words: the cost of a snippet beside its length, or the shortest would always win. */
const OVERHEAD = 10;

/**
 * The snippets worth parsing, up to a number of words: each in turn is the richest in recurring terms that the
 * earlier ones lack. So a lesser topic gets its phrases too.
 */
export function mostTelling(weights: ReadonlyMap<Passage, number>, words: number): Passage[] {
  const values = new Map<string, { value: number }>();
  const left = new Set(
    Array.from(weights, ([passage, weight]) => ({
      passage,
      worth: Math.sqrt(weight) / (passage.words.length + OVERHEAD),
      terms: [...new Set(passage.terms)].filter(Boolean).map((term) => {
        const entry = values.get(term) ?? { value: 0 };
        values.set(term, entry);
        entry.value += weight;
        return entry;
      }),
    })),
  );
  for (const entry of values.values()) entry.value = Math.log1p(entry.value) ** 2;
  const chosen: Passage[] = [];
  for (let room = words; room > 0; ) {
    const best = maxBy(left, ({ worth, terms }) => worth * terms.reduce((sum, { value }) => sum + value, 0));
    if (!best) break;
    left.delete(best);
    chosen.push(best.passage);
    room -= best.passage.words.length;
    for (const entry of best.terms) entry.value *= DECAY;
  }
  return chosen;
}
