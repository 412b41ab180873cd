import { activityTerm } from '../../core/activity.js';
import { EARLINESS, type PrecedenceCounts, partKeys, precedence } from '../../core/precedence.js';
import { type ActivityParts, activityName, splitActivityName } from '../../lexicon/activity-phrase.js';
import type { StoredFact } from '../../store/store.js';
import { objectsOf, subjectsOf } from '../entries.js';
import type { Kb } from '../kb.js';
import { partsNamed } from './activity.js';

export interface Ordering {
  verdict: 'BEFORE' | 'AFTER' | 'UNKNOWN';
  /** From 0.5 to 1, how likely the verdict is. */
  score: number | null;
  because: StoredFact[];
}

/** In log-odds, what a `next` edge adds to the counts. */
const EDGE_WEIGHT = 3;
/** The counts overlap, so their sum overstates the odds by about this much. */
const OVERLAP = 3;
const MAX_REASONS = 3;

const idOf = (parts: ActivityParts): string => activityTerm(activityName(parts)).id;

function countsOf({ store }: Kb): PrecedenceCounts<string> {
  const cell = (key: string, other: string): number => store.table('precedence', key)?.[other] ?? 0;
  return { before: (a, b) => (a < b ? cell(a, b) : -cell(b, a)), earliness: (key) => cell(key, EARLINESS) };
}

function edge(kb: Kb, earlier: ActivityParts, later: ActivityParts): StoredFact | null {
  return kb.store.fact(`${idOf(earlier)}:next:${idOf(later)}`);
}

/** Stored edges that run the same way between one of the two and something like the other. */
function likeEdges(kb: Kb, earlier: ActivityParts, later: ActivityParts): StoredFact[] {
  const isLike =
    (parts: ActivityParts) =>
    ({ name }: { name: string }): boolean => {
      const { verb, object } = splitActivityName(name);
      return verb === parts.verb || (object !== '' && object === parts.object && earlier.object !== later.object);
    };
  const entries = [
    ...objectsOf(kb, idOf(earlier), ['next']).filter(isLike(later)),
    ...subjectsOf(kb, idOf(later), ['next']).filter(isLike(earlier)),
  ];
  return entries.slice(0, MAX_REASONS).map(({ fact }) => fact);
}

/** Whether activity a comes before b. Their verbs and objects decide where the pair itself was never seen. */
export function order(kb: Kb, a: string, b: string): Ordering {
  // Where the rest of a phrase is not understood, its verb still tells something.
  const [first, second] = [a, b].map((name) => partsNamed(kb, name) ?? partsNamed(kb, name.trim().split(' ', 1)[0]));
  if (!first || !second) return { verdict: 'UNKNOWN', score: null, because: [] };
  const [forward, backward] = [edge(kb, first, second), edge(kb, second, first)];
  const stated = EDGE_WEIGHT * (Number(forward !== null) - Number(backward !== null));
  const odds = stated + precedence(partKeys(first), partKeys(second), countsOf(kb));
  if (odds === 0) return { verdict: 'UNKNOWN', score: null, because: [] };
  const [earlier, later, fact] = odds > 0 ? [first, second, forward] : [second, first, backward];
  return {
    verdict: odds > 0 ? 'BEFORE' : 'AFTER',
    score: Math.round(100 / (1 + Math.exp(-Math.abs(odds) / OVERLAP))) / 100,
    because: fact ? [fact] : likeEdges(kb, earlier, later),
  };
}
