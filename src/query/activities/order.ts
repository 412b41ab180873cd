import type { StoredFact } from '../../store/store.js';
import { objectsOf } from '../entries.js';
import type { Kb } from '../kb.js';
import { resolveActivity } from './activity.js';

export interface Ordering {
  verdict: 'BEFORE' | 'AFTER' | 'UNKNOWN';
  score: number | null;
  because: StoredFact[];
}

/** Whether activity a comes before b. */
export function order(kb: Kb, a: string, b: string): Ordering {
  const [first, second] = [resolveActivity(kb, a), resolveActivity(kb, b)];
  if (first && second) {
    const before = objectsOf(kb, first.id, ['next']).find(({ id }) => id === second.id);
    const after = objectsOf(kb, second.id, ['next']).find(({ id }) => id === first.id);
    if (before && before.score > (after?.score ?? 0))
      return { verdict: 'BEFORE', score: before.score, because: [before.fact] };
    if (after && after.score > (before?.score ?? 0))
      return { verdict: 'AFTER', score: after.score, because: [after.fact] };
  }
  return { verdict: 'UNKNOWN', score: null, because: [] };
}
