// Proposes the steps of an activity, from the passages that are accounts of it.

import { topK } from '../../../src/core/collections.js';
import type { Features } from '../../mining/calibration.js';
import { type Account, Accounts } from './accounts.js';
import { type Candidate, type Consider, flag } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { thinned } from './episodes.js';
import { isGesture } from './pairs.js';
import { lift, Sums } from './tables.js';

const { log, log1p, sqrt } = Math;

const GOAL_WEIGHT = 4;
/** The least weight of mentions that makes an activity worth trying as a goal. */
const MIN_SEED_WEIGHT = 4;
const MAX_SEEDS = 200;
const MAX_CANDIDATES = 80;
const KEY_NOUNS = 12;
/** "Wait" and "go in" are steps of too many tasks to tell much. */
const BARE_WEIGHT = 0.3;

class StepProposer {
  readonly finder: Accounts;
  /** For the current goal: the share of its accounts that have each step, their number, and the share with each noun. */
  private readonly steps: Sums;
  private readonly accounts: Sums;
  private readonly nouns: Sums;
  /** For each activity, the weight of the accounts that have it. */
  private readonly spread: Float64Array;
  private readonly totalSpread: number;
  /** For each activity, its object's number, and how readily an account that has the object has the activity. */
  private readonly objects: Int32Array;
  private readonly givenObject: Float64Array;
  /** For each activity, the most titled accounts of any one goal that have it, by weight. */
  private readonly mostClaimed: Float64Array;
  private readonly claimed: Sums;

  constructor(private readonly corpus: Corpus) {
    const { nouns, ofNoun, ofActivity, ofGoal } = corpus.episodes;
    this.finder = new Accounts(corpus.episodes);
    [this.steps, this.accounts, this.claimed] = [0, 1, 2].map(() => new Sums(ofActivity.length));
    this.nouns = new Sums(ofNoun.length);
    this.spread = Float64Array.from(ofActivity, (places) => this.finder.weigh(places));
    this.totalSpread = this.spread.reduce((sum, weight) => sum + weight, 0);
    const nounSpread = ofNoun.map((places) => this.finder.weigh(places));
    this.objects = Int32Array.from(corpus.catalogue.activities, ({ object }) => nouns.find(object));
    this.givenObject = this.spread.map((weight, step) => sqrt(weight / ((nounSpread[this.objects[step]] ?? 0) + 5)));
    this.mostClaimed = new Float64Array(ofActivity.length);
    for (const titled of ofGoal) {
      this.claim(titled);
      for (const step of this.claimed.keys)
        this.mostClaimed[step] = Math.max(this.mostClaimed[step], this.claimed.values[step]);
    }
  }

  propose(goal: Activity): Candidate[] {
    const { corpus, finder, steps } = this;
    const { catalogue } = corpus;
    const { all, ofGoal, ofActivity } = corpus.episodes;
    const titled = ofGoal[goal.number].filter((place) => finder.isAccount(place));
    if (titled.length === 0 && this.spread[goal.number] < MIN_SEED_WEIGHT) return [];
    const seeds = new Map<number, number>();
    for (const place of topK(ofActivity[goal.number], MAX_SEEDS, (at) => flag(finder.isAccount(at)) * all[at].weight))
      seeds.set(place, 1);
    for (const place of thinned(titled, MAX_SEEDS)) seeds.set(place, GOAL_WEIGHT);
    const found = finder.find(goal, seeds);
    this.claim(titled);
    this.count(found);

    const about = this.describe(goal, titled.length, found, seeds);
    const inTitled = (step: number): number =>
      this.claimed.values[step] > 0 ? titled.filter((place) => all[place].activities.includes(step)).length : 0;
    // In a small corpus, one passage that happens to have the goal's nouns proves nothing.
    const isAllowed = (step: number): boolean =>
      catalogue.complete
        ? this.accounts.values[step] > 1 || this.claimed.values[step] > 0
        : !isGesture(catalogue.activities[step]);
    const rank = (step: number): number =>
      step !== goal.number && isAllowed(step) ? this.usualness(step) * (1 + Math.max(0, this.peculiarity(step))) : 0;
    return topK(steps.keys, MAX_CANDIDATES, rank).map((number) => {
      const step = catalogue.activities[number];
      const support = inTitled(number);
      const features = {
        share: log(steps.values[number]),
        objectShare: sqrt(this.nouns.values[this.objects[number]] ?? 0),
        accounts: log(this.accounts.values[number]),
        sources: log(this.accounts.sources(number)),
        peculiarity: this.peculiarity(number),
        inTitled: log1p(support),
        // Those who mend a bike ride it too, but patching belongs to the mending.
        claim: lift(this.claimed.values[number], this.mostClaimed[number], 1),
        stepIsGoal: lift(ofGoal[number].length, titled.length),
        precedence: Math.asinh(corpus.precedence.odds(goal, step)),
      };
      return {
        subject: goal,
        relation: 'hasStep',
        object: step.term,
        features: [corpus.pairs.features(goal, step), about, features],
        usualness: this.usualness(number),
        support,
        basis: all[steps.origins[number]],
      };
    });
  }

