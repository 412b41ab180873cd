const WORD = /[\p{L}\p{N}]+/gu;

/** A sentence cut around its longest run of a clause's words. Undefined if the clause is not mostly from it. */
export function aroundClause(
  sentence: string,
  clause: string,
): [before: string, run: string, after: string] | undefined {
  const wanted = clause.toLowerCase().match(WORD) ?? [];
  const words = [...sentence.matchAll(WORD)];
  let best = { start: 0, end: 0, length: 0 };
  words.forEach(({ index: start }, first) => {
    const left = [...wanted];
    for (const { 0: word, index } of words.slice(first)) {
      const place = left.indexOf(word.toLowerCase());
      if (place < 0) return;
      left.splice(place, 1);
      const length = wanted.length - left.length;
      if (length > best.length) best = { start, end: index + word.length, length };
    }
  });
  if (best.length === 0 || 2 * best.length < wanted.length) return undefined;
  return [sentence.slice(0, best.start), sentence.slice(best.start, best.end), sentence.slice(best.end)];
}
