/** The readings that a query has in the text, with their names. */

import { addCount, maxBy } from '../core/collections.js';
import { TacitError } from '../core/errors.js';
import { compareText } from '../core/fact.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import { termsOf } from '../store/text-terms.js';
import { classify, type Group, groupPassages, nearestSense } from './groups.js';
import { isTelling, mayBeNoun } from './labels.js';
import { isCollocate, type Passage, spread } from './passage.js';
import type { TopicReading } from './results.js';
import type { Search } from './search.js';
import { type Sense, sensesOf } from './senses.js';
import { dot, sumOf, unit, type Vector } from './space.js';

/** Clustering takes quadratic time. Further snippets join the readings that a sample has. */
const MAX_CLUSTERED = 800;
const KEYWORDS = 6;
const KEYWORD_CANDIDATES = 40;
const LABEL_KEYWORDS = 2;

export interface Reading extends Omit<TopicReading, 'snippets' | 'documents' | 'count'> {
  /** The most typical first. */
  passages: Passage[];
}

/** What a chosen reading does to a search. */
export interface Guide {
  id: string;
  /** The terms of its definition and keywords. */
  hints: string[];
  /** What it is about. */
  vector: Vector;
  admits(passage: Passage): boolean;
}

/** The nouns that are far commoner in a group than elsewhere, each in its commonest spelling. */
function keywordsOf({ members, counts, centre }: Group, search: Search): string[] {
  const frequent = [...counts].filter(([term]) => !isCollocate(term)).sort((a, b) => b[1] - a[1]);
  const spellings = new Map(frequent.slice(0, KEYWORD_CANDIDATES).map(([term]) => [term, new Map<string, number>()]));
  for (const { words, terms } of members) {
    terms.forEach((term, at) => {
      const seen = spellings.get(term);
      const word = at === 0 && search.lang === 'en' ? words[at].toLowerCase() : words[at];
      if (seen) addCount(seen, word);
    });
  }
  return [...spellings]
    .map(([term, seen]) => {
      const [word] = maxBy(seen, ([, count]) => count) as [string, number];
      const share = (counts.get(term) as number) / members.length;
      const typicality = 0.5 + Math.max(0, dot(search.space.embed([word]), centre));
      return { word, score: share * Math.log(share / search.background(word, share)) * typicality };
    })
    .filter(({ word }) => isTelling(word, search.lang) && mayBeNoun(word, search.lang))
    .sort((a, b) => b.score - a.score || compareText(a.word, b.word))
    .slice(0, KEYWORDS)
    .map(({ word }) => word);
}

export class Readings {
  /** Largest first. */
  readonly offered: Reading[] = [];
  private readonly senses: Sense[];
  private readonly groups: Group[];
  private readonly homes: Map<Passage, Group>;
  private readonly groupsById = new Map<string, Group>();

  constructor(private readonly search: Search) {
    const { passages, lang, query } = search;

    this.senses = lang === 'en' ? sensesOf(query) : [];
    this.groups = groupPassages(spread(passages, MAX_CLUSTERED), this.senses, lang);
    this.homes = new Map(this.groups.flatMap((group) => group.members.map((member) => [member, group])));
    const homes = passages.map((passage) => this.homeOf(passage));
    for (const group of this.groups) {
      const members = passages.filter((_, at) => homes[at] === group);
      if (members.length === 0) continue;
      const typicality = new Map(members.map((member) => [member, dot(member.vector, group.centre)]));
      members.sort((a, b) => (typicality.get(b) as number) - (typicality.get(a) as number));
      const reading = { ...this.name(group), passages: members };
      this.groupsById.set(reading.id, group);
      this.offered.push(reading);
    }
    this.offered.sort((a, b) => b.passages.length - a.passages.length);
  }

  /** Any of the query's WordNet senses may be chosen, even one that is too rare in the text to be offered. */
  guide(chosen: string): Guide {
    const { lang, query } = this.search;
    const synset = lang === 'en' ? loadLexicon().byId(chosen) : -1;
    const id = synset < 0 ? chosen : loadLexicon().id(synset);
    const reading = this.offered.find((reading) => reading.id === id);
    if (reading) {
      const hints = termsOf([reading.gloss ?? '', ...reading.keywords].join(' '), lang);
      const group = this.groupsById.get(id) as Group;
      const vector = unit(sumOf([group.centre, group.sense?.vector ?? group.centre]));
      return { id, hints, vector, admits: (passage) => this.homeOf(passage) === group };
    }
    const sense = this.senses.find((sense) => sense.id === id);
    if (sense) {
      return {
        id,
        hints: termsOf(sense.gloss, lang),
        vector: sense.vector,
        admits: (passage) => nearestSense(passage, this.senses) === sense,
      };
    }
    const choice = this.offered.map((reading) => reading.id).join(', ');
    throw new TacitError(
      'USAGE',
      `"${query}" has no reading "${chosen}". ${choice ? `Choose from ${choice}` : 'It is not in the text'}`,
    );
  }

  /** Where the query has several readings, a passage that fits none of them well has no home. */
  private homeOf(passage: Passage): Group | undefined {
    const home = this.homes.get(passage) ?? classify(passage, this.groups);
    this.homes.set(passage, home);
    return this.groups.length === 1 || home.admits(passage) ? home : undefined;
  }

  private name(group: Group): Omit<Reading, 'passages'> {
    const { sense } = group;
    const { query } = this.search;
    const keywords = keywordsOf(group, this.search);
    const isFree = (field: 'id' | 'label', name: string): boolean =>
      this.offered.every((other) => other[field] !== name);
    const number = `${this.offered.length + 1}`;
    const described = `${query} (${keywords.slice(0, LABEL_KEYWORDS).join(', ') || number})`;
    const label =
      [sense?.label ?? described, described].find((label) => isFree('label', label)) ?? `${described} ${number}`;
    if (sense && isFree('id', sense.id))
      return { id: sense.id, label, origin: 'wordnet', gloss: sense.gloss, keywords };
    const ids = [...keywords, number].map((word) => `${query}~${word}`.toLowerCase().replaceAll(' ', '_'));
    return { id: ids.find((id) => isFree('id', id)) as string, label, origin: 'community', gloss: null, keywords };
  }
}
