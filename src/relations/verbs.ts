// The words of a relation.

import type { Clause } from '../language/clause.js';
import { isCorrelative, isHedge, isNegativePhrase, modifiesClause } from '../language/clauses/adverbs.js';
import { auxiliaries, sharesAuxiliaries } from '../language/clauses/verb-group.js';
import type { Frame } from './frames.js';
import { type RelationTree, subtree } from './phrases.js';
import { union, type Words } from './words.js';

export const isReflexive = (tree: RelationTree, word: number): boolean =>
  tree.grammar.isReflexive(tree.tokens[word]) && tree.child(word, 'case') < 0;

function isNegation(tree: RelationTree, word: number): boolean {
  const { tokens, grammar } = tree;
  const denies = ({ lemma }: { lemma: string }): boolean =>
    grammar.negativeAdverbs.has(lemma) || grammar.negativeDeterminers.has(lemma);
  if (isNegativePhrase(tree, word)) return true;
  if (tokens[word].deprel !== 'advmod' || grammar.only.has(tokens[word + 1]?.lemma)) return false;
  return (
    denies(tokens[word]) ||
    (!grammar.only.has(tokens[word].lemma) && tree.dependents[word].some((inner) => denies(tokens[inner])))
  );
}

/** In "the aim is to win" the tree hangs "the aim is" on "win". -1 in any other clause. */
export function outerCopula(tree: RelationTree, predicate: number): number {
  const isOuter =
    (tree.tokens[predicate].upos === 'VERB' && tree.tag(predicate) !== 'VBN') ||
    tree.child(predicate, 'nsubj:outer') >= 0;
  return isOuter ? tree.child(predicate, 'cop') : -1;
}

/** Its own auxiliaries, or those of the first conjunct, or in "geschält und geschnitten wird" those of the last. */
function helpersOf(tree: RelationTree, predicate: number): number[] {
  const own = auxiliaries(tree, sharesAuxiliaries(tree, predicate) ? tree.tokens[predicate].head : predicate);
  const last = tree.children(predicate, 'conj').at(-1);
  if (own.length === 0 && last !== undefined && tree.tag(last) === tree.tag(predicate))
    return auxiliaries(tree, last).filter((word) => word > last);
  // The copula of "the aim is to win" has a frame of its own.
  const words: number[] = [];
  for (const word of own) if (word > outerCopula(tree, predicate)) words.push(word, ...auxiliaries(tree, word));
  return words;
}

/** "Has yet to pay" is not "has to pay". */
const pendingMarks = (tree: RelationTree, predicate: number): number[] =>
  tree
    .children(predicate, 'xcomp')
    .map((word) => tree.grammar.pendingMark?.(tree, word) ?? -1)
    .filter((word) => word >= 0);

export function verbWords(tree: RelationTree, clause: Clause): Words {
  const { predicate } = clause;
  const words = helpersOf(tree, predicate);
  if (!clause.copular) words.push(predicate);
  for (const word of tree.dependents[predicate]) {
    if (isNegation(tree, word) || isHedge(tree, word)) words.push(...subtree(tree, word));
    else if (tree.tokens[word].deprel === 'compound:prt' || isReflexive(tree, word)) words.push(word);
  }
  words.push(...pendingMarks(tree, predicate));
  // "Did not peel or chop".
  if (clause.negated && sharesAuxiliaries(tree, predicate))
    for (const word of tree.dependents[tree.tokens[predicate].head])
      if (isNegation(tree, word)) words.push(...subtree(tree, word));
  return union(words);
}

export function adverbsOf(tree: RelationTree, { predicate, copular }: Clause): number[] {
  const { tokens, grammar } = tree;
  return tree.children(predicate, 'advmod').filter((word) => {
    const { lemma } = tokens[word];
    if (grammar.linkingAdverbs.has(lemma) || grammar.not.has(lemma) || tree.tag(word) === 'WRB') return false;
    if (isCorrelative(tree, word) || grammar.respectively.has(lemma) || pendingMarks(tree, predicate).includes(word))
      return false;
    return !isNegation(tree, word) && !isHedge(tree, word) && (!copular || modifiesClause(tree, word));
  });
}

/** A verb group with the adverbs that stand within it or just before it ("has often said"), and the other adverbs. */
export function withInnerAdverbs(
  tree: RelationTree,
  { clause, verb, adverbs }: Frame,
): { words: Words; outer: number[] } {
  const isInner = (word: number): boolean => word >= verb[0] - 1 && word < clause.predicate;
  return {
    words: union(verb, ...adverbs.filter(isInner).map((word) => subtree(tree, word))),
    outer: adverbs.filter((word) => !isInner(word)),
  };
}
