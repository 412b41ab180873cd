// Answers a question that offers its own answers: "tea or coffee?", "before or after?"
import type { Finding } from './finding.js';
import type { Matcher } from './matching.js';
import { phraseWords, textOf } from './phrases.js';
import type { Query, Term } from './query.js';
import { SAME } from './words.js';

/** By how much one choice must fit better than the other. */
const MARGIN = 0.05;
const MIN_FIT = 0.42;

export const offersChoice = ({ asks, line }: Query, question: string): boolean =>
  asks === 'whether' &&
  !/\beither\b|\bor not\b|\.\s*$/i.test(question) &&
  line.tokens.some(({ lemma }) => lemma === 'or');

function beforeOrAfter(matcher: Matcher, terms: Term[], or: number): Finding | undefined {
  const content = terms
    .filter(({ word }) => !/^(before|after)$/.test(word.lemma))
    .map((term) => ({ ...term, role: term.role ?? ('modifier' as const) }));
  const [first, second] = [content.filter(({ token }) => token < or), content.filter(({ token }) => token > or)].map(
    (some) => matcher.locate(some),
  );
  if (!first || !second || first === second) return undefined;
  return {
    answer: [first.moment < second.moment ? 'before' : 'after'],
    confidence: 1,
    lines: [...new Set([first.line, second.line])],
  };
}

export function findChoice(matcher: Matcher, query: Query): Finding | undefined {
  const { line } = query;
  const or = line.tokens.findIndex(({ lemma }) => lemma === 'or');
  const terms = [...query.terms, ...(query.anchor?.terms ?? [])];
  if (/before or after|after or before/.test(line.text)) return beforeOrAfter(matcher, terms, or);
  const second = line.tokens[or].head;
  const heads = [line.tokens[second]?.head ?? -1, second];
  if (heads.includes(-1)) return undefined;
  const choices = heads.map((head) => [...phraseWords(line, head), ...line.tree.children(head, 'obj')]);
  const shared = terms.filter(({ token }) => !choices.flat().includes(token));
  const [best, other] = choices
    .map((words) => {
      const own = terms
        .filter(({ token }) => words.includes(token))
        .map((term) => ({ ...term, weight: 2 / words.length, role: 'modifier' as const }));
      const isTold = own.some(({ occurrences }) => occurrences.some(({ weight }) => weight >= SAME));
      const [{ told, score }] = matcher.rank(query, [...shared, ...own]);
      return { answer: [textOf(line, words)], confidence: isTold ? score : 0, lines: [told.line] };
    })
    .sort((a, b) => b.confidence - a.confidence);
  return best.confidence >= Math.max(MIN_FIT, other.confidence + MARGIN) ? best : undefined;
}
