// What the words around a clause make of it: "denied that", "it is false that", "allegedly".
import type { Clause } from '../clause.js';
import { isHedge } from './adverbs.js';
import type { ClauseTree } from './grammar.js';

/** Whether a clause is what its head says, thinks or judges. */
function isContent(tree: ClauseTree, { predicate, marker }: Clause): boolean {
  const { deprel } = tree.tokens[predicate];
  return /^(?:[cx]comp|csubj)/.test(deprel) || (deprel !== 'conj' && marker === tree.grammar.that);
}

function stanceOf(tree: ClauseTree, clause: Clause, above: Clause | undefined): Clause['stance'] {
  const { tokens, grammar } = tree;
  const { head, deprel } = tokens[clause.predicate];
  const word = tree.verb(head);
  const isNegated = above?.negated ?? false;
  // "It is impossible to fly" and "she wished to leave" judge no statement.
  if (deprel === 'xcomp' ? !grammar.disowning.has(word) : clause.marker.endsWith(grammar.to)) return null;
  if (grammar.disowning.has(word) || grammar.falsehoods.has(word)) return isNegated ? 'doubted' : 'denied';
  if (isNegated && grammar.truths.has(word)) return 'denied';
  // "She falsely claims that", "it is wrong to say that".
  const judged = tokens[head].deprel.startsWith('csubj') ? tokens[tokens[head].head].lemma : '';
  if (tree.hasWord(head, grammar.wrongly) || grammar.falsehoods.has(judged) || grammar.doubting.has(judged))
    return 'doubted';
  return grammar.doubting.has(word) || (isNegated && deprel !== 'acl') ? 'doubted' : null;
}

function takeStance(tree: ClauseTree, clause: Clause, above: Clause | undefined): void {
  clause.stance = stanceOf(tree, clause, above);
  if (clause.stance !== 'denied') return;
  const { head, deprel } = tree.tokens[clause.predicate];
  clause.negated = !clause.negated;
  if (clause.context === 'conditional' || clause.context === 'question') return;
  clause.context = 'reported';
  if (tree.grammar.disowning.has(tree.verb(head)))
    clause.claimant = above?.arguments.find(({ role }) => role === 'subject')?.head ?? -1;
  // "It is false that whales lay eggs" is the writer's own denial. Of two statements, only one need be false.
  else if (above && tree.child(clause.predicate, 'conj') < 0 && (deprel !== 'acl' || above.predicate === head))
    Object.assign(clause, {
      context: above.context ?? (above.modal ? 'hypothetical' : null),
      claimant: above.claimant,
    });
}

/** Sets `stance`, and what follows from it. `clauses` has each after the one that embeds it. */
export function settleAttitudes(tree: ClauseTree, clauses: readonly Clause[]): void {
  const { tokens, grammar } = tree;
  const byPredicate = new Map(clauses.map((clause) => [clause.predicate, clause]));
  const turned = new Set<Clause | undefined>();
  for (const clause of clauses) {
    const { head, deprel } = tokens[clause.predicate];
    const above = byPredicate.get(clause.parent);
    if (head >= 0 && isContent(tree, clause)) {
      takeStance(tree, clause, above);
      if (clause.stance === 'denied') turned.add(clause);
    } else if (deprel === 'conj' && turned.has(above)) clause.negated = !clause.negated;
    if (above?.stance && !tree.isRelative(clause.predicate))
      clause.stance ??= deprel === 'conj' ? above.stance : 'doubted';
    if (clause.stance === 'doubted') clause.context ??= 'reported';
    const adverbs = tree.dependents[clause.predicate].filter((word) => isHedge(tree, word));
    if (adverbs.length > 0)
      clause.context ??= adverbs.some((word) => grammar.hearsay.has(tokens[word].lemma)) ? 'reported' : 'hypothetical';
  }
}
