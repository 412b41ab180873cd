/** Merges the accounts of a task into one plan. */
import { addCount, groupBy, maxBy } from '../../src/core/collections.js';
import { compareText } from '../../src/core/fact.js';
import type { ActivityForm } from '../../src/core/term.js';
import { headOf } from '../../src/lexicon/noun-phrase.js';
import { rankOf, type Scored } from './select.js';
import { PLANS } from './settings.js';

/** The wordings of one step, with its place from 0 to 1 in each account that has it. */
interface Step {
  best: Scored;
  places: Map<string, number>;
}

/** "Put cup on shelf" and "put cup in cupboard" are one step, told in two ways. */
function stepKey({ value }: Scored): string {
  const {
    verb,
    particle,
    arguments: [object],
  } = value.term.form as ActivityForm;
  return `${verb.name} ${particle} ${headOf(object?.term.name ?? '')}`;
}

function stepsOf(scored: readonly Scored[]): Step[] {
  return [...groupBy(scored, stepKey).values()].flatMap((wordings) => {
    const places = new Map<string, number>();
    for (const { cue } of wordings.flatMap(({ witnesses }) => witnesses)) {
      const [account, at, length] = cue.note.split(' ');
      if (length) places.set(account, (Number(at) + 0.5) / Number(length));
    }
    return places.size === 0 ? [] : { best: maxBy(wordings, rankOf) as Scored, places };
  });
}

/**
 * Gives the steps of the plan their `position`. The plan follows the account that agrees best with the others, so that it
 * reads as one way of doing the task, and takes in what many others have.
 */
export function planSteps(scored: readonly Scored[]): void {
  const steps = stepsOf(scored.filter(({ list, negated }) => list === 'hasStep' && !negated));
  const agreement = new Map<string, number>();
  for (const { places, best } of steps)
    for (const account of places.keys()) addCount(agreement, account, places.size * best.score);
  const [backbone] = [...agreement].sort(([a, x], [b, y]) => y - x || compareText(a, b)).map(([account]) => account);
  const isShared = ({ places }: Step): boolean => places.size >= Math.max(2, PLANS.leastShare * agreement.size);
  const priority = ({ places, best }: Step): number =>
    places.size + 0.5 * Number(places.has(backbone)) + best.score / 10;
  const placeOf = ({ places }: Step): number =>
    (agreement.size < PLANS.manyAccounts ? places.get(backbone) : undefined) ??
    [...places.values()].reduce((sum, place) => sum + place) / places.size;
  const plan = steps
    .filter((step) => step.places.has(backbone) || isShared(step))
    .sort((a, b) => priority(b) - priority(a))
    .slice(0, PLANS.longest)
    .sort((a, b) => placeOf(a) - placeOf(b));
  if (plan.length < 2) return;
  plan.forEach(({ best }, at) => {
    best.position = (at + 0.5) / plan.length;
  });
}
