import { compareText } from '../src/core/fact.js';
import type { Token } from '../src/language/sentence.js';
import { normalize } from '../src/language/tokens/spelling.js';
import { seededRandom, shuffle } from '../src/learn/random.js';

export interface NumberedText {
  /** Commonest first. */
  words: string[];
  counts: number[];
  /** Shuffled, with each word as its place in `words`. */
  passages: Int32Array[];
}

/** The words of a paragraph as the parsers' vectors spell them. */
export const formsBy =
  (tokenize: (text: string) => Token[]) =>
  (text: string): string[] =>
    tokenize(text).map(({ form }) => normalize(form));

/** Keeps the `size` commonest words of some paragraphs, of those that occur at least `minCount` times. */
export function numberWords(
  paragraphs: Iterable<string>,
  wordsOf: (text: string) => string[],
  { size = Infinity, minCount = 1 }: { size?: number; minCount?: number },
): NumberedText {
  const seen = new Map<string, { number: number; count: number }>();
  const numbered = Array.from(paragraphs, (text) =>
    Int32Array.from(wordsOf(text), (word) => {
      const entry = seen.get(word) ?? { number: seen.size, count: 0 };
      if (entry.count++ === 0) seen.set(word, entry);
      return entry.number;
    }),
  );
  const vocabulary = [...seen]
    .filter(([, { count }]) => count >= minCount)
    .sort(([a, x], [b, y]) => y.count - x.count || compareText(a, b))
    .slice(0, size);
  const ranks = new Int32Array(seen.size).fill(-1);
  vocabulary.forEach(([, { number }], rank) => {
    ranks[number] = rank;
  });
  const passages = shuffle(
    numbered.map((passage) => passage.map((number) => ranks[number]).filter((rank) => rank >= 0)),
    seededRandom(1),
  );
  const counts = vocabulary.map(([, { count }]) => count);
  console.error(`${counts.length} words, the rarest seen ${counts.at(-1)} times`);
  return { words: vocabulary.map(([word]) => word), counts, passages };
}
