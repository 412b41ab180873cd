import type { StoredFact } from '../../store/store.js';
import type { Kb } from '../kb.js';
import { normalizeName } from '../names.js';
import { type Concept, resolveConcept } from './concept.js';

export interface Comparison {
  verdict: 'MORE' | 'LESS' | 'UNKNOWN';
  score: number | null;
  because: StoredFact[];
}

function stated({ store }: Kb, more: Concept, less: Concept, dimension: string): StoredFact | undefined {
  const facts = store.bySubject(more.id).get('exceeds');
  return facts.find((fact) => fact.object.id === less.id && fact.dimension === dimension && !fact.negated);
}

/** Whether a has more of a dimension than b. */
export function compare(kb: Kb, a: string, b: string, dimension: string): Comparison {
  const [first, second] = [resolveConcept(kb, a), resolveConcept(kb, b)];
  if (first && second) {
    const more = stated(kb, first, second, normalizeName(dimension));
    const less = stated(kb, second, first, normalizeName(dimension));
    if (more && more.score > (less?.score ?? 0)) return { verdict: 'MORE', score: more.score, because: [more] };
    if (less && less.score > (more?.score ?? 0)) return { verdict: 'LESS', score: less.score, because: [less] };
  }
  return { verdict: 'UNKNOWN', score: null, because: [] };
}
