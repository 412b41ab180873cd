// Places clauses in time. "Before", "after" and the past perfect override the order of the text.
import type { Clause } from './clause.js';
import type { Tree } from './clauses/tree.js';

export interface Timing {
  /** Lower is earlier. */
  time: number;
  /** It moves the account on, unlike "the man holding a rope" or "while she waited". */
  advances: boolean;
  /** A connective or a tense states its place in time. */
  placed: boolean;
}

const EARLIER = /(^| )(after|once|when|since|as soon as|upon)$/;
const LATER = /(^| )(before|until|till)$/;
const MEANWHILE = /^(while|as|by|with|because|though|although)$/;
const LOOKS_BACK = /^(earlier|previously|beforehand|before that|before this)\b/i;

/** The timing of each clause of a sentence, by predicate. Times of the nth sentence lie near n. */
export function timeClauses(tree: Tree, clauses: readonly Clause[], sentence: number): Map<number, Timing> {
  const { tokens } = tree;
  const byPredicate = new Map(clauses.map((clause) => [clause.predicate, clause]));
  const timings = new Map<number, Timing>();
  const step = 1 / (tokens.length + 1);
  // A sentence that looks back falls just ahead of the one before it.
  const looksBack = LOOKS_BACK.test(`${tokens[0].form} ${tokens[1]?.form}`);
  for (const word of tree.topDown()) {
    const clause = byPredicate.get(word);
    if (!clause) continue;
    const { deprel, xpos } = tokens[word];
    const parent = timings.get(clause.parent);
    const own: Timing = {
      time: sentence + word * step,
      advances: !deprel.startsWith('acl') && !MEANWHILE.test(clause.marker),
      placed: false,
    };
    const perfect = clause.tense === 'pastPerfect' || (deprel === 'advcl' && xpos === 'VBN' && !clause.passive);
    if (!parent) Object.assign(own, looksBack || perfect ? { time: own.time - 2, placed: true } : {});
    else if (deprel === 'advcl' && LATER.test(clause.marker))
      Object.assign(own, { time: parent.time + step / 2, placed: true });
    // "To open it, turn the key."
    else if (deprel === 'advcl' && clause.marker.endsWith('to') && word < clause.parent)
      own.time = parent.time + step / 2;
    else if (
      (deprel === 'advcl' && EARLIER.test(clause.marker)) ||
      (perfect && byPredicate.get(clause.parent)?.tense !== 'pastPerfect')
    ) {
      Object.assign(own, { time: parent.time - step / 2, advances: true, placed: true });
    } else if (parent.placed || !parent.advances) {
      // "After she washed and dried them" moves both verbs.
      Object.assign(own, {
        time: parent.time + ((word - clause.parent) * step * step) / 4,
        advances: own.advances && parent.advances,
      });
    }
    timings.set(word, own);
  }
  return timings;
}
