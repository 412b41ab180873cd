// "Ann and Bo bought a cow and a goat, respectively" is two clauses with one predicate.
import type { Clause } from '../clause.js';
import { isPredicate } from './arguments.js';
import type { ClauseTree } from './grammar.js';

/** The coordinations of a clause, at any depth within its phrases, each as the heads of its conjuncts. */
function listsOf(tree: ClauseTree, { predicate, arguments: parts }: Clause): number[][] {
  const words = new Set([predicate, ...parts.filter(({ understood }) => understood).map(({ head }) => head)]);
  for (const word of words)
    for (const inner of tree.dependents[word])
      if (!isPredicate(tree, inner) || tree.tokens[inner].deprel === 'xcomp') words.add(inner);
  const fellows = (word: number): number[] =>
    tree.children(word, 'conj').filter((other) => tree.children(other, 'nsubj').length === 0);
  const lists = [...words].map((word) => [word, ...fellows(word)]).filter(({ length }) => length > 1);
  // A parser may take the last of "at 5 and 9 degrees" for a conjunct of the verb.
  return lists.filter(([first, second]) => tree.tokens[first].upos !== 'VERB' || tree.tokens[second].upos === 'VERB');
}

function pairOff(tree: ClauseTree, cue: number, clauses: Clause[]): Clause[] {
  const { tokens } = tree;
  const clauseAt = (word: number): Clause | undefined => clauses.find(({ predicate }) => predicate === word);
  const isFirst = (word: number): boolean => tokens[word].deprel !== 'conj' || tree.children(word, 'nsubj').length > 0;
  let word = cue;
  const isInfinitive = (word: number): boolean =>
    tokens[word].deprel === 'xcomp' && clauseAt(tokens[word].head) !== undefined;
  while (word >= 0 && !(clauseAt(word) && isFirst(word) && !isInfinitive(word))) word = tokens[word].head;
  const clause = clauseAt(word);
  if (!clause || clause.pairing) return clauses;
  const lists = listsOf(tree, clause);
  const distance = (list: number[]): number => Math.min(...list.map((head) => Math.abs(head - cue)));
  const [nearest] = lists.toSorted((a, b) => distance(a) - distance(b));
  const paired = lists.filter(({ length }) => length === nearest.length);
  if (paired.length < 2) {
    // Lists that do not match cannot be crossed either.
    const isUnmatched = lists.length > 1 && tokens[cue].deprel === 'advmod';
    for (const each of isUnmatched ? clauses : [])
      if (each === clause || (each.parent === clause.predicate && !isFirst(each.predicate)))
        Object.assign(each, { stance: 'doubted', context: each.context ?? 'hypothetical' });
    return clauses;
  }
  const share = (whole: Clause, place: number): Clause => {
    const own = paired.map((list) => list[place]);
    const others = paired.flat().filter((head) => !own.includes(head));
    // A relative clause has only the first conjunct of its noun.
    const parts = whole.arguments.flatMap((part) => {
      if (!others.includes(part.head)) return part;
      const head = own[paired.findIndex((list) => list.includes(part.head))];
      return part.understood && !whole.arguments.some((other) => other.head === head)
        ? { ...part, head, substance: undefined }
        : [];
    });
    return { ...whole, arguments: parts, pairing: { own, others } };
  };
  // In "are black and white" each conjunct has a clause already.
  const predicates = paired.find(([first]) => first === clause.predicate);
  return clauses.flatMap((each) => {
    if (predicates) return predicates.includes(each.predicate) ? share(each, predicates.indexOf(each.predicate)) : each;
    const isWithin = each.parent === clause.predicate && tokens[each.predicate].deprel === 'xcomp';
    return each === clause || isWithin ? nearest.map((_, place) => share(each, place)) : each;
  });
}

export function pairRespectively(tree: ClauseTree, clauses: Clause[]): Clause[] {
  return tree.tokens.reduce(
    (all, { lemma }, word) => (tree.grammar.respectively.has(lemma) ? pairOff(tree, word, all) : all),
    clauses,
  );
}
