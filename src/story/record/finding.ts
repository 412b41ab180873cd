import { maxBy } from '../../core/collections.js';
import type { Line } from '../reading/text.js';
import type { Match } from './matching.js';

/** An answer that the story's words support. */
export interface Finding {
  answer: string[];
  /** From 0 to 1. */
  confidence: number;
  lines: Line[];
  /** Why it is only presumed, if it is. */
  presumption?: string;
}

/** What one clause offers as an answer, and how well that suits the question. */
export type Offer = Pick<Finding, 'answer' | 'presumption'> & { fit: number; line?: Line };

/** No answer is better than a wrong one. */
export const MIN_CONFIDENCE = 0.65;
/** An answer gains this share of its lead over the next, up to a lead that is clear. */
const LEAD = { share: 0.7, clear: 0.3 };
/** Only so many of the clauses that fit best are asked for an answer. */
const CONSIDERED = 12;
const FULL = 0.9;
const MAX_POOLED = 5;

/** The best offer, unless it is weak or hardly better than one that says otherwise. With `pools`, all that fit as well. */
export function bestFinding(matches: Match[], offersOf: (match: Match) => Offer[], pools = false): Finding | undefined {
  const findings = matches.slice(0, CONSIDERED).flatMap((match) =>
    offersOf(match)
      .filter(({ answer }) => answer.length > 0 && answer.every(Boolean))
      .map(({ fit, line, ...offer }) => ({
        ...offer,
        confidence: match.score * fit,
        lines: [...new Set([match.told.line, line ?? match.told.line])].sort((a, b) => a.number - b.number),
      })),
  );
  const best = maxBy(findings, ({ confidence }) => confidence);
  if (!best) return undefined;
  const equals = findings.filter(({ confidence }) => confidence >= Math.max(FULL, best.confidence - 0.01));
  if (pools && equals.length > 1) {
    const inOrder = equals.sort((a, b) => a.lines[0].number - b.lines[0].number);
    const answer = [...new Set(inOrder.flatMap((each) => each.answer))];
    if (answer.length <= MAX_POOLED)
      return { ...best, answer, lines: [...new Set(inOrder.flatMap(({ lines }) => lines))] };
  }
  const wordsOf = ({ answer }: Finding): string[] =>
    answer
      .join(' ')
      .toLowerCase()
      .match(/\p{L}{4,}|\d+|\S+$/gu) ?? [];
  const rivals = findings.filter((other) => !wordsOf(other).some((word) => wordsOf(best).includes(word)));
  const rival = Math.max(0, ...rivals.map(({ confidence }) => confidence));
  const confidence = best.confidence + LEAD.share * Math.min(LEAD.clear, best.confidence - rival);
  return confidence >= MIN_CONFIDENCE ? { ...best, confidence } : undefined;
}
