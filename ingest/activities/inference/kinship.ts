// Proposes `similarTo` and `typeOf` edges between activities whose verbs and objects are close in WordNet.
import type { WeightedSense } from '../../../src/language/sentence.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import { areOpposites } from '../../../src/lexicon/opposite-activities.js';
import { LIGHT_VERBS } from '../reading/events.js';
import { type Candidate, type Consider, flag } from './candidate.js';
import type { Activity } from './catalogue.js';
import type { Corpus } from './corpus.js';
import { pairFeatures } from './pairs.js';
import { best, ensure } from './tables.js';

const MIN_SENSE = 0.1;
/** In hypernym links. */
const MAX_STEPS: Record<'n' | 'v', number> = { n: 4, v: 2 };
const MAX_COMPARED = 300;
const MAX_SIMILAR = 12;
/** Links that add little to their verb: "climb up", "wash off", "chop up". */
const NEUTRAL_LINK = /^(|up|off|out|down)$/;

/** How another word stands to this one, each as a probability over its senses. */
interface Kinship {
  same: number;
  /** It is more general. Each step up counts for less. */
  above: number;
  /** They have a hypernym in common, or one is part of the other. */
  beside: number;
}

const NO_KIN: Kinship = { same: 0, above: 0, beside: 0 };
const ITSELF: Kinship = { same: 1, above: 0, beside: 0 };

function relativesOf(
  lexicon: Lexicon,
  word: string,
  senses: readonly WeightedSense[],
  pos: 'n' | 'v',
): Map<string, Kinship> {
  const relatives = new Map<string, Kinship>();
  const add = (synset: number, kind: keyof Kinship, probability: number): void => {
    for (const lemma of lexicon.lemmas(synset)) {
      const name = lemma.toLowerCase();
      // "Can" is a synonym of "toilet", but seldom.
      ensure(relatives, name, () => ({ ...NO_KIN }))[kind] += probability * Math.sqrt(lexicon.prior(name, synset));
    }
  };
  for (const { synset, probability } of senses.filter((sense) => sense.probability >= MIN_SENSE)) {
    add(synset, 'same', probability);
    let level = [synset];
    for (let steps = 1; steps <= MAX_STEPS[pos]; steps++) {
      level = level.flatMap((lower) => [...lexicon.related(lower, 'hypernym')]);
      for (const higher of level) add(higher, 'above', probability / Math.sqrt(steps));
    }
    const siblings = lexicon
      .related(synset, 'hypernym')
      .flatMap((higher) => lexicon.related(higher, 'hyponym').slice(0, 30));
    for (const other of [...siblings, ...lexicon.related(synset, 'partMeronym')]) add(other, 'beside', probability);
  }
  return relatives.set(word, ITSELF);
}

class Kin {
  readonly verbs: Map<string, Kinship>;
  readonly objects: Map<string, Kinship>;
  /** The verbs that say in one word what a light verb says with its object: "shower" for "take shower". */
  readonly paraphrases: Map<string, Kinship>;

  constructor(lexicon: Lexicon, { verb, link, object, mentions }: Activity) {
    const isLight = link === '' && /^(take|have|give|do|make|go)$/.test(verb);
    const acts = mentions.objectSenses.filter(({ synset }) => isLight && lexicon.lexname(synset) === 'noun.act');
    const derived = acts.flatMap(({ synset, probability }) =>
      [...lexicon.related(synset, 'derivation')]
        .filter((other) => lexicon.pos(other) === 'v')
        .slice(0, 1)
        .map((other) => ({ synset: other, probability })),
    );
    this.paraphrases = relativesOf(lexicon, '', derived, 'v');
    this.verbs = relativesOf(lexicon, verb, mentions.subjectSenses, 'v');
    this.objects = relativesOf(lexicon, object, mentions.objectSenses, 'n');
  }

  /** WordNet may have the verb with its particle: "go up". */
  verb({ verb, link, object, term }: Activity): Kinship {
    const paraphrase = object === '' && this.paraphrases.get(term.name);
    if (paraphrase) return paraphrase;
    return (link && this.verbs.get(`${verb} ${link}`)) || (this.verbs.get(verb) ?? NO_KIN);
  }
}

