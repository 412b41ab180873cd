// What "respectively" leaves to one clause of a list within a phrase: "the capitals of France and Italy".
import type { Clause } from '../language/clause.js';
import { type RelationTree, subtree } from './phrases.js';
import type { Words } from './words.js';

/** Gives a phrase without the conjuncts that belong to other clauses. One that has only those has nothing left. */
export function ownShare(tree: RelationTree, { pairing, predicate }: Clause): (words: Words) => Words {
  if (!pairing) return (words) => words;
  const { own, others } = pairing;
  const isShared = (word: number, head: number): boolean =>
    tree.tokens[word].head === head && /^(?:conj|case)$/.test(tree.tokens[word].deprel);
  const foreign = new Set([
    ...others.flatMap((head) =>
      head === tree.tokens[predicate].head ? [] : subtree(tree, head, (word) => isShared(word, head)),
    ),
    ...tree.tokens.flatMap(({ lemma }, word) => (tree.grammar.respectively.has(lemma) ? word : [])),
    ...own.flatMap((head) => tree.children(head, 'cc')),
  ]);
  return (words) => {
    if (!others.some((head) => words.includes(head))) return words;
    return own.some((head) => words.includes(head)) ? words.filter((word) => !foreign.has(word)) : [];
  };
}
