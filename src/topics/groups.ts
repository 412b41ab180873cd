/** Sorts snippets by what the query means in them. Communities find the topics; WordNet tells which are one meaning. */

import { addCount, maxBy } from '../core/collections.js';
import type { Language } from '../language/languages.js';
import { communitiesOf } from './communities.js';
import { isCollocate, type Passage } from './passage.js';
import type { Sense } from './senses.js';
import { dot, sumOf, unit, type Vector } from './space.js';

/** A group has a sense if the cosine of their vectors is above this. */
const MIN_FIT = 0.25;
/** Keeps a mere topic of one meaning from taking a rare sense that happens to resemble it. */
const PRIOR_WEIGHT = 0.012;
/** The cosines above which two groups are one reading: with one sense, with a sense unknown, and with two senses. */
const MERGE = { same: 0.15, unknown: 0.4, different: 0.78 };
/** The same where neither group has a sense. The German vectors, learnt from less text, give lower cosines. */
const MERGE_SENSELESS: Record<Language, number> = { en: 0.55, de: 0.35 };
/** A word tends to keep one meaning through a document (Gale et al. 1992). */
const DISCOURSE_WEIGHT = 0.25;
/** Senses that are themselves alike, as a tree and its fruit are, merge sooner. */
const KINSHIP_WEIGHT = 0.4;
/** Two senses merge later if both groups would lose much by taking the other's. */
const LOSS_WEIGHT = 4;
/** A smaller share of the snippets is more often noise than a reading. */
const MIN_SHARE = 0.08;
/** Among glosses, a rarer sense is offered too if a few snippets fit it clearly. */
const CLEAR = { fit: 0.5, snippets: 3 };
/** A gloss strays from its group if it has under this share of the group's fit to its sense. */
const GLOSS_FIT_SHARE = 0.5;
const MAX_READINGS = 10;
const ROUNDS = 6;
/** What counts for a snippet's place in a group, beside its cosine with the group's other members. */
const WEIGHTS = { sense: 0.5, standIn: 0.35, term: 0.05, collocate: 0.1 };
/** In snippets: the strength of the belief that a feature favours no group. */
const SMOOTHING = 2;

export class Group {
  readonly centre: Vector;
  readonly sense: Sense | undefined;
  /** How many members have each feature. */
  readonly counts = new Map<string, number>();
  private readonly length: number;

  constructor(
    readonly members: readonly Passage[],
    senses: readonly Sense[],
  ) {
    const sum = sumOf(members.map(({ vector }) => vector));
    this.length = Math.sqrt(dot(sum, sum));
    this.centre = unit(sum);
    // Where WordNet's own glosses are searched, a sense's gloss says which sense its group has.
    const glossed = senses.filter(({ id }) => members.some(({ hit }) => hit.heading.sense === id));

    const best = maxBy(glossed.length > 0 ? glossed : senses, (sense) => this.suits(sense));
    this.sense = best && (glossed.length > 0 || dot(this.centre, best.vector) > MIN_FIT) ? best : undefined;
    for (const { features } of members) {
      for (const feature of features.keys()) addCount(this.counts, feature);
    }
  }

  suits({ vector, prior }: Sense): number {
    return dot(this.centre, vector) + PRIOR_WEIGHT * Math.log(prior);
  }

  /** Whether a passage is near enough to the group's sense. In running text, even distant members are mostly right. */
  admits({ hit, vector }: Passage): boolean {
    const { sense } = this;
    if (!sense || !hit.heading.sense || hit.heading.sense === sense.id) return true;
    return dot(vector, sense.vector) >= GLOSS_FIT_SHARE * dot(this.centre, sense.vector);
  }

  /** A member is compared with the others alone, or it would never leave. */
  likeness({ vector }: Passage, isMember: boolean): number {
    const cosine = dot(vector, this.centre);
    const own = isMember ? dot(vector, vector) : 0;
    const rest = Math.sqrt(Math.max(this.length ** 2 - 2 * own * cosine * this.length + own, 1e-3));
    const likeness = (cosine * this.length - own) / rest;
    return likeness + (this.sense ? WEIGHTS.sense * dot(vector, this.sense.vector) : WEIGHTS.standIn * likeness);
  }
}

/** The group that a passage fits best. `home` is the one that counts it among its members. */
export function classify(passage: Passage, groups: readonly Group[], home?: Group): Group {
  if (groups.length === 1) return groups[0];
  const glossed = groups.find(({ sense }) => sense && sense.id === passage.hit.heading.sense);
  if (glossed) return glossed;
  const total = groups.reduce((sum, { members }) => sum + members.length, 0);
  const scores = groups.map((group) => group.likeness(passage, group === home));
  for (const feature of passage.features.keys()) {
    const counts = groups.map((group) => (group.counts.get(feature) ?? 0) - (group === home ? 1 : 0));
    if (counts.every((count) => count === 0)) continue;
    const weight = isCollocate(feature) ? WEIGHTS.collocate : WEIGHTS.term;
    groups.forEach(({ members }, at) => {
      scores[at] += weight * Math.log((counts[at] * total) / members.length + SMOOTHING);
    });
  }
  return groups[scores.indexOf(Math.max(...scores))];
}

