// Proposes the agents, participants, instruments, locations and times of each activity. Direct evidence is thin,
// so it also borrows from like activities, from others with the same object or verb, and from nouns mentioned nearby.
import { activityTerm } from '../../../src/core/activity.js';
import type { Term } from '../../../src/core/fact.js';
import { ROLE_RELATIONS, type RoleRelation } from '../../../src/core/relations.js';
import { wordSet } from '../../../src/language/clauses/tree.js';
import type { Features } from '../../mining/calibration.js';
import { type Candidate, type Consider, flag, type Likes } from './candidate.js';
import type { Activity } from './catalogue.js';
import { Company } from './company.js';
import type { Corpus } from './corpus.js';
import { namesPeople } from './filler-kinds.js';
import { damped, EMPTY_PROFILE, type Profile, RoleCounts } from './role-counts.js';
import { best, ensure, lift } from './tables.js';

const { log, log1p } = Math;

/** Anyone can do most things, so these are true and tell nothing. */
export const ANYONE = wordSet(
  'person people man woman boy girl lady guy male female gentleman fellow human individual adult kid child',
);
/** A guess must have this much to do with the activity's topic. */
const MIN_TOPIC = 0.3;
const FROM_EACH_SOURCE = 10;
/** A noun must be mentioned about this often with an activity before it is proposed on that ground alone. */
const MIN_COMPANY = 1.2;

class RoleProposer {
  private readonly near: Company;
  private readonly nearObject: Company;
  private readonly terms = new Map<string, Map<number, Term>>();
  private readonly verbTotals = new Map<string, number>();
  private readonly peculiarTo = new Map<Profile, string[]>();
  /** The fillers that the current object suggests, by role. */
  private suggested: string[][] = [];
  /** For each role and noun, the share of the noun's mentions in which it plays the role. */
  private readonly fits: Float32Array[];

  constructor(
    private readonly corpus: Corpus,
    private readonly tables: readonly RoleCounts[],
    private readonly likes: Likes,
  ) {
    const { episodes } = corpus;
    this.near = new Company(episodes);
    this.nearObject = new Company(episodes);
    this.fits = tables.map(({ overall }) =>
      Float32Array.from(
        episodes.nouns.names,
        (noun, number) => overall.weight(noun) / (episodes.ofNoun[number].length + 5),
      ),
    );
  }

  /** Call before proposing for the activities that have this object. */
  setObject(object: string): void {
    const { episodes } = this.corpus;
    this.nearObject.gather(episodes.ofNoun[episodes.nouns.find(object)] ?? []);
    this.suggested = this.tables.map((table, role) => {
      return [...this.peculiar(table, table.ofObject.get(object)), ...this.company(this.nearObject, role)];
    });
  }

  propose(activity: Activity, consider: Consider): void {
    const { episodes, lexicon, topics } = this.corpus;
    this.near.gather(episodes.ofActivity[activity.number]);
    this.tables.forEach((table, role) => {
      const own = table.ofActivity.get(activity) ?? EMPTY_PROFILE;
      const lenders = this.likes(activity).flatMap((like) => table.ofActivity.get(like) ?? []);
      const lent = lenders.flatMap((profile) =>
        best(profile.fillers.keys(), FROM_EACH_SOURCE, (word) => profile.weight(word)),
      );
      const guesses = [
        ...this.suggested[role],
        ...this.peculiar(table, table.ofVerb.get(activity.verb)),
        ...this.company(this.near, role),
      ].filter((word) => topics.withWord(activity, topics.row(word)) >= MIN_TOPIC);
      const words = new Set([...own.fillers.keys(), ...lent, ...guesses]);
      words.delete(activity.object);
      // One climbs during a climb, which tells nothing; but one brushes with a brush.
      if (ROLE_RELATIONS[role] === 'hasTime') words.delete(activity.verb);
      const fillers = [...words].filter((word) => !namesPeople(lexicon)(table.sense(word, undefined)));
      consider(fillers.map((word) => this.candidate(activity, role, word, own, lenders)));
    });
  }

  private peculiar(table: RoleCounts, profile = EMPTY_PROFILE): string[] {
    return ensure(this.peculiarTo, profile, () =>
      best(
        profile.fillers.keys(),
        FROM_EACH_SOURCE,
        (word) => Math.sqrt(profile.weight(word)) * this.liftIn(table, profile, word),
      ),
    );
  }

  private company(company: Company, role: number): string[] {
    const fits = this.fits[role];
    const rank = (noun: number): number =>
      fits[noun] > 0.01 && company.count(noun) >= MIN_COMPANY ? company.salience(noun) * fits[noun] ** 0.25 : 0;
    return best(company.sums.keys, FROM_EACH_SOURCE, rank).map((noun) => this.corpus.episodes.nouns.names[noun]);
  }

