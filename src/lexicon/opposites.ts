import { perLexicon } from './categories.js';
import type { Lexicon } from './lexicon.js';

/** The adjective at the centre of a sense's cluster: "small" for "tiny". Only centres have antonyms of their own. */
export function clusterHead(lexicon: Lexicon, synset: number): number {
  const hasAntonym = (candidate: number): boolean => lexicon.related(candidate, 'antonym').length > 0;
  return hasAntonym(synset) ? synset : (lexicon.related(synset, 'similar').find(hasAntonym) ?? synset);
}

const knownOpposites = perLexicon(() => new Map<number, ReadonlySet<number>>());

/** The adjective senses at the other end of a sense's scale: "large", "huge" and "vast" for "tiny". */
export function oppositesOf(lexicon: Lexicon, synset: number): ReadonlySet<number> {
  const known = knownOpposites(lexicon);
  let opposites = known.get(synset);
  if (!opposites) {
    const heads = lexicon.related(clusterHead(lexicon, synset), 'antonym');
    opposites = new Set(heads.flatMap((head) => [head, ...lexicon.related(head, 'similar')]));
    known.set(synset, opposites);
  }
  return opposites;
}
