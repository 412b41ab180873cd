import { extractClauses } from '../../src/language/clauses/extract.js';
import { allSlotsOf, LABELS, labelFeatures, NO_LABEL } from '../../src/language/roles/labels.js';
import type { Verbs } from '../../src/language/roles/verbs.js';
import type { Token } from '../../src/language/sentence.js';
import type { Choice } from '../../src/learn/ranker.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { clauseOf, type Proposition } from './propbank.js';

/** The label of the argument that a word heads, -1 if that cannot be told, or else `NO_LABEL`. */
function goldLabel(tokens: readonly Token[], word: number, { args }: Proposition): number {
  const inside = (at: number, start: number, end: number): boolean => at >= start && at < end;
  const headed = args.find(([, start, end, head]) =>
    head === undefined ? inside(word, start, end) && !inside(tokens[word].head, start, end) : head === word,
  );
  if (headed) return LABELS.includes(headed[0]) ? LABELS.indexOf(headed[0]) : NO_LABEL;
  // The frame files' examples often leave modifiers and understood subjects unmarked.
  return args.every(([, , , head]) => head === undefined) ? -1 : NO_LABEL;
}

/** A choice of label for every argument of every predicate of a sentence that has its senses. */
export function labelChoices(
  tokens: readonly Token[],
  props: readonly Proposition[],
  verbs: Verbs,
  lexicon: Lexicon,
): Choice[] {
  const clauses = extractClauses(tokens);
  return props.flatMap((proposition) => {
    const clause = clauseOf(tokens, clauses, proposition);
    if (!clause) return [];
    const slots = allSlotsOf(tokens, clause);
    return labelFeatures(tokens, clause, slots, verbs.classNumbers(clause), lexicon).flatMap((features, at) => {
      const label = goldLabel(tokens, slots[at].argument.head, proposition);
      return label < 0 ? [] : [{ candidates: LABELS.map((_, key) => ({ features, key })), correct: [label] }];
    });
  });
}
