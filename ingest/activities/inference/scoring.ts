import { isActivityId } from '../../../src/core/activity.js';
import { ensure } from '../../../src/core/collections.js';
import type { Term } from '../../../src/core/fact.js';
import { logistic } from '../../../src/core/numbers.js';
import { packagePath } from '../../../src/core/paths.js';
import { EDGE_RELATIONS, type Relation, ROLE_RELATIONS } from '../../../src/core/relations.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import { type Features, readModels } from '../../mining/calibration.js';
import { type Candidate, flag } from './candidate.js';
import { fillerKinds } from './filler-kinds.js';

export const SCORES_PATH = packagePath('kb', 'models', 'activity-scores.json');

const OWN_MODELS: readonly Relation[] = [...ROLE_RELATIONS, ...EDGE_RELATIONS];

/** The property relations share a model. */
export const modelName = (relation: Relation): string => (OWN_MODELS.includes(relation) ? relation : 'property');

/** What a value is, whatever activity it is proposed for: its word (of an activity, the verb), and a noun's classes. */
export function valueFeatures(lexicon: Lexicon, { id, name }: Term): Features {
  if (isActivityId(id)) return { [`value ${name.split(' ', 1)[0]}`]: 1 };
  const synset = lexicon.byId(id);
  return {
    [`value ${name}`]: 1,
    compound: flag(name.includes(' ')),
    usualSense: lexicon.prior(name, synset),
    ...fillerKinds(lexicon)(synset),
  };
}

/** A logistic model, laid out to score millions of candidates. They all have the same features in the same order. */
class Model {
  private ordered: number[] | undefined;
  private readonly ofValue = new Map<Term, number>();

  constructor(
    private readonly weights: Features,
    private readonly lexicon: Lexicon,
  ) {}

  probability({ features, object }: Candidate): number {
    const { weights } = this;
    this.ordered ??= features.flatMap(Object.keys).map((name) => weights[name] ?? 0);
    let logit = ensure(this.ofValue, object, () =>
      Object.entries(valueFeatures(this.lexicon, object)).reduce(
        (sum, [name, value]) => sum + value * (weights[name] ?? 0),
        weights.bias ?? 0,
      ),
    );
    let at = 0;
    for (const group of features) for (const name in group) logit += group[name] * this.ordered[at++];
    return logistic(logit);
  }
}

export interface Scored extends Omit<Candidate, 'features'> {
  /** The probability that it is sensible. */
  score: number;
  /** The probability that, if sensible, it is also typical; for `similarTo`, that the two are one activity. */
  typicality: number;
}

export class Scorer {
  private readonly models: Record<string, Model>;

  constructor(lexicon: Lexicon) {
    this.models = Object.fromEntries(
      Object.entries(readModels(SCORES_PATH)).map(([name, weights]) => [name, new Model(weights, lexicon)]),
    );
  }

  /** Those of one slot's candidates that pass a test on their score, best first. */
  rank(candidates: readonly Candidate[], passes: (score: number, candidate: Candidate) => boolean): Scored[] {
    const scored: Scored[] = [];
    const name = candidates.length > 0 ? modelName(candidates[0].relation) : '';
    const [sensible, typical] = [this.models[name], this.models[`${name} typical`]];
    for (const candidate of candidates) {
      const { subject, relation, object, negated, usualness, support, basis, lender } = candidate;
      const score = sensible.probability(candidate);
      if (passes(score, candidate))
        scored.push({
          subject,
          relation,
          object,
          negated,
          usualness,
          support,
          basis,
          lender,
          score,
          typicality: typical.probability(candidate),
        });
    }
    // A fact's rank is its score times the square root of this typicality.
    return scored.sort((a, b) => b.score ** 2 * b.typicality - a.score ** 2 * a.typicality);
  }
}
