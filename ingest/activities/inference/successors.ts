// Proposes `next` edges: from near pairs with a shared participant, and from order in episodes, with gaps allowed.
import { areOpposites } from '../../../src/lexicon/opposite-activities.js';
import type { Tally } from '../../mining/miner.js';
import { type Candidate, type Consider, flag } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { thinned } from './episodes.js';
import { pairFeatures } from './pairs.js';
import { best, ensure, lift, Sums } from './tables.js';

const { log1p, sqrt } = Math;

const MAX_EPISODES = 3000;
const MAX_GAP = 8;
const MAX_CANDIDATES = 40;
/** An edge that no near pair states needs this many episodes. */
const MIN_EPISODES = 2;

export async function proposeSuccessors(
  corpus: Corpus,
  synonyms: (activity: Activity) => readonly Activity[],
  consider: Consider,
): Promise<void> {
  const { catalogue, episodes, precedence } = corpus;
  const { activities } = catalogue;
  const stated = new Map<Activity, Map<Activity, Tally>>();
  const outgoing = new Float64Array(activities.length);
  const incoming = new Float64Array(activities.length);
  let total = 0;
  await corpus.counts.scan('next', (tally) => {
    const [earlier, later] = [catalogue.find(tally.subject), catalogue.find(tally.object)];
    if (!earlier || !later) return;
    ensure(stated, earlier, () => new Map()).set(later, tally);
    outgoing[earlier.number] += tally.weight;
    incoming[later.number] += tally.weight;
    total += tally.weight;
  });
  const weightOf = (earlier: Activity, later: Activity): number => stated.get(earlier)?.get(later)?.weight ?? 0;
  const mentions = episodes.ofActivity.reduce((sum, { length }) => sum + length, 0);
  const [ahead, behind, close] = [0, 1, 2].map(() => new Sums(activities.length));

  for (const subject of corpus.subjects) {
    for (const sums of [ahead, behind, close]) sums.clear();
    for (const place of thinned(episodes.ofActivity[subject.number], MAX_EPISODES)) {
      const { weight, activities: told } = episodes.all[place];
      const position = told.indexOf(subject.number);
      for (
        let other = Math.max(0, position - MAX_GAP);
        weight > 0 && other < told.length && other <= position + MAX_GAP;
        other++
      ) {
        if (other === position) continue;
        (other > position ? ahead : behind).add(told[other], 1);
        if (other > position) close.add(told[other], weight / (other - position), place);
      }
    }
    const together = (number: number): number =>
      lift(
        ahead.values[number] + behind.values[number],
        ((ahead.total + behind.total) * episodes.ofActivity[number].length) / mentions,
      );
    const own = stated.get(subject) ?? new Map<Activity, Tally>();
    // Smoothing over the graph: what follows a synonym follows this too.
    const lenders = new Map<Activity, Activity>();
    for (const synonym of synonyms(subject)) {
      for (const [later, { documents }] of stated.get(synonym) ?? [])
        if (documents >= MIN_EPISODES && !lenders.has(later)) lenders.set(later, synonym);
    }
    const proposed = new Set([
      ...(catalogue.complete
        ? own.keys()
        : best(own.keys(), MAX_CANDIDATES, (later) => sqrt(weightOf(subject, later)) * together(later.number))),
      ...best(
        ahead.keys,
        MAX_CANDIDATES,
        (number) => flag(ahead.values[number] >= MIN_EPISODES) * sqrt(close.values[number]) * together(number),
      ).map((number) => activities[number]),
      ...best(
        lenders.keys(),
        MAX_CANDIDATES / 4,
        (later) => weightOf(lenders.get(later) as Activity, later) / sqrt(incoming[later.number]),
      ),
    ]);
    const candidates: Candidate[] = [];
    for (const later of proposed) {
      const [forward, backward] = [weightOf(subject, later), weightOf(later, subject)];
      const [after, before] = [ahead.values[later.number], behind.values[later.number]];
      const odds = precedence.odds(subject, later);
      // Order is antisymmetric, so only the better attested direction stands.
      if (
        later === subject ||
        synonyms(subject).includes(later) ||
        lift(forward, backward) + lift(after, before, 2) + odds / 4 <= 0
      )
        continue;
      const features = {
        ...pairFeatures(corpus, subject, later),
        stated: flag(forward > 0),
        weight: log1p(forward),
        documents: log1p(own.get(later)?.documents ?? 0),
        direction: lift(forward, backward),
        lift: lift(forward, (outgoing[subject.number] * incoming[later.number]) / total, 0.2),
        shareOut: sqrt(forward / (outgoing[subject.number] + 1)),
        shareIn: sqrt(forward / (incoming[later.number] + 1)),
        episodes: log1p(after),
        episodeDirection: lift(after, before, 1),
        together: together(later.number),
        close: log1p(close.values[later.number]),
        synonyms: log1p(
          synonyms(subject).reduce((sum, synonym) => sum + weightOf(synonym, later), 0) +
            synonyms(later).reduce((sum, synonym) => sum + weightOf(subject, synonym), 0),
        ),
        precedence: Math.asinh(odds),
        // An account names its goal first, so all its steps seem to follow it.
        subjectGoal: sqrt(episodes.ofGoal[subject.number].length / subject.mentions.documents),
        objectGoal: sqrt(episodes.ofGoal[later.number].length / later.mentions.documents),
        turnsAbout: flag(subject.object === later.object && areOpposites(corpus.lexicon, subject, later)),
      };
      const claim = { subject, relation: 'next', object: later.term, features } as const;
      const [direct, lender] = [own.get(later), lenders.get(later)];
      if (direct) candidates.push({ ...claim, support: direct.documents, basis: direct });
      else if (lender)
        candidates.push({
          ...claim,
          support: 0,
          basis: stated.get(lender)?.get(later) as Tally,
          lender: { ...claim, subject: lender.term },
        });
      else candidates.push({ ...claim, support: after, basis: episodes.all[close.origins[later.number]] });
    }
    consider(candidates);
  }
}
