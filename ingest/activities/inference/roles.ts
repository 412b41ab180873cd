// Proposes the agents, participants, instruments, locations and times of each activity. Direct evidence is thin, so it
// also borrows from like activities and from others with the same object or verb, and tries nouns that are mentioned
// nearby or are close in meaning.

import { ensure, Numbering } from '../../../src/core/collections.js';
import { ROLE_RELATIONS, type RoleRelation } from '../../../src/core/relations.js';
import { glossWords } from '../../../src/lexicon/gloss-words.js';
import type { Features } from '../../mining/calibration.js';
import { type Candidate, type Consider, flag, type Likes } from './candidate.js';
import type { Activity } from './catalogue.js';
import { Company } from './company.js';
import type { Corpus } from './corpus.js';
import { chooseSense, type FillerSense } from './filler-senses.js';
import { type Filler, Fillers } from './fillers.js';
import { damped, EMPTY_PROFILE, type Profile, RoleCounts, type Sighted } from './role-counts.js';
import type { Scorer } from './scoring.js';
import { staplesOf } from './staples.js';

const { log, log1p, sqrt } = Math;

/** A guess must have this much to do with the activity's topic. */
const MIN_TOPIC = 0.3;
/** Of the fillers that a large corpus states. */
const MAX_STATED = 40;

/** The evidence for one role of one activity. */
interface Slot {
  activity: Activity;
  relation: RoleRelation;
  fillers: Fillers;
  own: Profile;
  lenders: Profile[];
  ofObject: Profile;
  ofVerb: Profile;
  /** In log, the share of the verb's fillers that are in this role. */
  verbSlot: number;
}

class RoleProposer {
  private readonly near: Company;
  private readonly nearObject: Company;
  private readonly staples: ReturnType<typeof staplesOf>[];
  /** The fillers that the current object suggests, by role. */
  private suggested: Filler[][] = [];

  constructor(
    private readonly corpus: Corpus,
    private readonly roles: readonly Fillers[],
    private readonly likes: Likes,
    scorer: Scorer,
  ) {
    this.staples = roles.map((fillers, role) => staplesOf(ROLE_RELATIONS[role], fillers, scorer, corpus.topics));
    this.near = new Company(corpus.episodes);
    this.nearObject = new Company(corpus.episodes);
  }

  /** Call before proposing for the activities that have this object. */
  setObject(object: string): void {
    const { episodes } = this.corpus;
    this.nearObject.gather(episodes.ofNoun[episodes.nouns.find(object)] ?? []);
    this.suggested = this.roles.map((fillers) => [
      ...fillers.peculiar(fillers.table.ofObject.get(object)),
      ...fillers.among(this.nearObject),
    ]);
  }

  propose(activity: Activity, consider: Consider): void {
    const { catalogue, episodes } = this.corpus;
    this.near.gather(episodes.ofActivity[activity.number]);
    const ofVerb = this.roles.map(({ table }) => table.ofVerb.get(activity.verb) ?? EMPTY_PROFILE);
    const verbTotal = ofVerb.reduce((sum, { total }) => sum + total, 0);
    this.roles.forEach((fillers, role) => {
      const { table } = fillers;
      const slot: Slot = {
        activity,
        relation: ROLE_RELATIONS[role],
        fillers,
        own: table.ofActivity.get(activity) ?? EMPTY_PROFILE,
        lenders: this.likes(activity).flatMap((like) => table.ofActivity.get(like) ?? []),
        ofObject: table.ofObject.get(activity.object) ?? EMPTY_PROFILE,
        ofVerb: ofVerb[role],
        verbSlot: log((ofVerb[role].total + 1) / (verbTotal + 5)),
      };
      const { own } = slot;
      const stated = fillers.top(own, (number) => own.weight(number), catalogue.complete ? Infinity : MAX_STATED);
      const guesses = catalogue.isWorthGuessing(activity) ? this.guesses(slot, role) : [];
      // One climbs during a climb, which tells nothing; but one brushes with a brush.
      const isEcho = (word: string): boolean =>
        word === activity.object || (slot.relation === 'hasTime' && word === activity.verb);
      const proposed = [...new Set([...stated, ...guesses])].filter(({ barred, word }) => !barred && !isEcho(word));
      consider(proposed.map((filler) => this.candidate(slot, filler)));
    });
  }

  private guesses({ activity, relation, fillers, lenders, ofObject, ofVerb }: Slot, role: number): Filler[] {
    const { topics } = this.corpus;
    // The model may rank what the text suggests, but suggests nothing itself.
    const isLinked = ({ number, noun }: Filler): boolean =>
      ofVerb.weight(number) + ofObject.weight(number) + this.near.count(noun) + this.nearObject.count(noun) > 0;
    const loose = [
      ...this.suggested[role],
      ...fillers.peculiar(ofVerb),
      ...fillers.among(this.near),
      ...fillers.closeTo(activity),
    ];
    return [
      ...this.corpus.asked(activity, relation).flatMap((word) => fillers.named(word) ?? []),
      ...lenders.flatMap((profile) => fillers.peculiar(profile)),
      ...this.staples[role](activity).filter(isLinked),
      ...loose.filter(({ row }) => topics.withWord(activity, row) >= MIN_TOPIC),
    ];
  }

