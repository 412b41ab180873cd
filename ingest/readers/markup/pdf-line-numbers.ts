/** A piece of text on a page, as PDF.js gives it. */
export interface Run {
  str: string;
  /** The last two numbers are where it starts. */
  transform: number[];
  width: number;
  height: number;
}

const NUMBER = /^\s*\d{1,5}\s*$/;

const leftOf = ({ transform }: Run): number => transform[4];
const baselineOf = ({ transform }: Run): number => transform[5];

/** Whether numbers in a margin count lines. Those of a list or a table stand beside no sentence that runs on. */
function countLines(numbers: readonly Run[], words: readonly Run[]): boolean {
  const values = numbers.toSorted((a, b) => baselineOf(b) - baselineOf(a)).map(({ str }) => Number(str));
  const step = values[1] - values[0];
  if (!(step === 1 || step === 5 || step === 10) || values.some((value, at) => value !== values[0] + at * step))
    return false;
  return words.some(
    ({ str }, at) => /^\p{Ll}/u.test(str) && baselineOf(words[at - 1] ?? words[at]) > baselineOf(words[at]),
  );
}

/** A page without the numbers that bills, transcripts and manuscripts have beside each line, or each fifth. */
export function withoutLineNumbers(runs: readonly Run[]): readonly Run[] {
  const numbers = runs.filter(({ str }) => NUMBER.test(str));
  const [foot, top] = numbers.reduce(
    ([low, high], run) => [Math.min(low, baselineOf(run)), Math.max(high, baselineOf(run))],
    [Infinity, -Infinity],
  );
  const words = runs.filter(
    (run) => /\p{L}/u.test(run.str) && baselineOf(run) > foot - run.height && baselineOf(run) < top + run.height,
  );
  const left = words.reduce((least, run) => Math.min(least, leftOf(run)), Infinity);
  const right = words.reduce((most, run) => Math.max(most, leftOf(run) + run.width), 0);
  const margins = [
    numbers.filter((run) => leftOf(run) + run.width < left),
    numbers.filter((run) => leftOf(run) > right),
  ];
  const counting = new Set(margins.filter((margin) => countLines(margin, words)).flat());
  return runs.filter((run) => !counting.has(run));
}
