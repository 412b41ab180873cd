// Proposes the steps of an activity, from the passages that are accounts of it. Few passages name their goal,
// so those that do, or that mention it, are used to find others with the same words (pseudo-relevance feedback).
import { type Consider, flag } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { type IndexedEpisode, thinned } from './episodes.js';
import { isGesture, pairFeatures } from './pairs.js';
import { best, lift, Sums } from './tables.js';

const { log, log1p, sqrt } = Math;

/** Below this weight an episode is a mere excerpt. */
const MIN_ACCOUNT_WEIGHT = 0.5;
const GOAL_WEIGHT = 4;
/** The least weight of mentions that makes an activity worth trying as a goal. */
const MIN_SEED_WEIGHT = 4;
const MAX_SEEDS = 200;
const MAX_COMPARED = 400;
const MAX_ACCOUNTS = 40;
const MAX_CANDIDATES = 60;

class StepProposer {
  private readonly centroid: Sums;
  private readonly steps: Sums;
  private readonly accounts: Sums;
  private readonly rarity: Float32Array;
  private readonly lengths: Float32Array;
  /** For each activity, the weight of the accounts that have it. */
  private readonly spread: Float64Array;
  private readonly totalSpread: number;
  /** For each activity, the most titled accounts of any one goal that have it, by weight. */
  private readonly mostClaimed: Float64Array;
  private readonly claimed: Sums;
  private readonly accountsOfNoun = new Map<number, number[]>();

  constructor(private readonly corpus: Corpus) {
    const { all, ofNoun, ofActivity } = corpus.episodes;
    this.centroid = new Sums(ofNoun.length);
    this.steps = new Sums(ofActivity.length);
    this.accounts = new Sums(ofActivity.length);
    this.rarity = Float32Array.from(ofNoun, ({ length }) => log(1 + all.length / length));
    this.lengths = Float32Array.from(all, (episode) =>
      sqrt(episode.nouns.reduce((sum, _, at) => sum + this.term(episode, at) ** 2, 1)),
    );
    this.spread = Float64Array.from(ofActivity, (places) =>
      places.reduce((sum, place) => sum + (this.isAccount(place) ? all[place].weight : 0), 0),
    );
    this.claimed = new Sums(ofActivity.length);
    this.mostClaimed = new Float64Array(ofActivity.length);
    for (const titled of corpus.episodes.ofGoal) {
      this.claim(titled);
      for (const step of this.claimed.keys)
        this.mostClaimed[step] = Math.max(this.mostClaimed[step], this.claimed.values[step]);
    }
    this.totalSpread = this.spread.reduce((sum, weight) => sum + weight, 0);
  }

  propose(goal: Activity, consider: Consider): void {
    const { corpus, steps, accounts } = this;
    const { all, ofGoal, ofActivity } = corpus.episodes;
    const titled = ofGoal[goal.number].filter((place) => this.isAccount(place));
    if (titled.length === 0 && this.spread[goal.number] < MIN_SEED_WEIGHT) return;
    const seeds = new Map<number, number>();
    for (const place of best(ofActivity[goal.number], MAX_SEEDS, (at) => flag(this.isAccount(at)) * all[at].weight))
      seeds.set(place, 1);
    for (const place of thinned(titled, MAX_SEEDS)) seeds.set(place, GOAL_WEIGHT);
    const found = this.findAccounts(goal, seeds);

    this.claim(titled);
    steps.clear();
    accounts.clear();
    const total = found.reduce((sum, { relevance }) => sum + relevance, 0);
    for (const { place, relevance } of found) {
      for (const step of all[place].activities) {
        steps.add(step, relevance / total, place);
        accounts.add(step, 1, place, all[place].source);
      }
    }
    const peculiarity = (step: number): number =>
      log(steps.values[step] / steps.total / (this.spread[step] / this.totalSpread));
    const inTitled = (step: number): number => titled.filter((place) => all[place].activities.includes(step)).length;
    const personal = ofActivity[goal.number].map((place) => all[place]).filter(({ weight }) => weight > 1);
    const about = {
      titled: log1p(titled.length),
      titledShare: sqrt(titled.length / (goal.mentions.documents + 1)),
      coherence: found.reduce((sum, { relevance, likeness }) => sum + relevance * likeness, 0) / total,
      personal: found.reduce((sum, { relevance, place }) => sum + relevance * flag(all[place].weight > 1), 0) / total,
      titledFound: sqrt(
        found.reduce((sum, { relevance, place }) => sum + relevance * flag(seeds.get(place) === GOAL_WEIGHT), 0) /
          total,
      ),
      retold: log1p(personal.length),
      retoldShare: sqrt(personal.length / (goal.mentions.documents + 1)),
      // An account opens by naming its task, or closes so.
      framing: log1p(
        personal.filter(({ activities }) => [activities[0], activities[1], activities.at(-1)].includes(goal.number))
          .length,
      ),
      selfShare: steps.values[goal.number],
    };
    const rank = (step: number): number =>
      step !== goal.number &&
      (corpus.catalogue.complete || !isGesture(corpus.catalogue.activities[step])) &&
      (accounts.values[step] > 1 || inTitled(step) > 0)
        ? steps.values[step] * (1 + Math.max(0, peculiarity(step)))
        : 0;
    consider(
      best(steps.keys, MAX_CANDIDATES, rank).map((number) => {
        const step = corpus.catalogue.activities[number];
        const support = inTitled(number);
        const features = Object.assign(pairFeatures(corpus, goal, step), about, {
          share: log(steps.values[number]),
          accounts: log(accounts.values[number]),
          sources: log(accounts.sources(number)),
          peculiarity: peculiarity(number),
          inTitled: log1p(support),
          // Those who mend a bike ride it too, but patching belongs to the mending.
          claim: lift(this.claimed.values[number], this.mostClaimed[number], 1),
          stepIsGoal: lift(ofGoal[number].length, titled.length),
          precedence: Math.asinh(corpus.precedence.odds(goal, step)),
        });
        return {
          subject: goal,
          relation: 'hasStep',
          object: step.term,
          features,
          support,
          basis: all[steps.origins[number]],
        };
      }),
    );
  }

