import type { StoredFact } from '../../store/store.js';
import type { Kb } from '../kb.js';
import { sentenceOf } from '../wording.js';
import type { WordedFact } from './results.js';

/** The first facts that say something new, each with its sentence. */
export function worded(kb: Kb, facts: Iterable<StoredFact>, most: number): WordedFact[] {
  const bySentence = new Map<string, WordedFact>();
  for (const fact of facts) {
    if (bySentence.size >= most) break;
    const sentence = sentenceOf(kb, fact);
    if (!bySentence.has(sentence)) bySentence.set(sentence, { ...fact, sentence });
  }
  return [...bySentence.values()];
}
