// Proposes `similarTo` and `typeOf` edges between activities whose verbs and objects are close in WordNet.

import { ensure, topK } from '../../../src/core/collections.js';
import { areOpposites } from '../../../src/lexicon/opposite-activities.js';
import { LIGHT_VERBS } from '../reading/events.js';
import { type Candidate, type Consider, flag } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { type Kinship, NO_KIN, Relatives } from './relatives.js';

const MAX_COMPARED = 200;
const MAX_SIMILAR = 8;
/** Links that add little to their verb: "climb up", "wash off", "chop up". */
const NEUTRAL_LINKS = new Set(['', 'up', 'off', 'out', 'down']);

/** The relatives of one activity's words. */
interface Kin {
  verbs: Map<string, Kinship>;
  objects: Map<string, Kinship>;
  /** The verbs that say in one word what a light verb says with its object: "shower" for "take shower". */
  paraphrases: Map<string, Kinship>;
}

class KinProposer {
  private readonly verbs: Relatives;
  private readonly objects: Relatives;
  /** Commonest first. */
  private readonly byObject = new Map<string, Activity[]>();
  private readonly byVerb = new Map<string, Activity[]>();
  /** By object, then by verb, alone and with its link: WordNet may have the verb with its particle, as in "go up". */
  private readonly byBoth = new Map<string, Map<string, Activity[]>>();
  private readonly linkedVerbs: string[];

  constructor(private readonly corpus: Corpus) {
    const { catalogue, lexicon } = corpus;
    this.linkedVerbs = catalogue.activities.map(({ verb, link }) => (link ? `${verb} ${link}` : verb));
    for (const activity of catalogue.activities.toSorted((a, b) => b.mentions.documents - a.mentions.documents)) {
      const { verb, object, number } = activity;
      ensure(this.byObject, object, () => []).push(activity);
      if (object !== '') ensure(this.byVerb, verb, () => []).push(activity);
      const verbs = ensure(this.byBoth, object, () => new Map<string, Activity[]>());
      for (const name of new Set([verb, this.linkedVerbs[number]])) ensure(verbs, name, () => []).push(activity);
    }
    const verbs = new Set([...this.linkedVerbs, ...catalogue.activities.map(({ verb }) => verb)]);
    this.verbs = new Relatives(lexicon, 'v', verbs);
    this.objects = new Relatives(lexicon, 'n', new Set(this.byObject.keys()));
  }

  propose(subject: Activity, consider: Consider): void {
    const { lexicon, topics } = this.corpus;
    const kin = this.kinOf(subject);
    const related = this.related(kin);
    const sharing = subject.object === '' ? [] : [this.byObject.get(subject.object), this.byVerb.get(subject.verb)];
    const likeness = (other: Activity): number =>
      topics.ofActivities(subject, other) +
      (this.verb(kin, other).same + (kin.objects.get(other.object)?.same ?? 0)) / 4;
    const similar = [
      ...topK(related, MAX_SIMILAR, likeness),
      ...topK(
        sharing.flatMap((list = []) => list.slice(0, MAX_COMPARED)),
        MAX_SIMILAR,
        (other) => topics.ofActivities(subject, other),
      ),
    ];
    for (const [relation, others] of [
      ['similarTo', similar],
      ['typeOf', this.moreGeneral(subject, kin, related)],
    ] as const) {
      const allowed = [...new Set(others)].filter(
        (other) => other !== subject && !areOpposites(lexicon, subject, other),
      );
      consider(allowed.map((other) => this.edge(subject, other, kin, relation)));
    }
  }

