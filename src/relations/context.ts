import type { Clause } from '../language/clause.js';
import { isCondition } from '../language/clauses/stance.js';
import { auxiliaries } from '../language/clauses/verb-group.js';
import type { Phrase, RelationContext } from './extraction.js';
import { clausal, nominal, type RelationTree } from './phrases.js';
import type { Words } from './words.js';

/** The nearest "if" clause that a clause is part of or depends on, or undefined. */
function conditionOf(tree: RelationTree, predicate: number): number | undefined {
  for (let word = predicate; word >= 0; word = tree.tokens[word].head) {
    const condition = [word, ...tree.dependents[word]].find((each) => isCondition(tree, each));
    if (condition !== undefined) return condition;
  }
  return undefined;
}

/** The subject of the nearest verb of speech above a clause that only its mood marks as reported, or -1. */
function speakerAbove(tree: RelationTree, predicate: number): number {
  let word = tree.tokens[predicate].head;
  while (word >= 0 && !tree.grammar.speech.has(tree.verb(word))) word = tree.tokens[word].head;
  return word < 0 ? -1 : tree.child(word, 'nsubj');
}

/** Orders, and what a modal or a mood leaves open, are no plain assertions either. */
function kindOf(tree: RelationTree, clause: Clause): RelationContext['kind'] | undefined {
  const { tokens, grammar } = tree;
  if (clause.context) return clause.context;
  if (clause.imperative) return 'imperative';
  const verbs = [clause.predicate, ...auxiliaries(tree, clause.predicate)];
  if (verbs.some((word) => grammar.isQuotative(tokens[word]))) return 'reported';
  return grammar.uncertainModals.has(clause.modal) ? 'hypothetical' : undefined;
}

export function contextOf(
  tree: RelationTree,
  clause: Clause,
  phrase: (words: Words) => Phrase,
): RelationContext | null {
  const kind = kindOf(tree, clause);
  if (!kind) return null;
  const context: RelationContext = { kind };
  const condition = conditionOf(tree, clause.predicate);
  if (condition !== undefined) context.condition = phrase(clausal(tree, condition));
  const speaker = clause.claimant < 0 && kind === 'reported' ? speakerAbove(tree, clause.predicate) : clause.claimant;
  if (speaker >= 0) context.speaker = phrase(nominal(tree, speaker));
  return context;
}
