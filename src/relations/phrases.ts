// Which words belong to a phrase.

import { wordSet } from '../core/collections.js';
import { isCorrelative, modifiesClause } from '../language/clauses/adverbs.js';
import type { ClauseTree } from '../language/clauses/grammar.js';
import { pauseBefore } from '../language/clauses/tree.js';
import { isPunctuation } from '../language/sentence.js';
import type { LanguageTable } from './table.js';
import { insert, type Words } from './words.js';

export type RelationTree = ClauseTree<LanguageTable>;

/** Whether a dependent stays out of the phrase, with all that depends on it. */
export type Cut = (dependent: number) => boolean;

const LINKS = wordSet('cc cc:preconj mark parataxis discourse vocative list dislocated orphan reparandum');
/** What a predicative noun or adjective has as the head of its clause, and not as the head of its phrase. */
const CLAUSE_PARTS = /^(nsubj|csubj|cop|aux|expl|obl|obj|iobj|advcl|ccomp|xcomp)/;

function gather(tree: RelationTree, head: number, cut: Cut | undefined, words: number[]): void {
  for (const word of tree.dependents[head]) {
    if (cut?.(word)) continue;
    if (!isPunctuation(tree.tokens[word])) insert(words, word);
    gather(tree, word, cut, words);
  }
}

/** A word with all below it, less the dependents that are cut at any depth. */
export function subtree(tree: RelationTree, head: number, cut?: Cut): Words {
  const words: number[] = [];
  gather(tree, head, cut, words);
  insert(words, head);
  return words;
}

/** "Lisbon, the capital" says what Lisbon is. "Tampa, Florida", "May 4, 1921" and "the poet Heine" are one phrase each. */
export function isApposition(tree: RelationTree, word: number): boolean {
  const { deprel, upos, head } = tree.tokens[word];
  if (deprel !== 'appos' || upos === 'NUM' || !pauseBefore(tree, word)) return false;
  return upos !== 'PROPN' || tree.tokens[head].upos !== 'PROPN' || tree.child(word, 'det') >= 0;
}

/** What is said of a noun in passing, and so is a tuple of its own. */
function isAside(tree: RelationTree, word: number): boolean {
  const { deprel, head } = tree.tokens[word];
  if (deprel === 'parataxis' || isApposition(tree, word)) return true;
  return deprel.startsWith('acl') && word > head && pauseBefore(tree, word) !== undefined;
}

/** A phrase or clause that follows its noun. */
export function isDetail({ tokens }: RelationTree, word: number): boolean {
  const { deprel, head } = tokens[word];
  return word > head && (deprel === 'nmod' || deprel === 'obl' || deprel.startsWith('acl'));
}

/** Whether a noun can do without a detail, as it cannot without a genitive or the "of Rome" of "the mayor of Rome". */
export function isLoose(tree: RelationTree, detail: number): boolean {
  if (tree.grammar.isOneName(tree, detail)) return false;
  const preposition = tree.marking(detail, 'case');
  return tree.tokens[detail].deprel !== 'nmod' || (preposition !== '' && !tree.grammar.of.has(preposition));
}

/** The preposition of a phrase, or the conjunction of a clause. A possessive ending is none. */
export function markerWords(tree: RelationTree, head: number, deprel: 'case' | 'mark'): Words {
  const words: number[] = [];
  for (const word of tree.dependents[head])
    if (tree.tokens[word].deprel === deprel && tree.tag(word) !== 'POS')
      words.push(word, ...tree.children(word, 'fixed'));
  return words;
}

/** "In Wales it is a crime": the phrase belongs to the clause, though it hangs on the predicative noun. */
export function isFronted(tree: RelationTree, word: number): boolean {
  const { deprel, head } = tree.tokens[word];
  return deprel === 'nmod' && word < Math.min(head, tree.child(head, 'cop'));
}

/** A noun or adjective with what describes it, less its preposition, its asides and what `cut` names. */
export function nominal(tree: RelationTree, head: number, cut?: Cut): Words {
  const { tokens } = tree;
  const predicative =
    tree.dependents[head].some((word) => /^(cop|nsubj)/.test(tokens[word].deprel)) ||
    (tokens[head].deprel === 'conj' && tree.child(tokens[head].head, 'cop') >= 0);
  const words = subtree(tree, head, (word) => {
    const { deprel } = tokens[word];
    if (tokens[word].head === head) {
      if (LINKS.has(deprel) || (deprel === 'case' && tree.tag(word) !== 'POS')) return true;
      if (
        predicative &&
        (CLAUSE_PARTS.test(deprel) || isFronted(tree, word) || (deprel === 'advmod' && modifiesClause(tree, word)))
      )
        return true;
    }
    return cut?.(word) || isCorrelative(tree, word) || isAside(tree, word);
  });
  // A parser may hang the "and" before a phrase on any of its words.
  return words.slice(words.findIndex((word) => word === head || tokens[word].upos !== 'CCONJ'));
}

/** An embedded clause as a whole. */
export function clausal(tree: RelationTree, head: number, cut?: Cut): Words {
  return subtree(tree, head, (word) => {
    const { deprel, head: above } = tree.tokens[word];
    return above === head && (deprel === 'cc' || (cut?.(word) ?? false));
  });
}
