/** Facts as ConceptNet 5 would state them. Its file format and its REST routes both present these edges. */

import { RELATION_TABLE, type Relation } from '../core/relations.js';
import type { Term } from '../core/term.js';
import { isActivityId } from '../core/term.js';
import { type Kb, perTerm } from '../query/kb.js';
import { sentenceOf } from '../query/wording.js';
import { perObject } from '../store/recent.js';
import type { StoredFact } from '../store/store.js';
import { percentEncode } from './writer.js';

export const DATASET = '/d/tacit';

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
  return `/r/${negated ? 'Not' : ''}${RELATION_TABLE[relation].conceptnet.name}`;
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
  return [termUri(name), lexicon.pos(synset), 'wn', ...(category === 'all' ? [] : [category])].join('/');
});

export const edgeUri = (rel: string, start: EdgeNode, end: EdgeNode): string =>
  `/a/[${rel}/,${start.uri}/,${end.uri}/]`;

export function edgeMaker(kb: Kb): (fact: StoredFact) => Edge {
  const open = new Set(kb.store.summary.sources.filter(({ licence }) => licence === 'open').map(({ name }) => name));
  const nodeOf = perObject((term: Term): EdgeNode => ({ id: term.id, name: term.name, uri: nodeUri(kb, term) }));
  const credit = perObject((sources: string[]) => ({
    // The strictest of the open sources' licences is share-alike.
    license: sources.some((source) => open.has(source)) ? 'cc:by-sa/4.0' : 'unknown',
    uris: sources.map(sourceUri),
  }));
  return (fact) => {
    const { license, uris } = credit(fact.sources);
    const { holder, conceptnet } = RELATION_TABLE[fact.relation];
    const { reversed = false } = conceptnet;
    const start = nodeOf(reversed ? fact.object : fact.subject);
    const end = nodeOf(reversed ? fact.subject : fact.object);
    const rel = relationUri(fact.relation, fact.negated) + (fact.dimension ? `/${percentEncode(fact.dimension)}` : '');
    return {
      uri: edgeUri(rel, start, end),
      rel,
      start,
      end,
      weight: fact.score,
      license,
      sources: uris.length > 0 ? uris : [sourceUri(fact.origin)],
      // An asterisk says that the sentence names the end before the start.
      surfaceText: (reversed === (holder === 'object') ? '' : '*') + sentenceOf(kb, fact, (text) => `[[${text}]]`),
    };
  };
}
