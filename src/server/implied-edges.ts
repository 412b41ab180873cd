/** Edges that ConceptNet's clients expect, and that are no stored facts. */

import { rounded } from '../core/numbers.js';
import type { Term } from '../core/term.js';
import { type Edge, type EdgeNode, edgeUri, nodeUri, sourceUri } from '../export/edges.js';
import type { Pointer } from '../lexicon/format.js';
import type { Meaning } from '../query/frames.js';
import type { Kb } from '../query/kb.js';
import { toConcept } from '../query/things/concept.js';
import { WORDNET_SOURCE } from '../store/manifest.js';

export const IS_A = '/r/IsA';
export const HAS_A = ['/r/HasA', '/r/NotHasA'];

/** A class may have hundreds of kinds, most of them rare, which would fill its first pages. */
const KIND_WEIGHT = 0.5;

/** The edge of a part, from the side of its whole. */
export function toHasA({ start: part, end: whole, ...edge }: Edge, negated: boolean): Edge {
  const rel = HAS_A[Number(negated)];
  const surfaceText = `[[${whole.name}]] ${negated ? 'has no' : 'has'} [[${part.name}]]`;
  return { ...edge, uri: edgeUri(rel, whole, part), rel, start: whole, end: part, surfaceText };
}

function isA(kb: Kb, kind: Term, parent: Term, weight: number): Edge {
  const [start, end] = [kind, parent].map(({ id, name }): EdgeNode => ({ id, name, uri: nodeUri(kb, { id, name }) }));
  return {
    uri: edgeUri(IS_A, start, end),
    rel: IS_A,
    start,
    end,
    weight: rounded(weight, 3),
    license: 'cc:by/4.0',
    sources: [sourceUri(WORDNET_SOURCE)],
    surfaceText: `[[${kind.name}]] is a type of [[${parent.name}]]`,
  };
}

/** WordNet's hypernyms of nouns: all of them, or those at a name's meanings, where rarer senses weigh less. */
export function* kindEdges(kb: Kb, meanings?: ReadonlyMap<string, Meaning>): Generator<Edge> {
  const { lexicon } = kb;
  const isNoun = (synset: number): boolean => synset >= 0 && lexicon.pos(synset) === 'n';
  const follow = (synset: number, pointers: Pointer[]): Term[] =>
    pointers.flatMap((pointer) => lexicon.related(synset, pointer)).map((other) => toConcept(kb, other));
  const parentsOf = (synset: number): Term[] => follow(synset, ['hypernym', 'instanceOf']);
  if (!meanings) {
    for (let synset = 0; synset < lexicon.size; synset++) {
      for (const parent of isNoun(synset) ? parentsOf(synset) : []) yield isA(kb, toConcept(kb, synset), parent, 1);
    }
    return;
  }
  let rank = 0;
  for (const meaning of meanings.values()) {
    const synset = lexicon.byId(meaning.id);
    if (!isNoun(synset)) continue;
    rank++;
    for (const parent of parentsOf(synset)) yield isA(kb, meaning, parent, 1 / rank);
    for (const kind of follow(synset, ['hyponym', 'instance'])) yield isA(kb, kind, meaning, KIND_WEIGHT / rank);
  }
}
