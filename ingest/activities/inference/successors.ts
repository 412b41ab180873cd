// Proposes `next` edges: from near pairs with a shared participant, and from order in episodes, with gaps allowed.

import { ensure, topK } from '../../../src/core/collections.js';
import { areOpposites } from '../../../src/lexicon/opposite-activities.js';
import type { Tally } from '../../mining/miner.js';
import { type Candidate, type Consider, flag, type Likes } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { thinned } from './episodes.js';
import { isGesture } from './pairs.js';
import { lift, Sums } from './tables.js';

const { log, log1p, sqrt } = Math;

const MAX_EPISODES = 1000;
const MAX_GAP = 8;
const MAX_CANDIDATES = 16;
/** An edge that no near pair states needs about this many episodes. */
const MIN_EPISODES = 1.5;
/** What an episode of a like activity counts for. */
const LIKE_WEIGHT = 0.5;

/** What is known of one direction in time: what follows each activity, or what precedes it. */
class Side {
  readonly stated = new Map<Activity, Map<Activity, Tally>>();
  readonly totals: Float64Array;
  /** For the current activity, the episodes that have each other one on this side, and the same by nearness. */
  readonly episodes: Sums;
  readonly close: Sums;
  /** The accounts of routines among those episodes. */
  readonly routines: Sums;

  constructor(size: number) {
    this.totals = new Float64Array(size);
    this.episodes = new Sums(size);
    this.close = new Sums(size);
    this.routines = new Sums(size);
  }

  add(activity: Activity, other: Activity, tally: Tally): void {
    ensure(this.stated, activity, () => new Map()).set(other, tally);
    this.totals[activity.number] += tally.weight;
  }

  weight(activity: Activity, other: Activity): number {
    return this.stated.get(activity)?.get(other)?.weight ?? 0;
  }
}

class SuccessorProposer {
  readonly ahead: Side;
  readonly behind: Side;
  total = 0;
  private readonly mentions: number;

  constructor(
    private readonly corpus: Corpus,
    private readonly likes: Likes,
  ) {
    this.ahead = new Side(corpus.catalogue.activities.length);
    this.behind = new Side(corpus.catalogue.activities.length);
    this.mentions = corpus.episodes.ofActivity.reduce((sum, { length }) => sum + length, 0);
  }

  propose(activity: Activity, consider: Consider): void {
    for (const side of [this.ahead, this.behind])
      for (const sums of [side.episodes, side.close, side.routines]) sums.clear();
    this.gather(activity, 1, MAX_EPISODES);
    // Smoothing over the graph: like activities share their neighbours in time.
    for (const like of this.likes(activity)) this.gather(like, LIKE_WEIGHT, MAX_EPISODES / 20);
    consider(this.candidates(activity, this.ahead, this.behind), 'object');
    consider(this.candidates(activity, this.behind, this.ahead), 'subject');
  }

  private gather({ number }: Activity, amount: number, most: number): void {
    const { all, ofActivity } = this.corpus.episodes;
    for (const place of thinned(ofActivity[number], most)) {
      const { weight, activities, source } = all[place];
      const position = weight > 0 ? activities.indexOf(number) : -Infinity;
      for (
        let other = Math.max(0, position - MAX_GAP);
        other < activities.length && other <= position + MAX_GAP;
        other++
      ) {
        if (other === position) continue;
        const side = other > position ? this.ahead : this.behind;
        side.episodes.add(activities[other], amount, place, source);
        side.close.add(activities[other], (amount * weight) / Math.abs(other - position), place);
        if (weight > 1) side.routines.add(activities[other], amount);
      }
    }
  }

  private together(number: number): number {
    const [ahead, behind] = [this.ahead.episodes, this.behind.episodes];
    return lift(
      ahead.values[number] + behind.values[number],
      ((ahead.total + behind.total) * this.corpus.episodes.ofActivity[number].length) / this.mentions,
    );
  }

