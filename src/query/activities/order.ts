import { maxBy } from '../../core/collections.js';
import { logistic, rounded } from '../../core/numbers.js';
import { EARLINESS, PAIRINGS, type PrecedenceCounts, partKeys, precedence } from '../../core/precedence.js';
import { type ActivityParts, activityName, withoutOblique } from '../../lexicon/activity-phrase.js';
import type { StoredFact } from '../../store/store.js';
import type { Kb } from '../kb.js';
import { sentenceOf } from '../wording.js';
import { idOfParts, partsNamed } from './activity.js';

export interface Ordering {
  verdict: 'BEFORE' | 'AFTER' | 'UNKNOWN';
  /** From 0.5 to 1, how likely the verdict is. */
  score: number | null;
  because: StoredFact[];
  /** Why, in words. */
  reasons: string[];
}

/** Stored facts that put one activity before another, with what they add in log-odds. */
interface Ground {
  weight: number;
  facts: StoredFact[];
  reason: string;
}

const UNKNOWN: Ordering = { verdict: 'UNKNOWN', score: null, because: [], reasons: [] };
/** A plan outweighs the counts, so that the two never disagree, and the KB's owner outweighs a plan. */
const WEIGHTS = { plan: 20, fact: 3, user: 1000 };
/** The counts overlap, so their sum overstates the odds by about this much. */
const OVERLAP = 3;
const SUREST = 0.97;
const MAX_REASONS = 3;

function countsOf({ store }: Kb): PrecedenceCounts<string> {
  const cell = (key: string, other: string): number => store.table('precedence', key)?.[other] ?? 0;
  return { before: (a, b) => (a < b ? cell(a, b) : -cell(b, a)), earliness: (key) => cell(key, EARLINESS) };
}

function groundsFor(kb: Kb, earlier: ActivityParts, later: ActivityParts): Ground[] {
  const { store } = kb;
  const [first, second] = [earlier, later].map((parts) => {
    const id = idOfParts(parts);
    return store.byObject(id).relations.length + store.bySubject(id).relations.length > 0
      ? id
      : idOfParts(withoutOblique(parts));
  });
  const stated = [`${first}:next:${second}`, `${second}:hasPrecondition:${first}`].flatMap(
    (id) => store.fact(id) ?? [],
  );
  const planned = (id: string): StoredFact[] =>
    store
      .byObject(id)
      .get('hasStep')
      .filter(({ position }) => position !== undefined);
  const laterSteps = new Map(planned(second).map((fact) => [fact.subject.id, fact]));
  const plans = planned(first).flatMap((step) => {
    const other = laterSteps.get(step.subject.id);
    if (!other || (other.position ?? 0) <= (step.position ?? 0)) return [];
    const reason = `In the plan of "${step.subject.name}", "${step.object.name}" comes before "${other.object.name}".`;
    return { weight: WEIGHTS.plan, facts: [step, other], reason };
  });
  return [
    ...stated.map((fact) => ({
      weight: WEIGHTS[fact.origin === 'user' ? 'user' : 'fact'],
      facts: [fact],
      reason: sentenceOf(kb, fact),
    })),
    ...plans,
  ];
}

/** The pair of words whose usual order says most, or else where in their accounts the two tend to stand. */
function countedReason(kb: Kb, earlier: ActivityParts, later: ActivityParts): string {
  const [counts, first, second] = [countsOf(kb), partKeys(earlier), partKeys(later)];
  const pairs = PAIRINGS.flatMap(([a, b]) => [
    [first[a], second[b]],
    [first[b], second[a]],
  ]).filter((pair): pair is string[] => !pair.includes(null));
  const best = maxBy(pairs, ([a, b]) => counts.before(a, b));
  const words = (key: string): string =>
    `${key[0] === 'o' ? 'what is done with ' : ''}"${key.slice(1).replace(/ +/g, ' ').trim()}"`;
  return best && counts.before(best[0], best[1]) > 0
    ? `In accounts of tasks, ${words(best[0])} mostly comes before ${words(best[1])}.`
    : `In accounts of tasks, steps like "${activityName(earlier)}" tend to come earlier than steps like "${activityName(later)}".`;
}

/** Whether activity a comes before b. Their verbs and objects decide where no plan or fact has the pair. */
export function order(kb: Kb, a: string, b: string): Ordering {
  // Where the rest of a phrase is not understood, its verb still tells something.
  const [first, second] = [a, b].map((name) => partsNamed(kb, name) ?? partsNamed(kb, name.trim().split(' ', 1)[0]));
  if (!first || !second) return UNKNOWN;
  const [forward, backward] = [groundsFor(kb, first, second), groundsFor(kb, second, first)];
  const total = (grounds: Ground[]): number => grounds.reduce((sum, { weight }) => sum + weight, 0);
  const counted = precedence(partKeys(first), partKeys(second), countsOf(kb));
  const odds = total(forward) - total(backward) + Math.max(-WEIGHTS.plan / 2, Math.min(WEIGHTS.plan / 2, counted));
  if (odds === 0) return UNKNOWN;
  const [earlier, later, grounds, against] =
    odds > 0 ? [first, second, forward, backward] : [second, first, backward, forward];
  const shown = grounds.slice(0, MAX_REASONS);
  const agreed =
    against.length > 0
      ? (total(grounds) + WEIGHTS.plan) / (total(grounds) + total(against) + 2 * WEIGHTS.plan)
      : SUREST;
  return {
    verdict: odds > 0 ? 'BEFORE' : 'AFTER',
    score: rounded(Math.min(Math.max(0.5, agreed), logistic(Math.abs(odds) / OVERLAP)), 2),
    because: shown.flatMap(({ facts }) => facts),
    reasons: shown.length > 0 ? shown.map(({ reason }) => reason) : [countedReason(kb, earlier, later)],
  };
}
