// Phrases of time. They are read here and taken out of the sentence, since the parser often joins them to a place.
import type { Token } from '../../language/sentence.js';

export interface TimePhrase {
  /** "this morning", "at the end". */
  text: string;
  /** Days from the day of telling, for "yesterday", "this evening" and "two years ago". */
  day?: number;
  /** The hours that it covers, past 24 for the night. A clock time without "pm" has two readings. */
  hours: [from: number, to: number][];
  /** The days of the week that it covers, if it names any. */
  weekdays: string[];
  /** "All night". */
  throughout: boolean;
  edge?: 'start' | 'end';
}

const PERIODS: Record<string, [number, number]> = {
  dawn: [6, 6],
  morning: [6, 11.9],
  noon: [12, 12],
  midday: [12, 12],
  day: [6, 18],
  afternoon: [12.1, 17.9],
  evening: [18, 22],
  night: [21, 29.9],
  tonight: [21, 29.9],
  midnight: [24, 24],
};
const DAYS: Record<string, number> = { yesterday: -1, last: -1, today: 0, tonight: 0, this: 0, tomorrow: 1 };
const LENGTHS = new Map(
  Object.entries({ day: 1, week: 7, month: 30, spring: 180, summer: 180, autumn: 180, winter: 180, year: 365 }),
);
export const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

const TEENS = 'thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const WORTH = new Map([
  ...[...NUMBERS, ...TEENS].map((word, at) => [word, at] as const),
  ...TENS.map((word, at) => [word, 10 * (at + 2)] as const),
]);
const MULTIPLES = new Map(Object.entries({ dozen: 12, hundred: 100, thousand: 1000, million: 1e6 }));
export const NUMBER = `(?:\\d[\\d,.]*\\d|\\d|${[...TENS, ...TEENS, ...NUMBERS, ...MULTIPLES.keys()].join('|')})`;

/** Of "12", "twenty-five" or "two hundred". */
export function numberOf(text: string): number | undefined {
  let total: number | undefined;
  for (const word of text.toLowerCase().split(/[ -]+/)) {
    const worth = /^\d[\d,]*(\.\d+)?$/.test(word) ? Number(word.replaceAll(',', '')) : WORTH.get(word);
    if (MULTIPLES.has(word)) total = (total ?? 1) * (MULTIPLES.get(word) as number);
    else if (worth !== undefined) total = (total ?? 0) + worth;
    else if (!/^(a|and)$/.test(word)) return undefined;
  }
  return total;
}

export const WEEK = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const WEEKDAYS: Record<string, string[]> = {
  ...Object.fromEntries(WEEK.map((day) => [day, [day]])),
  weekend: WEEK.slice(-2),
  week: WEEK,
};

