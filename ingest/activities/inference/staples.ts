// A kitchen is peculiar to no verb or noun, and yet is where one slices bread. So the commonest fillers of a role are
// tried with every activity.
import { topK } from '../../../src/core/collections.js';
import type { RoleRelation } from '../../../src/core/relations.js';
import type { Activity } from './catalogue.js';
import type { Filler, Fillers } from './fillers.js';
import type { Scorer } from './scoring.js';
import type { Topics } from './topics.js';

const STAPLES = 300;
const PROPOSED = 10;
/** In log-odds, what the cosine of a filler with the activity's topic is worth. */
const TOPIC_WEIGHT = 3;

/** Gives those of a role's commonest fillers that suit an activity best. */
export function staplesOf(
  role: RoleRelation,
  fillers: Fillers,
  scorer: Scorer,
  topics: Topics,
): (activity: Activity) => Filler[] {
  // The commonest participants are people and places, which the other roles have.
  if (role === 'hasParticipant') return () => [];
  const staples = fillers
    .top(fillers.table.overall, (number) => fillers.get(number).weight, STAPLES)
    .filter(({ barred }) => !barred)
    .map((filler) => ({ filler, expectation: scorer.expectationOf(role, filler.senses[0].term) }));
  return (activity) =>
    topK(staples, PROPOSED, ({ filler, expectation }) =>
      Math.exp(expectation(activity) + TOPIC_WEIGHT * topics.withWord(activity, filler.row)),
    ).map(({ filler }) => filler);
}
