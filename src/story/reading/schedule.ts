// Gives each of a story's clauses its step in time.
import type { Clause } from '../../language/clause.js';
import type { Tie } from '../../language/timing.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Meaning } from './meaning.js';
import { rideAlong } from './passengers.js';
import type { Line } from './text.js';
import { fallsWithin, NUMBER, type TimePhrase } from './times.js';

/** A clause that the story asserts. */
export interface Telling {
  line: Line;
  clause: Clause;
  meanings: Meaning[];
  time?: TimePhrase;
  /** Its place in the order of events. */
  order: number;
  tie?: Tie;
  /** The story says what it precedes, but not what it follows. */
  floats: boolean;
  /** Its step. The states that are told of an event's moment share the event's. */
  step: number;
  /** For a state that lasts "all night", the first and last steps that it covers. */
  lasts?: [number, number];
}

export const isStative = ({ meanings }: Pick<Telling, 'meanings'>): boolean =>
  meanings[0].acts.every(({ stative }) => stative);

/** In days. */
const FAR_BACK = 6;
const LONG_AGO = -100_000;
const YOUTH = new RegExp(
  `\\b(?:when \\w+ (?:was|were) (?:${NUMBER}\\b(?! (?!years?))|young|little|small|an? (?:\\w+ )?(?:child|boy|girl|kid|baby|teenager))|as a (?:child|boy|girl|teenager)|long ago|years (?:earlier|before))`,
  'i',
);

const recallsYouth = ({ text }: Line): boolean => YOUTH.test(text);

/** "Yesterday" and "this evening" outrank the order of telling. What is not dated follows what was told before it. */
function sortByDate(tellings: Telling[]): Telling[] {
  const dates = new Map<Telling, number>();
  // An undated start is the present, from which "yesterday" looks back.
  let date = 0;
  for (const telling of tellings.sort((a, b) => a.order - b.order)) {
    const { line, time } = telling;
    const day = recallsYouth(line) ? LONG_AGO : time?.day;
    const own = day === undefined ? date : day * 24 + (time?.hours[0]?.[0] ?? 0);
    // A look far back, once the story is under way, holds for its own sentence only.
    if (own > -24 * FAR_BACK || line === tellings[0].line) date = own;
    dates.set(telling, own);
  }
  return tellings.sort((a, b) => (dates.get(a) as number) - (dates.get(b) as number));
}

/** Whether a telling is of the same moment as the step before it: "When she woke up, the lamp was on". */
function sharesMoment(telling: Telling, step: Telling[]): boolean {
  const all = [telling, ...step];
  const events = all.filter((each) => !isStative(each));
  const { time } = telling;
  const isSameHour =
    time?.hours.some(([from, to]) => from === to) && step.some((each) => each.time?.text === time.text);
  const isSameSentence =
    step[0].line === telling.line &&
    !time &&
    !all.some(({ clause, tie }) => tie === 'before' || tie === 'after' || clause.tense === 'pastPerfect');
  if (events.length > 1 || telling.tie === 'then' || !(isSameHour || isSameSentence)) return false;
  const changed = new Set(
    events.flatMap(({ meanings }) => meanings[0].acts.flatMap(({ causes }) => causes.map(({ thing }) => thing))),
  );
  return all
    .filter(isStative)
    .every(({ meanings }) => meanings[0].acts.every(({ needs }) => needs.every(({ thing }) => !changed.has(thing))));
}

/** A lasting state covers its neighbours, up to the furthest that is dated within its period. */
function spanOf(tellings: Telling[], at: number): [number, number] {
  const period = tellings[at].time as TimePhrase;
  const reach = (direction: number): number => {
    let { step } = tellings[at];
    for (let next = at + direction; tellings[next]; next += direction) {
      const { time } = tellings[next];
      if (time && (!fallsWithin(time, period) || (direction < 0 && !isStative(tellings[next])))) break;
      if (time) step = tellings[next].step;
    }
    return step;
  };
  return [reach(-1), reach(1)];
}

/** Sorts the tellings by time and numbers their steps. */
export function schedule(lexicon: Lexicon, told: Telling[]): { tellings: Telling[]; steps: number } {
  const tellings = sortByDate(told);
  const steps: Telling[][] = [];
  for (const telling of tellings) {
    const last = steps.at(-1);
    if (last && sharesMoment(telling, last)) last.push(telling);
    else steps.push([telling]);
    telling.step = steps.length - 1;
  }
  tellings.forEach((telling, at) => {
    if (telling.time?.throughout && isStative(telling)) telling.lasts = spanOf(tellings, at);
  });
  rideAlong(
    lexicon,
    tellings.map(({ meanings }) => meanings),
  );
  return { tellings, steps: steps.length };
}