  private candidate(slot: Slot, filler: Filler): Candidate {
    const { activity, relation, fillers, own, lenders, ofObject, ofVerb } = slot;
    const { near, nearObject } = this;
    const direct = own.fillers.get(filler.number)?.heaviest;
    const sense = chooseSense(this.corpus.topics, activity, filler.senses, direct);
    const object = sense.term;
    const features = [this.features(slot, filler, sense, direct)];
    if (direct) return { subject: activity, relation, object, features, support: direct.documents, basis: direct };
    const sighted = (profile?: Profile): Sighted | undefined => profile?.fillers.get(filler.number)?.heaviest;
    const lent = sighted(lenders.find(sighted)) ?? sighted(ofObject) ?? sighted(ofVerb);
    const company = near.count(filler.noun) > 0 ? near : nearObject;
    const passage = company.count(filler.noun) > 0 && this.corpus.episodes.all[company.sums.origins[filler.noun]];
    const basis = lent ?? (passage || (sighted(fillers.table.overall) as Sighted));
    const lender = lent?.activity && { subject: lent.activity.term, relation, object };
    return { subject: activity, relation, object, features, support: 0, basis, lender };
  }

  private features(slot: Slot, filler: Filler, sense: FillerSense, direct: Sighted | undefined): Features {
    const { lexicon, topics } = this.corpus;
    const { near, nearObject } = this;
    const { activity, fillers, own, ofObject, ofVerb } = slot;
    const { number, noun, row, word } = filler;
    const { synset, gloss } = sense;
    const { documents, objectSenses } = activity.mentions;
    const weight = direct?.weight ?? 0;
    const objectWeight = log1p(Math.max(0, ofObject.weight(number) - damped(weight)));
    const verbWeight = log1p(Math.max(0, ofVerb.weight(number) - damped(weight)));
    const likeObject = topics.ofWords(row, topics.objects[activity.number]);
    const likeVerb = topics.ofWords(row, topics.verbs[activity.number]);
    const objectSense = objectSenses[0]?.synset ?? synset;
    const hasObject = objectSenses.length > 0;
    let lent = 0;
    for (const profile of slot.lenders) lent += profile.weight(number);
    return {
      stated: flag(direct !== undefined),
      weight: log1p(weight),
      share: sqrt(weight / (own.total + 1)),
      rate: sqrt(weight / (documents + 1)),
      lift: fillers.lift(own, filler),
      likes: log1p(lent),
      objectWeight,
      objectLift: hasObject ? fillers.lift(ofObject, filler, damped(weight)) : 0,
      verbWeight,
      verbLift: fillers.lift(ofVerb, filler, damped(weight)),
      bothWeights: sqrt(objectWeight * verbWeight),
      near: log1p(near.count(noun)),
      nearLift: near.lift(noun),
      nearObject: log1p(nearObject.count(noun)),
      nearObjectLift: nearObject.lift(noun),
      topic: topics.withWord(activity, row),
      likeObject,
      likeVerb,
      likeBoth: Math.min(likeObject, likeVerb),
      fit: log(0.01 + filler.fit),
      purity: filler.purity,
      common: log1p(filler.weight),
      slotRate: sqrt(own.total / (documents + 1)),
      verbSlot: slot.verbSlot,
      support: log(documents),
      sources: log(1 + (direct?.sources.length ?? 0)),
      nearSources: log1p(near.sums.sources(noun)),
      objectSources: log1p(nearObject.sums.sources(noun)),
      ofVerb: flag(word.length > 3 && activity.verb.length > 2 && word.startsWith(activity.verb.slice(0, -1))),
      glossHasVerb: flag(gloss.has(activity.verb)),
      glossHasObject: flag(gloss.has(activity.object)),
      inObjectGloss: flag(hasObject && glossWords(lexicon)(objectSense).has(word)),
      kindOfObject: flag(hasObject && (lexicon.isA(synset, objectSense) || lexicon.isA(objectSense, synset))),
      glossTopic: topics.withWord(activity, sense.row),
      glossLikeObject: topics.ofWords(sense.row, topics.objects[activity.number]),
      usualSense: sense.prior,
      compound: flag(word.includes(' ')),
      anyone: flag(filler.anyone),
      objectless: flag(!hasObject),
    };
  }
}

export async function proposeRoles(corpus: Corpus, likes: Likes, scorer: Scorer, consider: Consider): Promise<void> {
  const words = new Numbering();
  const tables: RoleCounts[] = [];
  for (const role of ROLE_RELATIONS) tables.push(await RoleCounts.read(corpus.counts, corpus.catalogue, words, role));
  const roles = tables.map((table, role) => new Fillers(corpus, ROLE_RELATIONS[role], table, words, tables));
  const byObject = new Map<string, Activity[]>();
  for (const activity of corpus.subjects) ensure(byObject, activity.object, () => []).push(activity);
  const proposer = new RoleProposer(corpus, roles, likes, scorer);
  for (const [object, activities] of byObject) {
    proposer.setObject(object);
    for (const activity of activities) proposer.propose(activity, consider);
  }
}
