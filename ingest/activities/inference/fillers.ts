// What is known of the nouns that fill one role, whatever the activity.

import { ensure, type Numbering, topK, wordSet } from '../../../src/core/collections.js';
import { ROLE_RELATIONS, type RoleRelation } from '../../../src/core/relations.js';
import { perLexicon, synsetOf } from '../../../src/lexicon/categories.js';
import type { Activity } from './catalogue.js';
import type { Company } from './company.js';
import type { Corpus } from './corpus.js';
import { type FillerSense, sensesInRole } from './filler-senses.js';
import { EMPTY_PROFILE, type Profile, type RoleCounts } from './role-counts.js';
import { lift } from './tables.js';

const ANYONE = wordSet('person people human humans individual adult child kid');
/** Words for anyone too, but a list that has them tells of its corpus's habits: that women iron, and men drive. */
const ANYONE_BY_SEX = wordSet('man woman boy girl lady guy male female gentleman fellow wife husband housewife maiden');

const PEOPLES = 'white person_of_color native primitive american european asiatic african'.split(' ');

/** Whether a sense names people by race or nation. Old books make those the agents of all sorts of things. */
const namesPeople = perLexicon((lexicon) => {
  const roots = PEOPLES.map((name) => synsetOf(lexicon, `${name}.n.01`));
  return (synset: number): boolean => roots.some((root) => lexicon.isA(synset, root));
});

/** A noun that is an agent this many times as often as an instrument is no instrument. */
const MOSTLY = 4;
const FROM_EACH_SOURCE = 10;
/** A noun must be mentioned about this often with an activity before it is proposed on that ground alone. */
const MIN_COMPANY = 1.2;
/** The nouns that play a role this often, and in this share of their mentions, are its regulars. A compound's vector says too little. */
const REGULAR = { weight: 4, fit: 0.02 };
const MAX_REGULARS = 1500;
const NEAR_A_WORD = 15;

export interface Filler {
  number: number;
  word: string;
  /** Its number among the episodes' nouns, or -1, and its row among the topics' words. */
  noun: number;
  row: number;
  /** How often it plays the role, and in what share of its mentions and of its roles. */
  weight: number;
  fit: number;
  purity: number;
  senses: FillerSense[];
  anyone: boolean;
  /** It is never listed. */
  barred: boolean;
}

export class Fillers {
  private readonly byNumber = new Map<number, Filler>();
  private readonly byNoun: (Filler | undefined)[];
  private readonly regulars: Filler[];
  private readonly peculiarTo = new Map<Profile, Filler[]>();
  private readonly nearRow = new Map<number, Filler[]>();

  constructor(
    private readonly corpus: Corpus,
    role: RoleRelation,
    readonly table: RoleCounts,
    private readonly words: Numbering,
    allRoles: readonly RoleCounts[],
  ) {
    const { catalogue, episodes, lexicon, topics } = corpus;
    const agents = allRoles[ROLE_RELATIONS.indexOf('hasAgent')].overall;
    this.byNoun = episodes.nouns.names.map(() => undefined);
    for (const [number, { weight }] of table.overall.fillers) {
      const word = words.names[number];
      const noun = episodes.nouns.find(word);
      const senses = sensesInRole(corpus, role, word, table.sensesOf(number)).filter(
        ({ synset }, place) => place === 0 || !namesPeople(lexicon)(synset),
      );
      // WordNet has a sense of "climber" for a spike on a boot, but no reader would think of it.
      const isDoer = role === 'hasInstrument' && agents.weight(number) > MOSTLY * weight;
      const filler = {
        number,
        word,
        noun,
        row: topics.row(word),
        weight,
        fit: noun < 0 ? 0 : weight / (episodes.ofNoun[noun].length + 5),
        purity: weight / allRoles.reduce((sum, { overall }) => sum + overall.weight(number), 1),
        senses,
        anyone: ANYONE.has(word) || ANYONE_BY_SEX.has(word),
        barred: namesPeople(lexicon)(senses[0].synset) || (!catalogue.complete && (ANYONE_BY_SEX.has(word) || isDoer)),
      };
      this.byNumber.set(number, filler);
      if (noun >= 0) this.byNoun[noun] = filler;
    }
    this.regulars = topK(this.byNumber.values(), MAX_REGULARS, ({ word, weight, fit }) =>
      weight > REGULAR.weight && fit > REGULAR.fit && !word.includes(' ') ? weight * fit : 0,
    );
  }

  /** The best of a profile's fillers. */
  top(profile: Profile, rank: (number: number) => number, count = FROM_EACH_SOURCE): Filler[] {
    return topK(profile.fillers.keys(), count, rank).map((number) => this.get(number));
  }

  get(number: number): Filler {
    return this.byNumber.get(number) as Filler;
  }

  named(word: string): Filler | undefined {
    return this.byNumber.get(this.words.find(word));
  }

  /** How much more often than elsewhere a profile has a filler, leaving out `less` of its weight. */
  lift(profile: Profile, filler: Filler, less = 0): number {
    return lift(profile.weight(filler.number) - less, (profile.total * filler.weight) / this.table.overall.total);
  }

  peculiar(profile = EMPTY_PROFILE): Filler[] {
    return ensure(this.peculiarTo, profile, () =>
      this.top(profile, (number) => Math.sqrt(profile.weight(number)) * this.lift(profile, this.get(number))),
    );
  }

  /** The nouns of some episodes that suit the role. */
  among(company: Company): Filler[] {
    const rank = (noun: number): number => {
      const fit = company.count(noun) >= MIN_COMPANY ? (this.byNoun[noun]?.fit ?? 0) : 0;
      return fit > 0.01 ? company.salience(noun) * fit ** 0.25 : 0;
    };
    return topK(company.sums.keys, FROM_EACH_SOURCE, rank).map((noun) => this.byNoun[noun] as Filler);
  }

  /** The role's regulars that are closest in meaning to an activity's words: a coachman to a carriage. */
  closeTo(activity: Activity): Filler[] {
    const { topics } = this.corpus;
    const [verb, object] = [topics.verbs[activity.number], topics.objects[activity.number]];
    const near = (word: number): Filler[] =>
      ensure(this.nearRow, word, () => topK(this.regulars, NEAR_A_WORD, ({ row }) => topics.ofWords(row, word)));
    return topK(
      new Set([...near(object), ...near(verb)]),
      FROM_EACH_SOURCE,
      ({ row }) => topics.ofWords(row, object) + topics.ofWords(row, verb) + topics.withWord(activity, row),
    );
  }
}