const PERIOD = '(?:morning|afternoon|evening|night|day)';
const UNIT = '(?:moment|second|minute|hour|day|week|month|year|while)s?';
const CLOCK = `(\\d{1,2}|${NUMBERS.join('|')})(?: ?[:.] ?(\\d\\d))?`;
/** What may not follow: "at the end of the road" and "at two shops" are places. */
const ALONE = '(?= (?![a-z]+s )|$)';
const PHRASE = new RegExp(
  `(?<=^| )(?:${[
    `(?:yesterday|today|tomorrow)(?: ${PERIOD})?|tonight`,
    `(?:(?:early |later |on )?(?:the )?(?:this|that|last|next|following|one)|all(?: the)?|(?:for )?the whole|(?:in|during|throughout) the) ${PERIOD}(?: long)?`,
    `(?:on|all(?: day(?: on)?)?) (?:${WEEK.join('|')})(?: ${PERIOD})?`,
    `(?:all(?: the)?|(?:for )?the whole|(?:at|on|over|during|throughout) the) week(?:end)?(?: long)?`,
    `at (?:some|one) (?:point|time)|once upon a time`,
    `at (?:dawn|noon|midday|night|midnight)`,
    `at ${CLOCK}(?: o'clock| ?[ap]\\.?m\\.?|${ALONE})`,
    `(?:at|in|by) the (?:very )?(?:end|start|beginning)(?: of the story)?(?! of)|at first|now|initially`,
    `(?:after|following) (?:that|this)(?= (?:,|he|she|they|it|we|i|the|a) )|afterwards?`,
    `(?:an? few|a couple of|an?|some|many|several|${NUMBER}) ${UNIT} (?:later|ago)`,
    `(?<!the )last (?:week|month|year|spring|summer|autumn|winter)(?! 's)`,
  ].join('|')})(?= |$)`,
  'g',
);

function hoursOf(words: string[]): TimePhrase['hours'] {
  const text = words.join(' ');
  const [, hour, minutes = '0'] = new RegExp(`^at ${CLOCK}(?! point| time)`).exec(text) ?? [];
  if (!hour) return words.flatMap((word) => (Object.hasOwn(PERIODS, word) ? [PERIODS[word]] : []));
  const time = ((NUMBERS.includes(hour) ? NUMBERS.indexOf(hour) : Number(hour)) % 12) + Number(minutes) / 60;
  const halves = /a\.?m\.?$/.test(text) ? [0] : /p\.?m\.?$/.test(text) || Number(hour) > 12 ? [12] : [0, 12];
  return halves.map((half) => [time + half, time + half]);
}

/** "Last year", "two weeks ago". */
function daysBack(words: string[]): number | undefined {
  const unit = words.map((word) => LENGTHS.get(word.replace(/s$/, ''))).find(Boolean);
  const looksBack = words[0] === 'last' || words.at(-1) === 'ago';
  return unit && looksBack ? -unit * (numberOf(words[0]) ?? (words.length > 3 ? 3 : 1)) : undefined;
}

function toPhrase(text: string): TimePhrase {
  const words = text.split(' ');
  const deictic = words.find((word) => Object.hasOwn(DAYS, word));
  const hours = hoursOf(words);
  return {
    text,
    day: daysBack(words) ?? (deictic && !/^(after|following) |\bthe last /.test(text) ? DAYS[deictic] : undefined),
    hours,
    // "A week later" dates nothing.
    weekdays: / (later|ago)$|^last /.test(text)
      ? []
      : words.flatMap((word) => (Object.hasOwn(WEEKDAYS, word) ? WEEKDAYS[word] : [])),
    throughout: /\b(all|whole|throughout)\b/.test(text),
    edge: /\b(end|now)\b/.test(text) ? 'end' : /start|beginning|first|initially/.test(text) ? 'start' : undefined,
  };
}

/** A sentence's tokens without its phrases of time, and those phrases, each with its offset in the text. */
export function takeTimes(tokens: readonly Token[]): { rest: Token[]; times: (TimePhrase & { offset: number })[] } {
  const words = tokens.map(({ form }) => form.toLowerCase().replace(/\s/g, '_'));
  const line = words.join(' ');
  const taken = new Set<number>();
  const times = [...line.matchAll(PHRASE)].flatMap(({ 0: text, index }) => {
    const first = line.slice(0, index).split(' ').length - 1;
    const end = first + text.split(' ').length;
    // "The next day was cold" is about the day.
    if (tokens.slice(first, end).some(({ deprel }) => deprel === 'nsubj') && tokens[end]?.upos === 'AUX') return [];
    for (let at = first; at < end; at++) taken.add(at);
    if (first === 0 && words[end] === ',') taken.add(end);
    return [{ ...toPhrase(text), offset: tokens[first].start }];
  });
  const rest = tokens.filter((_, at) => !taken.has(at));
  return rest.length > 1 ? { rest, times } : { rest: [...tokens], times: [] };
}

/** Whether a time falls within a period. Three in the morning is in the night before. */
export function fallsWithin(time: TimePhrase, period: TimePhrase): boolean {
  if (time.day !== undefined && period.day !== undefined && time.day !== period.day) return false;
  if (/\b(next|following)\b/.test(time.text) !== /\b(next|following)\b/.test(period.text)) return false;
  if (period.weekdays.length > 0) {
    const isOnDay = time.weekdays.length > 0 && time.weekdays.every((day) => period.weekdays.includes(day));
    if (!isOnDay || period.hours.length === 0 || /\ball day\b/.test(period.text)) return isOnDay;
  }
  if (period.hours.length === 0) return period.day === undefined ? time.text === period.text : time.day === period.day;
  return time.hours.some(([from, to]) =>
    period.hours.some(([start, end]) => [0, 24].some((day) => from + day >= start && to + day <= end)),
  );
}
