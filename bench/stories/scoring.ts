// How answers to freely worded questions are marked.
import { createHash } from 'node:crypto';
import { wordSet } from '../../src/core/collections.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { numberOf } from '../../src/story/reading/times.js';

export type Mark = 'right' | 'wrong' | 'unanswered';

const FUNCTION_WORDS = wordSet(
  'a an the of to in on at for from with by and or but so because that this it its they them their he him his she her i me my we us our you your is are was were be been am do does did have has had would could will can not no s t as up out',
);
const MAX_WORDS = 12;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** "Five" is 5. */
function lemmaOf(word: string): string {
  const lexicon = loadLexicon();
  if (numberOf(word) !== undefined) return `${numberOf(word)}`;
  return lexicon.baseForms(word, 'v')[0] ?? lexicon.baseForms(word, 'n')[0] ?? word;
}

const contentOf = (words: string[]): Set<string> =>
  new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map(lemmaOf));

/** Errors are read in the development half only. */
export const halfOf = (id: string): 'development' | 'held-out' =>
  createHash('sha1').update(id).digest()[0] % 2 === 0 ? 'development' : 'held-out';

/** Right if its first twelve words hold an accepted word. */
export function markByAccepted(answer: string[] | null, accepted: string[]): Mark {
  const words = wordsOf(answer?.join(' ') ?? '').slice(0, MAX_WORDS);
  if (accepted.some((word) => ` ${words.join(' ')} `.includes(` ${wordsOf(word).join(' ')} `))) return 'right';
  return words.length === 0 || words.join() === 'maybe' ? 'unanswered' : 'wrong';
}

/** Right if it shares more content words with the right option than with any wrong one. A tie is wrong. */
export function markByOptions(answer: string[] | null, right: string, wrong: string[]): Mark {
  const words = wordsOf(answer?.join(' ') ?? '').slice(0, MAX_WORDS);
  if (words.length === 0 || words.join() === 'maybe') return 'unanswered';
  if (/^(yes|no)$/.test(words.join())) return wordsOf(right)[0] === words[0] ? 'right' : 'wrong';
  const given = contentOf(words);
  const shared = (option: string): number => [...contentOf(wordsOf(option))].filter((word) => given.has(word)).length;
  return wrong.every((option) => shared(right) > shared(option)) ? 'right' : 'wrong';
}

/** Marks, by any number of headings. */
export class Marks {
  private readonly counts = new Map<string, Record<Mark, number>>();

  add(mark: Mark, ...headings: string[]): void {
    for (const heading of headings) {
      const counts = this.counts.get(heading) ?? { right: 0, wrong: 0, unanswered: 0 };
      counts[mark]++;
      this.counts.set(heading, counts);
    }
  }

  print(): void {
    console.log(`${''.padEnd(28)} asked  right  wrong  unanswered  right of answered`);
    for (const [heading, { right, wrong, unanswered }] of [...this.counts].sort()) {
      const asked = right + wrong + unanswered;
      const shares = [right / asked, wrong / asked, unanswered / asked, right / (right + wrong || 1)];
      const cells = shares.map((share, at) => (100 * share).toFixed(1).padStart([7, 7, 12, 19][at]));
      console.log(`${heading.padEnd(28)}${String(asked).padStart(6)}${cells.join('')}`);
    }
  }
}
