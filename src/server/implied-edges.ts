/** Edges that ConceptNet's clients expect, and that are no stored facts. */

import { rounded } from '../core/numbers.js';
import type { Term } from '../core/term.js';
import { type Edge, edgeMaker, edgeUri } from '../export/edges.js';
import type { Meaning } from '../query/frames.js';
import type { Kb } from '../query/kb.js';
import { kindFact, kindsAbove, senseTerm } from '../query/kinds.js';
import type { StoredFact } from '../store/store.js';

export const IS_A = '/r/IsA';
export const HAS_A = ['/r/HasA', '/r/NotHasA'];

/** A class may have hundreds of kinds, most of them rare, which would fill its first pages. */
const KIND_WEIGHT = 0.5;

/** The edge of a part, from the side of its whole. */
export function toHasA({ start: part, end: whole, ...edge }: Edge, negated: boolean): Edge {
  const rel = HAS_A[Number(negated)];
  const surfaceText = edge.surfaceText.slice('*'.length);
  return { ...edge, uri: edgeUri(rel, whole, part), rel, start: whole, end: part, surfaceText };
}

/** WordNet's hypernyms of nouns: all of them, or those at a name's meanings, where rarer senses weigh less. */
export function* kindEdges(kb: Kb, meanings?: ReadonlyMap<string, Meaning>): Generator<Edge> {
  const { lexicon } = kb;
  const toEdge = edgeMaker(kb);
  const weighed = (fact: StoredFact, weight: number): Edge => ({
    ...toEdge(fact),
    weight: rounded(weight, 3),
    license: 'cc:by/4.0',
  });
  const above = (term: Term): StoredFact[] => kindsAbove(kb, term).filter(({ origin }) => origin === 'wordnet');
  if (!meanings) {
    for (const synset of lexicon.synsets('n')) for (const fact of above(senseTerm(kb, synset))) yield weighed(fact, 1);
    return;
  }
  let rank = 0;
  for (const meaning of meanings.values()) {
    const synset = lexicon.byId(meaning.id);
    if (synset < 0 || lexicon.pos(synset) !== 'n') continue;
    rank++;
    for (const fact of above(meaning)) yield weighed(fact, 1 / rank);
    for (const kind of [...lexicon.related(synset, 'hyponym'), ...lexicon.related(synset, 'instance')])
      yield weighed({ ...kindFact(kb, senseTerm(kb, kind), synset), object: meaning }, KIND_WEIGHT / rank);
  }
}