function edge(
  corpus: Corpus,
  subject: Activity,
  other: Activity,
  kin: Kin,
  relation: 'similarTo' | 'typeOf',
): Candidate {
  const verb = kin.verb(other);
  const object = kin.objects.get(other.object) ?? NO_KIN;
  const { ofActivity, all } = corpus.episodes;
  const [fewer, more] =
    ofActivity[subject.number].length < ofActivity[other.number].length ? [subject, other] : [other, subject];
  const sample = ofActivity[fewer.number].slice(0, 50);
  const features = Object.assign(pairFeatures(corpus, subject, other), {
    verbSame: verb.same,
    verbAbove: verb.above,
    verbBeside: Math.min(1, verb.beside),
    objectSame: object.same,
    objectAbove: object.above,
    objectBeside: Math.min(1, object.beside),
    bothSame: verb.same * object.same,
    sameLink: flag(subject.link === other.link),
    neutralLinks: flag(subject.link !== other.link && NEUTRAL_LINK.test(subject.link) && NEUTRAL_LINK.test(other.link)),
    light: flag(LIGHT_VERBS.has(subject.verb)) + flag(LIGHT_VERBS.has(other.verb)),
    // Two steps of one task come together and in a fixed order; two names for one step do not.
    ordered: Math.asinh(Math.abs(corpus.precedence.odds(subject, other))),
    together: sample.filter((place) => all[place].activities.includes(more.number)).length / (sample.length + 2),
  });
  return {
    subject,
    relation,
    object: other.term,
    features,
    support: 0,
    basis: { sightings: [subject, other].map(({ mentions }) => mentions.sightings[0]), sources: [] },
  };
}

export function proposeKin(corpus: Corpus, consider: Consider): void {
  const { catalogue, lexicon, topics } = corpus;
  const byObject = new Map<string, Activity[]>();
  const byVerb = new Map<string, Activity[]>();
  for (const activity of [...catalogue.activities].sort((a, b) => b.mentions.documents - a.mentions.documents)) {
    ensure(byObject, activity.object, () => []).push(activity);
    if (activity.object !== '') ensure(byVerb, activity.verb, () => []).push(activity);
  }
  for (const subject of corpus.subjects) {
    const kin = new Kin(lexicon, subject);
    const related = [...kin.objects.keys()].flatMap(
      (object) => byObject.get(object)?.filter((other) => kin.verb(other) !== NO_KIN) ?? [],
    );
    const sharing =
      subject.object === ''
        ? []
        : [byObject.get(subject.object), byVerb.get(subject.verb)].flatMap((list = []) => list.slice(0, MAX_COMPARED));
    const allowed = (other: Activity): boolean => other !== subject && !areOpposites(lexicon, subject, other);
    const likeness = (other: Activity): number =>
      topics.ofActivities(subject, other) + kin.verb(other).same / 4 + (kin.objects.get(other.object)?.same ?? 0) / 4;
    const similar = [related, sharing].flatMap((others) => best(others, MAX_SIMILAR, likeness));
    consider([...new Set(similar)].filter(allowed).map((other) => edge(corpus, subject, other, kin, 'similarTo')));

    const general = related.filter((other) => {
      const [verb, object] = [kin.verb(other), kin.objects.get(other.object) as Kinship];
      const linked =
        other.link === subject.link ||
        (other.verb !== subject.verb &&
          NEUTRAL_LINK.test(subject.link) &&
          (other.link === '' || kin.verbs.has(`${other.verb} ${other.link}`)));
      return linked && verb.same + verb.above > 0 && object.same + object.above > 0 && verb.above + object.above > 0;
    });
    // To climb a mountain is to climb.
    const bare =
      subject.object === '' || LIGHT_VERBS.has(subject.verb)
        ? undefined
        : [`${subject.verb} ${subject.link}`, subject.verb].map((name) => catalogue.find(name)).find(Boolean);
    const verbs = [...kin.paraphrases].flatMap(
      ([name, { same, above }]) => (same + above > 0 && catalogue.find(name)) || [],
    );
    consider(
      [...new Set([...general, ...verbs, ...(bare ? [bare] : [])])]
        .filter(allowed)
        .map((other) => edge(corpus, subject, other, kin, 'typeOf')),
    );
  }
}
