/** Figures that tell right from wrong and unanswered, for the two halves of a set apart. */
import { groupBy } from '../../src/core/collections.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { digest } from '../../src/store/digest.js';

export interface Outcome {
  measure: string;
  /** What is asked about. It decides the half. */
  key: string;
  /** From 0 to 1, or null for no answer. */
  hit: number | null;
  /** What was answered and what was wanted. */
  detail?: string;
}

/** Only the errors of this half are ever read. */
export const isRead = (key: string): boolean => Number.parseInt(digest([key])[0], 16) % 2 === 0;

/** Whether one of some answers holds an accepted word, as a lemma. */
export function accepts(answers: readonly string[], accepted: readonly string[]): boolean {
  const forms = (word: string): string[] => [
    word,
    ...(['n', 'v', 'a'] as const).flatMap((pos) => loadLexicon().baseForms(word, pos)),
  ];
  const words = new Set(answers.flatMap((answer) => [answer, ...answer.split(' ')]).flatMap(forms));
  return accepted.some((word) => words.has(word));
}

export function printOutcomes(outcomes: readonly Outcome[], errorsOf?: string): void {
  const share = (some: readonly Outcome[], of: (hit: number | null) => number): string =>
    ((100 * some.reduce((sum, { hit }) => sum + of(hit), 0)) / (some.length || 1)).toFixed(0);
  const figures = (some: Outcome[]): string =>
    [
      share(some, (hit) => hit ?? 0),
      share(some, (hit) => (hit === null ? 0 : 1 - hit)),
      share(some, (hit) => Number(hit === null)),
    ].join(' / ');
  console.log('| Right / wrong / unanswered | Unread half | Read half | Rows |\n|---|--:|--:|--:|');
  for (const [measure, all] of groupBy(outcomes, (outcome) => outcome.measure))
    console.log(
      `| ${measure} | ${figures(all.filter(({ key }) => !isRead(key)))} | ${figures(all.filter(({ key }) => isRead(key)))} | ${all.length} |`,
    );
  for (const { measure, key, hit, detail } of errorsOf ? outcomes : [])
    if (hit !== 1 && isRead(key) && new RegExp(errorsOf ?? '', 'i').test(measure))
      console.log(`${measure}: ${key}: ${detail ?? ''}`);
}