  private claim(titled: readonly number[]): void {
    this.claimed.clear();
    for (const place of titled) {
      const { weight, activities } = this.corpus.episodes.all[place];
      for (const step of this.isAccount(place) ? activities : []) this.claimed.add(step, weight);
    }
  }

  private findAccounts(
    goal: Activity,
    seeds: ReadonlyMap<number, number>,
  ): { place: number; likeness: number; relevance: number }[] {
    const { centroid, lengths } = this;
    const { all, nouns } = this.corpus.episodes;
    const object = nouns.find(goal.object);
    // An account of washing dishes says "dish" again and again.
    const focus = ({ nouns: words, repeats }: IndexedEpisode): number =>
      object < 0 ? 1 : sqrt(Math.min(4, repeats[words.indexOf(object)] ?? 0.5));
    centroid.clear();
    for (const [place, weight] of seeds) {
      const episode = all[place];
      const scale = (weight * episode.weight ** 2 * focus(episode)) / lengths[place];
      for (let at = 0; at < episode.nouns.length; at++) centroid.add(episode.nouns[at], scale * this.term(episode, at));
    }
    const length = sqrt(centroid.keys.reduce((sum, noun) => sum + centroid.values[noun] ** 2, 0)) || 1;
    const scored = [...new Set([...seeds.keys(), ...this.accountsWith(object)])].map((place) => {
      const episode = all[place];
      const likeness =
        episode.nouns.reduce((sum, noun, at) => sum + centroid.values[noun] * this.term(episode, at), 0) /
        length /
        lengths[place];
      return {
        place,
        likeness,
        relevance: episode.weight * (0.01 + likeness ** 2) * focus(episode) * sqrt(1 + (seeds.get(place) ?? 0)),
      };
    });
    return best(scored, MAX_ACCOUNTS, ({ relevance }) => relevance);
  }

  private accountsWith(noun: number): number[] {
    const { all, ofNoun } = this.corpus.episodes;
    const rank = (place: number): number =>
      flag(this.isAccount(place)) * all[place].weight * all[place].repeats[all[place].nouns.indexOf(noun)];
    const places = this.accountsOfNoun.get(noun) ?? best(ofNoun[noun] ?? [], MAX_COMPARED, rank);
    this.accountsOfNoun.set(noun, places);
    return places;
  }

  private isAccount(place: number): boolean {
    return this.corpus.episodes.all[place].weight >= MIN_ACCOUNT_WEIGHT;
  }

  /** The tf-idf weight of one of an episode's nouns. */
  private term({ nouns, repeats }: IndexedEpisode, at: number): number {
    return sqrt(repeats[at]) * this.rarity[nouns[at]];
  }
}

export function proposeSteps(corpus: Corpus, consider: Consider): void {
  const proposer = new StepProposer(corpus);
  for (const goal of corpus.subjects) proposer.propose(goal, consider);
}