  private kinOf({ verb, link, object, mentions }: Activity): Kin {
    const { lexicon } = this.corpus;
    const isLight = link === '' && /^(take|have|give|do|make|go)$/.test(verb);
    const acts = mentions.objectSenses.filter(({ synset }) => isLight && lexicon.lexname(synset) === 'noun.act');
    const derived = acts.flatMap(({ synset, probability }) =>
      lexicon
        .related(synset, 'derivation')
        .filter((other) => lexicon.pos(other) === 'v')
        .slice(0, 1)
        .map((other) => ({ synset: other, probability })),
    );
    return {
      verbs: this.verbs.of(verb, mentions.subjectSenses),
      objects: this.objects.of(object, mentions.objectSenses),
      paraphrases: this.verbs.of('', derived),
    };
  }

  private verb(kin: Kin, { verb, object, number }: Activity): Kinship {
    const linked = this.linkedVerbs[number];
    return (object === '' && kin.paraphrases.get(linked)) || (kin.verbs.get(linked) ?? kin.verbs.get(verb) ?? NO_KIN);
  }

  /** The activities whose verb and object are both kin. */
  private related(kin: Kin): Activity[] {
    const found = new Set<Activity>();
    for (const object of kin.objects.keys()) {
      const verbs = this.byBoth.get(object) as Map<string, Activity[]>;
      for (const verb of (verbs.size < kin.verbs.size ? verbs : kin.verbs).keys()) {
        if (kin.verbs.has(verb)) for (const other of verbs.get(verb) ?? []) found.add(other);
      }
    }
    return [...found];
  }

  private moreGeneral(subject: Activity, kin: Kin, related: readonly Activity[]): Activity[] {
    const { catalogue } = this.corpus;
    const general = related.filter((other) => {
      const [verb, object] = [this.verb(kin, other), kin.objects.get(other.object) as Kinship];
      const linked =
        other.link === subject.link ||
        (other.verb !== subject.verb &&
          NEUTRAL_LINKS.has(subject.link) &&
          (other.link === '' || kin.verbs.has(this.linkedVerbs[other.number])));
      return linked && verb.same + verb.above > 0 && object.same + object.above > 0 && verb.above + object.above > 0;
    });
    // To climb a mountain is to climb.
    const bare =
      subject.object === '' || LIGHT_VERBS.has(subject.verb)
        ? undefined
        : (catalogue.find(this.linkedVerbs[subject.number]) ?? catalogue.find(subject.verb));
    const verbs = [...kin.paraphrases].flatMap(
      ([name, { same, above }]) => (same + above > 0 && catalogue.find(name)) || [],
    );
    return [...general, ...verbs, ...(bare ? [bare] : [])];
  }

  private edge(subject: Activity, other: Activity, kin: Kin, relation: 'similarTo' | 'typeOf'): Candidate {
    const { episodes, pairs, precedence } = this.corpus;
    const verb = this.verb(kin, other);
    const object = kin.objects.get(other.object) ?? NO_KIN;
    const sameLink = subject.link === other.link;
    const features = {
      verbSame: verb.same,
      verbAbove: verb.above,
      verbBeside: Math.min(1, verb.beside),
      objectSame: object.same,
      objectAbove: object.above,
      objectBeside: Math.min(1, object.beside),
      bothSame: verb.same * object.same,
      sameLink: flag(sameLink),
      neutralLinks: flag(!sameLink && NEUTRAL_LINKS.has(subject.link) && NEUTRAL_LINKS.has(other.link)),
      light: flag(LIGHT_VERBS.has(subject.verb)) + flag(LIGHT_VERBS.has(other.verb)),
      // Two steps of one task come together and in a fixed order; two names for one step do not.
      ordered: Math.asinh(Math.abs(precedence.odds(subject, other))),
      together: episodes.overlap(subject.number, other.number),
    };
    return {
      subject,
      relation,
      object: other.term,
      features: [pairs.features(subject, other), features],
      support: 0,
      basis: { sightings: [subject.mentions.sightings[0], other.mentions.sightings[0]], sources: [] },
    };
  }
}

export function proposeKin(corpus: Corpus, consider: Consider): void {
  const proposer = new KinProposer(corpus);
  for (const subject of corpus.subjects)
    if (corpus.catalogue.isWorthGuessing(subject)) proposer.propose(subject, consider);
}