  private candidates(activity: Activity, side: Side, opposite: Side): Candidate[] {
    const { catalogue } = this.corpus;
    const stated = [...(side.stated.get(activity)?.keys() ?? [])];
    const seen = (number: number): number =>
      flag(side.episodes.values[number] >= MIN_EPISODES) * sqrt(side.close.values[number]) * this.together(number);
    const others = new Set([
      ...(catalogue.complete
        ? stated
        : topK(stated, MAX_CANDIDATES, (other) => sqrt(side.weight(activity, other)) * this.together(other.number))),
      ...topK(side.episodes.keys, MAX_CANDIDATES, seen).map((number) => catalogue.activities[number]),
    ]);
    others.delete(activity);
    return [...others].flatMap((other) => this.candidate(activity, other, side, opposite) ?? []);
  }

  private candidate(activity: Activity, other: Activity, side: Side, opposite: Side): Candidate | undefined {
    const { corpus, ahead, behind, likes } = this;
    const [earlier, later] = side === ahead ? [activity, other] : [other, activity];
    const direct = ahead.stated.get(earlier)?.get(later);
    const [forward, backward] = [direct?.weight ?? 0, ahead.weight(later, earlier)];
    const [along, against] = [side.episodes.values[other.number], opposite.episodes.values[other.number]];
    if (!corpus.catalogue.complete && (isGesture(earlier) || isGesture(later))) return undefined;
    const odds = corpus.precedence.odds(earlier, later);
    // Order is antisymmetric, so only the better attested direction stands.
    if (lift(forward, backward) + lift(along, against, 2) + odds / 4 <= 0) return undefined;
    const goalShare = ({ number, mentions }: Activity): number =>
      sqrt(corpus.episodes.ofGoal[number].length / mentions.documents);
    const features = {
      stated: flag(forward > 0),
      weight: log1p(forward),
      documents: log1p(direct?.documents ?? 0),
      sources: log(1 + (direct?.sources.length ?? 0)),
      direction: lift(forward, backward),
      lift: lift(forward, (ahead.totals[earlier.number] * behind.totals[later.number]) / this.total, 0.2),
      shareOut: sqrt(forward / (ahead.totals[earlier.number] + 1)),
      shareIn: sqrt(forward / (behind.totals[later.number] + 1)),
      episodes: log1p(along),
      episodeSources: log1p(side.episodes.sources(other.number)),
      episodeDirection: lift(along, against, 1),
      together: this.together(other.number),
      close: log1p(side.close.values[other.number]),
      likes: log1p(
        likes(earlier).reduce((sum, like) => sum + ahead.weight(like, later), 0) +
          likes(later).reduce((sum, like) => sum + ahead.weight(earlier, like), 0),
      ),
      alike: flag(likes(earlier).includes(later) || likes(later).includes(earlier)),
      precedence: Math.asinh(odds),
      // An account names its goal first, so all its steps seem to follow it.
      subjectGoal: goalShare(earlier),
      objectGoal: goalShare(later),
      undoes: flag(earlier.object === later.object && areOpposites(corpus.lexicon, earlier, later)),
      // What one account tells of may be chance, where routines agree.
      routines: log1p(side.routines.values[other.number]),
      routineDirection: lift(side.routines.values[other.number], opposite.routines.values[other.number], 1),
      sharedDirection:
        flag(earlier.object === later.object && earlier.object !== '') * Math.abs(lift(along, against, 1)),
    };
    const like = direct ? undefined : likes(activity).find((item) => side.stated.get(item)?.has(other));
    const ends = like && (side === ahead ? [like, other] : [other, like]);
    const lender = ends && { subject: ends[0].term, relation: 'next' as const, object: ends[1].term };
    const basis =
      direct ?? (like && side.stated.get(like)?.get(other)) ?? corpus.episodes.all[side.close.origins[other.number]];
    return {
      subject: earlier,
      relation: 'next',
      object: later.term,
      features: [corpus.pairs.features(earlier, later), features],
      support: direct?.documents ?? 0,
      basis,
      lender,
    };
  }
}

export async function proposeSuccessors(corpus: Corpus, likes: Likes, consider: Consider): Promise<void> {
  const proposer = new SuccessorProposer(corpus, likes);
  await corpus.counts.scan('next', (tally) => {
    const [earlier, later] = [corpus.catalogue.find(tally.subject), corpus.catalogue.find(tally.object)];
    if (!earlier || !later) return;
    proposer.ahead.add(earlier, later, tally);
    proposer.behind.add(later, earlier, tally);
    proposer.total += tally.weight;
  });
  for (const activity of corpus.subjects) proposer.propose(activity, consider);
}
