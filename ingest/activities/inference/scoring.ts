import { isActivityId } from '../../../src/core/activity.js';
import { packagePath } from '../../../src/core/paths.js';
import { EDGE_RELATIONS, type Relation, ROLE_RELATIONS } from '../../../src/core/relations.js';
import { type Features, probability, readModels } from '../../mining/calibration.js';
import type { Candidate } from './candidate.js';

export const SCORES_PATH = packagePath('kb', 'models', 'activity-scores.json');

const OWN_MODELS: readonly Relation[] = [...ROLE_RELATIONS, ...EDGE_RELATIONS];

/** The property relations share a model. */
export const modelName = (relation: Relation): string => (OWN_MODELS.includes(relation) ? relation : 'property');

/** Each model learns a bias for the words that it has labels for: a noun of a role, or the verb of an edge. */
export function valueFeature({ object }: Candidate): string {
  return `value ${isActivityId(object.id) ? object.name.split(' ', 1)[0] : object.name}`;
}

export interface Scored extends Omit<Candidate, 'features'> {
  /** The probability that it is sensible. */
  score: number;
  /** The probability that, if sensible, it is also typical; for `similarTo`, that the two are one activity. */
  typicality: number;
}

export class Scorer {
  private readonly models: Record<string, Features> = readModels(SCORES_PATH);

  /** Those that pass a test on their score, best first. */
  rank(candidates: readonly Candidate[], passes: (score: number, candidate: Candidate) => boolean): Scored[] {
    const scored: Scored[] = [];
    for (const candidate of candidates) {
      const { subject, relation, object, negated, support, basis, lender, features } = candidate;
      const name = modelName(relation);
      features[valueFeature(candidate)] = 1;
      const score = probability(this.models[name], features);
      if (passes(score, candidate))
        scored.push({
          subject,
          relation,
          object,
          negated,
          support,
          basis,
          lender,
          score,
          typicality: probability(this.models[`${name} typical`], features),
        });
    }
    return scored.sort((a, b) => b.score ** 2 * b.typicality - a.score ** 2 * a.typicality);
  }
}
