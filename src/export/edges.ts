/** Facts as ConceptNet 5 would state them. Its file format and its REST routes both present these edges. */
import { isActivityId } from '../core/activity.js';
import type { Term } from '../core/fact.js';
import { PROPERTY_RELATIONS, type PropertyRelation, type Relation } from '../core/relations.js';
import { type Kb, perTerm } from '../query/kb.js';
import { sentenceOf } from '../query/wording.js';

import type { StoredFact } from '../store/store.js';
import { percentEncode } from './writer.js';

export const DATASET = '/d/tacit';

const PROPERTIES = Object.fromEntries(PROPERTY_RELATIONS.map((relation) => [relation, 'HasProperty']));

/** ConceptNet has no relation for comparisons, for most roles, or for mere sequence. */
const NAMES: Record<Relation, string> = {
  ...(PROPERTIES as Record<PropertyRelation, string>),
  physicalPartOf: 'PartOf',
  memberOf: 'PartOf',
  substanceOf: 'MadeOf',
  exceeds: 'RelatedTo',
  atLocation: 'AtLocation',
  usedFor: 'UsedFor',
  capableOf: 'CapableOf',
  hasAgent: 'CapableOf',
  hasParticipant: 'RelatedTo',
  hasInstrument: 'UsedFor',
  hasLocation: 'AtLocation',
  hasTime: 'RelatedTo',
  next: 'HasPrerequisite',
  hasStep: 'HasSubevent',
  typeOf: 'MannerOf',
  similarTo: 'SimilarTo',
};

/** The edge starts at the fact's object: a knife is UsedFor cutting bread. */
const REVERSED = new Set<Relation>(['substanceOf', 'hasAgent', 'hasInstrument', 'next']);

export interface EdgeNode extends Term {
  uri: string;
}

export interface Edge {
  uri: string;
  rel: string;
  start: EdgeNode;
  end: EdgeNode;
  weight: number;
  license: string;
  /** URIs. */
  sources: string[];
  surfaceText: string;
}

export function relationUri(relation: Relation, negated: boolean): string {
  return `/r/${negated ? 'Not' : ''}${NAMES[relation]}`;
}

export function sourceUri(name: string): string {
  return `/s/resource/${percentEncode(name)}`;
}

/** As ConceptNet normalises text: lower case, no punctuation, no articles, no leading "to", and underscores for spaces. */
export function termUri(text: string, language = 'en'): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+(?:['.][\p{L}\p{N}]+)*/gu) ?? [];
  const content = words.filter((word, at) => !/^(an?|the)$/.test(word) && (word !== 'to' || at > 0));
  return `/c/${language}/${(language === 'en' && content.length > 0 ? content : words).join('_')}`;
}

/** ConceptNet tells senses apart only by part of speech and WordNet's category: `/c/en/lemon/n/wn/food`. */
export const nodeUri = perTerm(({ lexicon }, { id, name }): string => {
  const synset = isActivityId(id) ? -1 : lexicon.byId(id);
  if (synset < 0) return termUri(name);
  const category = lexicon.lexname(synset).split('.')[1].toLowerCase();
  return `${termUri(name)}/${lexicon.pos(synset)}/wn${category === 'all' ? '' : `/${category}`}`;
});

export function edgeMaker(kb: Kb): (fact: StoredFact) => Edge {
  const open = new Set(kb.store.summary.sources.filter(({ licence }) => licence === 'open').map(({ name }) => name));
  return (fact) => {
    const reversed = REVERSED.has(fact.relation);
    const [from, to] = reversed ? [fact.object, fact.subject] : [fact.subject, fact.object];
    const [rel, start, end] = [relationUri(fact.relation, fact.negated), nodeUri(kb, from), nodeUri(kb, to)];
    return {
      uri: `/a/[${rel}/,${start}/,${end}/]`,
      rel,
      start: { id: from.id, name: from.name, uri: start },
      end: { id: to.id, name: to.name, uri: end },
      weight: fact.score,
      // The strictest of the open sources' licences is share-alike.
      license: fact.sources.some((source) => open.has(source)) ? 'cc:by-sa/4.0' : 'unknown',
      sources: (fact.sources.length > 0 ? fact.sources : [fact.origin]).map(sourceUri),
      surfaceText: (reversed ? '*' : '') + sentenceOf(kb, fact, (text) => `[[${text}]]`),
    };
  };
}
