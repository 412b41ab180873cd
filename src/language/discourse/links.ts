// The cheap part of discourse parsing: which clauses a connective joins, and how. It labels no spans.
import type { Clause } from '../clause.js';
import type { Tree } from '../clauses/tree.js';
import { ConnectiveFinder, isSubordinator } from './connectives.js';
import { loadDiscourseModel } from './model.js';

export interface Link {
  /** In lower case. */
  connective: string;
  /** The plausible PDTB 3 senses, best first. */
  senses: readonly string[];
  /** The clause of Arg2. */
  clause: Clause;
  /** The clause of Arg1. There is none if Arg1 is an earlier sentence, as after "Before that, …". */
  other: Clause | undefined;
  /** The connective makes its clause subordinate, as "before" does and "then" does not. */
  subordinate: boolean;
}

let finder: ConnectiveFinder | undefined;

/** The links of a sentence's clauses. They depend on its tree alone. */
export function linksOf(tree: Tree, clauses: readonly Clause[]): Link[] {
  if (clauses.length === 0) return [];
  finder ??= new ConnectiveFinder(loadDiscourseModel());
  const clauseAt = (word: number): Clause | undefined => clauses.find(({ predicate }) => predicate === word);
  return finder.find(tree).flatMap((found) => {
    const { entry, senses, host, governor } = found;
    const clause = clauseAt(host);
    if (!clause) return [];
    const other = clauseAt(governor) ?? clauseAt(clause.parent);
    const subordinate = other !== undefined && isSubordinator(tree, found);
    // "After she left" with no main clause is a faulty tree, and "she once left" has another "once".
    if (entry.sure === 'subordinator' && !subordinate) return [];
    return { connective: entry.text, senses, clause, other, subordinate };
  });
}
