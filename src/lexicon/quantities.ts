/** Reads amounts with their units: "ten to twenty minutes", "half an hour", "about 1.8 meters". */
import type { Unit } from '../core/term.js';

export interface Amount {
  low: number;
  high: number;
  unit: Unit;
  /** The token of the unit. */
  at: number;
}

const UNITS: [RegExp, Unit, number][] = [
  [/^(second|sec)$/, 's', 1],
  [/^(minute|min)$/, 's', 60],
  [/^(hour|hr)$/, 's', 3600],
  [/^day$/, 's', 86_400],
  [/^week$/, 's', 604_800],
  [/^month$/, 's', 2_592_000],
  [/^year$/, 's', 31_536_000],
  [/^(mm|millimet(er|re))$/, 'm', 0.001],
  [/^(cm|centimet(er|re))$/, 'm', 0.01],
  [/^inch$/, 'm', 0.0254],
  [/^(ft|foot)$/, 'm', 0.305],
  [/^(m|met(er|re))$/, 'm', 1],
  [/^(km|kilomet(er|re))$/, 'm', 1000],
  [/^mile$/, 'm', 1609],
  [/^(mg|milligram)$/, 'kg', 0.000_001],
  [/^(g|gram)$/, 'kg', 0.001],
  [/^(oz|ounce)$/, 'kg', 0.028],
  [/^(lbs?|pound)$/, 'kg', 0.454],
  [/^(kg|kilo|kilogram)$/, 'kg', 1],
  [/^(ton|tonne)$/, 'kg', 1000],
  [/^(km\/h|kph)$/, 'km/h', 1],
  [/^mph$/, 'km/h', 1.6],
];
const ANY_UNIT = new RegExp(UNITS.map(([name]) => name.source).join('|'), 'i');
const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const FACTORS = new Map([
  ['hundred', 100],
  ['thousand', 1000],
  ['dozen', 12],
]);
/** Amounts that stand whole before a unit. The first that ends the text decides. */
const IDIOMS: [RegExp, number, number][] = [
  [/\b(half an?|a half)$/, 0.5, 0.5],
  [/\bthree quarters of an?$/, 0.75, 0.75],
  [/\bquarter( of an?)?$/, 0.25, 0.25],
  [/\b(a few|several)$/, 2, 6],
  [/\ba couple( of)?$/, 2, 3],
  [/\b(an?|one) (whole |full |single )?$|\b(an?|all)$/, 1, 1],
];
const WINDOW = 7;

/** The value of a word that is a number. */
export function numberOf(word: string): number | undefined {
  if (/^\d[\d,]*(\.\d+)?$/.test(word)) return Number(word.replaceAll(',', ''));
  return SMALL.includes(word) ? SMALL.indexOf(word) : TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : undefined;
}

export const spellNumber = (number: number): string => SMALL[number] ?? String(number);

/** The number that ends some words, and the words before it. */
function lastNumber(words: readonly string[]): [number, string[]] | undefined {
  const rest = [...words];
  const half = rest.slice(-3).join(' ') === 'and a half' ? rest.splice(-3).length / 6 : 0;
  const factor = FACTORS.get(rest.at(-1) ?? '');
  if (factor) rest.pop();
  let number = numberOf(rest.pop() ?? '') ?? (factor && 1);
  if (!number) return undefined;
  const tens = rest.at(-1) === '-' ? -2 : -1;
  if (number < 10 && TENS.includes(rest.at(tens) ?? '')) number += numberOf(rest.splice(tens)[0]) as number;
  return [number * (factor ?? 1) + half, rest];
}

function rangeBefore(words: readonly string[]): [number, number] | undefined {
  const last = lastNumber(words);
  if (!last) {
    const idiom = IDIOMS.find(([pattern]) => pattern.test(words.join(' ')));
    return idiom && [idiom[1], idiom[2]];
  }
  const [high, rest] = last;
  const isRange = /^(to|or|-|–)$/.test(rest.at(-1) ?? '') || (rest.at(-1) === 'and' && rest.includes('between'));
  const low = isRange ? lastNumber(rest.slice(0, -1))?.[0] : undefined;
  return [low !== undefined && low < high ? low : high, high];
}

/** Every amount in a sentence. "From ten minutes to an hour" is one. */
export function amountsIn(tokens: readonly { form: string; lemma: string }[]): Amount[] {
  const amounts: Amount[] = [];
  if (!tokens.some(({ lemma }) => ANY_UNIT.test(lemma))) return amounts;
  const words = tokens.map(({ form }) => form.toLowerCase());
  tokens.forEach(({ lemma }, at) => {
    const named = UNITS.find(([name]) => name.test(lemma.toLowerCase()));
    const range =
      named &&
      rangeBefore(words.slice(Math.max(0, at - WINDOW), at).flatMap((word) => word.split(/(?<=\w)([-–])(?=\w)/)));
    if (!named || !range) return;
    const after = words.slice(at + 1, at + 4).join(' ');
    const isSpeed = named[1] === 'm' && named[2] >= 1000 && /^(an|per) hour/.test(after);
    const [unit, worth] = isSpeed ? (['km/h', named[2] / 1000] as const) : [named[1], named[2]];
    const more = after === 'and a half' ? 0.5 : 0;
    const [low, high] = [range[0] + more, after.startsWith('or two') ? 2 : range[1] + more];
    const amount = { low: low * worth, high: high * worth, unit, at };
    const last = amounts.at(-1);
    const isNear = last !== undefined && at - last.at <= 5;
    // Of "13 feet 8 inches" the feet are enough, and "twice a day" and "60 miles an hour" take no time.
    if (isNear && at - last.at === 2 && amount.high !== last.high) return;
    if (isNear && last.unit === unit && /^(to|or)$/.test(words[last.at + 1]) && amount.high > last.high)
      last.high = amount.high;
    else if (amount.low > 0 && Number.isFinite(amount.high)) amounts.push(amount);
  });
  return amounts;
}