/** The share of the smaller group that comes from documents of the larger. */
function sharedDocuments(a: Group, b: Group): number {
  const [smaller, larger] = [a.members, b.members].sort((x, y) => x.length - y.length);
  const keys = new Set(larger.map(({ hit }) => hit.key));
  return smaller.filter(({ hit }) => keys.has(hit.key)).length / smaller.length;
}

/** Above 0 if two groups are one reading. */
function affinity(a: Group, b: Group, total: number, lang: Language): number {
  const cosine = dot(a.centre, b.centre);
  if (!a.sense && !b.sense) return cosine - MERGE_SENSELESS[lang] + DISCOURSE_WEIGHT * sharedDocuments(a, b);
  if (!a.sense || !b.sense) return cosine - MERGE.unknown;
  if (a.sense === b.sense) return cosine - MERGE.same;
  const lossOf = (group: Group, own: Sense, other: Sense): number =>
    (Math.max(0, group.suits(own) - group.suits(other)) * group.members.length) / total;
  const loss = Math.min(lossOf(a, a.sense, b.sense), lossOf(b, b.sense, a.sense));
  return cosine - MERGE.different + KINSHIP_WEIGHT * dot(a.sense.vector, b.sense.vector) - LOSS_WEIGHT * loss;
}

function merge(groups: readonly Group[], senses: readonly Sense[], lang: Language): readonly Group[] {
  const pairs = groups.flatMap((a, at) => groups.slice(at + 1).map((b) => [a, b]));
  const total = groups.reduce((sum, { members }) => sum + members.length, 0);
  const pair = maxBy(pairs, ([a, b]) => affinity(a, b, total, lang));
  if (!pair || affinity(pair[0], pair[1], total, lang) <= 0) return groups;
  const merged = new Group([...pair[0].members, ...pair[1].members], senses);
  return merge([...groups.filter((group) => !pair.includes(group)), merged], senses, lang);
}

/** The groups that are large enough to be readings, and at least the largest. */
function sizeable(groups: readonly Group[], total: number): Group[] {
  const least = Math.min(Math.max(2, MIN_SHARE * total), Math.max(...groups.map(({ members }) => members.length)));
  const isAttested = ({ members, sense }: Group): boolean =>
    sense !== undefined &&
    members.some(({ hit }) => hit.heading.sense === sense.id) &&
    members.filter(({ vector }) => dot(vector, sense.vector) > CLEAR.fit).length >= CLEAR.snippets;
  return groups
    .filter((group) => group.members.length >= least || isAttested(group))
    .sort((a, b) => b.members.length - a.members.length)
    .slice(0, MAX_READINGS);
}

/** The sense whose gloss a passage is, or else the one that it is clearly nearest to. */
export function nearestSense({ hit, vector }: Passage, senses: readonly Sense[]): Sense | undefined {
  const closeness = (sense: Sense): number => (sense.id === hit.heading.sense ? Infinity : dot(vector, sense.vector));
  const best = maxBy(senses, closeness);
  return best && closeness(best) > MIN_FIT ? best : undefined;
}

/** Each sense whose own gloss was found begins with a group, however rare it is. */
function glossedGroups(passages: readonly Passage[], senses: readonly Sense[]): Passage[][] {
  const glossed = senses.filter(({ id }) => passages.some(({ hit }) => hit.heading.sense === id));
  const nearest = passages.map((passage) => nearestSense(passage, glossed));
  return glossed.map((sense) => passages.filter((_, at) => nearest[at] === sense));
}

/** Every passage is in one group. Largest first. */
export function groupPassages(passages: readonly Passage[], senses: readonly Sense[], lang: Language): Group[] {
  if (passages.length === 0) return [];
  const groupsOf = (lists: Passage[][]): Group[] =>
    lists.filter((members) => members.length > 0).map((members) => new Group(members, senses));
  const seeds = glossedGroups(passages, senses);
  const seeded = new Set(seeds.flat());
  const communities = communitiesOf(passages).map((members) => members.filter((member) => !seeded.has(member)));
  let groups: readonly Group[] = groupsOf([...seeds, ...communities]);
  for (let round = 0; round < ROUNDS; round++) {
    const kept = sizeable(groups, passages.length);
    const homes = new Map(kept.flatMap((group) => group.members.map((member) => [member, group])));
    const choices = passages.map((passage) => classify(passage, kept, homes.get(passage)));
    if (round > 0 && choices.every((group, at) => group === homes.get(passages[at]))) break;
    groups = merge(groupsOf(kept.map((group) => passages.filter((_, at) => choices[at] === group))), senses, lang);
  }
  return groups.toSorted((a, b) => b.members.length - a.members.length);
}
