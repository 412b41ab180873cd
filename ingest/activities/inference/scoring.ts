import { isActivityId, listName } from '../../../src/core/activity.js';
import { ensure } from '../../../src/core/collections.js';
import type { Term } from '../../../src/core/fact.js';
import type { Relation } from '../../../src/core/relations.js';
import type { Side } from '../../../src/learn/pair-model.js';
import { activityModel, activitySide, senseSide } from '../../../src/lexicon/activity-model.js';
import type { Candidate } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';

/** About this share of what one sentence states is right. In a small corpus, the lack of other evidence says no less. */
const STATED_ONCE = 0.35;

/** What is made of the two ends of candidates, once for each. */
export class Ends<Made> {
  private readonly subjects: Made[] = [];
  private readonly objects = new Map<Term, Made>();

  constructor(
    private readonly corpus: Corpus,
    private readonly make: (side: Side) => Made,
  ) {}

  subject(activity: Activity): Made {
    this.subjects[activity.number] ??= this.make(this.sideOf('subject', activity));
    return this.subjects[activity.number];
  }

  object(term: Term): Made {
    return this.objects.get(term) ?? ensure(this.objects, term, () => this.make(this.objectSide(term)));
  }

  private objectSide(term: Term): Side {
    const { catalogue, lexicon } = this.corpus;
    return isActivityId(term.id)
      ? this.sideOf('object', catalogue.find(term.name) as Activity)
      : senseSide(lexicon, term);
  }

  private sideOf(end: 'subject' | 'object', activity: Activity): Side {
    return activitySide(end, activity, this.corpus.topics.vectorOf(activity));
  }
}

export interface Scored extends Omit<Candidate, 'features'> {
  /** The probability that it is sensible. */
  score: number;
  /** The probability that, if sensible, it is also typical; for `similarTo`, that the two are one activity. */
  typicality: number;
}

export class Scorer {
  private readonly model = activityModel();
  private readonly embeddings: Ends<Float32Array>;

  private readonly leastStated: number;

  constructor(corpus: Corpus) {
    this.leastStated = corpus.catalogue.complete ? STATED_ONCE : 0;
    this.embeddings = new Ends(corpus, (side) => this.model.embed(side));
  }

  /** Gives the log-odds that a value's words add in one slot of an activity, before any evidence. */
  expectationOf(relation: Relation, value: Term): (subject: Activity) => number {
    const [head, embedding] = [this.model.heads[listName(relation)], this.embeddings.object(value)];
    return (subject) => head.affinity(this.embeddings.subject(subject), embedding);
  }

  /** Those of one slot's candidates that pass a test on their score, best first. */
  rank(candidates: readonly Candidate[], passes: (score: number, candidate: Candidate) => boolean): Scored[] {
    const { model, embeddings } = this;
    const scored: Scored[] = [];
    const list = candidates.length > 0 ? listName(candidates[0].relation) : '';
    const [sensible, typical] = [model.heads[list], model.heads[`${list} typical`]];
    for (const candidate of candidates) {
      const { subject, relation, object, negated, features, usualness, support, basis, lender } = candidate;
      const first = embeddings.subject(subject);
      const second = embeddings.object(object);
      const holds = sensible.probability(first, second, features);
      const score = Math.max(negated ? 1 - holds : holds, support > 0 ? this.leastStated : 0);
      if (!passes(score, candidate)) continue;
      const typicality = typical.probability(first, second, features);
      scored.push({ subject, relation, object, negated, usualness, support, basis, lender, score, typicality });
    }
    // A fact's rank is its score times the square root of this typicality.
    return scored.sort((a, b) => b.score ** 2 * b.typicality - a.score ** 2 * a.typicality);
  }
}