  private liftIn({ overall }: RoleCounts, profile: Profile, word: string, less = 0): number {
    return lift(profile.weight(word) - less, (profile.total * overall.weight(word)) / overall.total);
  }

  private candidate(
    activity: Activity,
    role: number,
    word: string,
    own: Profile,
    lenders: readonly Profile[],
  ): Candidate {
    const { episodes, lexicon, topics } = this.corpus;
    const { near, nearObject } = this;
    const table = this.tables[role];
    const relation: RoleRelation = ROLE_RELATIONS[role];
    const direct = own.fillers.get(word)?.heaviest;
    const weight = direct?.weight ?? 0;
    const ofObject = table.ofObject.get(activity.object) ?? EMPTY_PROFILE;
    const ofVerb = table.ofVerb.get(activity.verb) ?? EMPTY_PROFILE;
    const noun = episodes.nouns.find(word);
    const synset = table.sense(word, direct);
    const objectSenses = activity.mentions.objectSenses.slice(0, 2);
    const features: Features = {
      stated: flag(direct !== undefined),
      weight: log1p(weight),
      share: Math.sqrt(weight / (own.total + 1)),
      rate: Math.sqrt(weight / (activity.mentions.documents + 1)),
      lift: this.liftIn(table, own, word),
      likes: log1p(lenders.reduce((sum, profile) => sum + profile.weight(word), 0)),
      objectWeight: log1p(Math.max(0, ofObject.weight(word) - damped(weight))),
      objectLift: activity.object === '' ? 0 : this.liftIn(table, ofObject, word, damped(weight)),
      verbWeight: log1p(Math.max(0, ofVerb.weight(word) - damped(weight))),
      verbLift: this.liftIn(table, ofVerb, word, damped(weight)),
      near: log1p(near.count(noun)),
      nearLift: near.lift(noun),
      nearObject: log1p(nearObject.count(noun)),
      nearObjectLift: nearObject.lift(noun),
      topic: topics.withWord(activity, topics.row(word)),
      likeObject: topics.ofWords(word, activity.object),
      likeVerb: topics.ofWords(word, activity.verb),
      fit: log(0.01 + (this.fits[role][noun] ?? 0)),
      common: log1p(table.overall.weight(word)),
      slotRate: Math.sqrt(own.total / (activity.mentions.documents + 1)),
      verbSlot: log((ofVerb.total + 1) / (this.verbTotal(activity.verb) + 5)),
      support: log(activity.mentions.documents),
      sources: log(1 + (direct?.sources.length ?? 0)),
      nearSources: log1p(near.sums.sources(noun)),
      objectSources: log1p(nearObject.sums.sources(noun)),
      ofVerb: flag(word.length > 3 && word.startsWith(activity.verb.slice(0, -1)) && activity.verb.length > 2),
      partOfObject: flag(objectSenses.some((sense) => lexicon.related(sense.synset, 'partMeronym').includes(synset))),
      anyone: flag(ANYONE.has(word)),
      kindOfObject: flag(
        objectSenses.some((sense) => lexicon.isA(synset, sense.synset) || lexicon.isA(sense.synset, synset)),
      ),
      objectless: flag(activity.object === ''),
    };
    const object = ensure(
      ensure(this.terms, word, () => new Map()),
      synset,
      () => ({ id: lexicon.id(synset), name: word }),
    );
    const lent = direct
      ? undefined
      : [...lenders, ofObject, ofVerb].find(({ fillers }) => fillers.has(word))?.fillers.get(word)?.heaviest;
    const lender = lent && { subject: activityTerm(lent.subject), relation, object };
    const basis = direct ?? lent ?? episodes.all[(near.count(noun) > 0 ? near : nearObject).sums.origins[noun]];
    return { subject: activity, relation, object, features, support: direct?.documents ?? 0, basis, lender };
  }

  private verbTotal(verb: string): number {
    return ensure(this.verbTotals, verb, () =>
      this.tables.reduce((sum, { ofVerb }) => sum + (ofVerb.get(verb)?.total ?? 0), 0),
    );
  }
}

export async function proposeRoles(corpus: Corpus, likes: Likes, consider: Consider): Promise<void> {
  const tables: RoleCounts[] = [];
  for (const role of ROLE_RELATIONS) tables.push(await RoleCounts.read(corpus.counts, corpus.catalogue, role));
  const byObject = new Map<string, Activity[]>();
  for (const activity of corpus.subjects) ensure(byObject, activity.object, () => []).push(activity);
  const proposer = new RoleProposer(corpus, tables, likes);
  for (const [object, activities] of byObject) {
    proposer.setObject(object);
    for (const activity of activities) proposer.propose(activity, consider);
  }
}