  private count(found: readonly Account[]): void {
    const { steps, accounts, nouns } = this;
    for (const sums of [steps, accounts, nouns]) sums.clear();
    const total = found.reduce((sum, { relevance }) => sum + relevance, 0);
    for (const { place, relevance } of found) {
      const episode = this.corpus.episodes.all[place];
      for (const step of episode.activities) {
        steps.add(step, relevance / total, place);
        accounts.add(step, 1, place, episode.source);
      }
      for (const noun of episode.nouns) nouns.add(noun, relevance / total);
    }
  }

  /** A few dozen accounts name one step in many ways, so the share that have it is smoothed through its object. */
  private usualness(step: number): number {
    const object = this.objects[step];
    const share = this.steps.values[step];
    return object < 0 ? BARE_WEIGHT * share : share + this.nouns.values[object] * this.givenObject[step];
  }

  private peculiarity(step: number): number {
    return log(this.steps.values[step] / this.steps.total / (this.spread[step] / this.totalSpread));
  }

  /** How likely the accounts that were found are to be of this goal. */
  private describe(goal: Activity, titled: number, found: readonly Account[], seeds: Map<number, number>): Features {
    const { all, ofActivity } = this.corpus.episodes;
    const total = found.reduce((sum, { relevance }) => sum + relevance, 0);
    const mean = (value: (account: Account) => number): number =>
      found.reduce((sum, account) => sum + account.relevance * value(account), 0) / total;
    const personal = ofActivity[goal.number].map((place) => all[place]).filter(({ weight }) => weight > 1);
    return {
      titled: log1p(titled),
      titledShare: sqrt(titled / (goal.mentions.documents + 1)),
      coherence: mean(({ likeness }) => likeness),
      personal: mean(({ place }) => flag(all[place].weight > 1)),
      titledFound: sqrt(mean(({ place }) => flag(seeds.get(place) === GOAL_WEIGHT))),
      retold: log1p(personal.length),
      retoldShare: sqrt(personal.length / (goal.mentions.documents + 1)),
      // An account opens by naming its task, or closes so.
      framing: log1p(
        personal.filter(({ activities }) => [activities[0], activities[1], activities.at(-1)].includes(goal.number))
          .length,
      ),
      selfShare: this.steps.values[goal.number],
    };
  }

  private claim(titled: readonly number[]): void {
    this.claimed.clear();
    for (const place of titled) {
      const { weight, activities } = this.corpus.episodes.all[place];
      for (const step of this.finder.isAccount(place) ? activities : []) this.claimed.add(step, weight);
    }
  }
}

/** Gives the key nouns of each activity that has accounts. */
export function proposeSteps(corpus: Corpus, consider: Consider): Map<Activity, string[]> {
  const proposer = new StepProposer(corpus);
  const keyNouns = new Map<Activity, string[]>();
  for (const goal of corpus.subjects) {
    const candidates = proposer.propose(goal);
    if (candidates.length > 0) keyNouns.set(goal, proposer.finder.keyNouns(KEY_NOUNS));
    consider(candidates);
  }
  return keyNouns;
}
