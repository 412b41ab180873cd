// In free prose the theory misses some moves, so the last word on a thing's place may be the story's own.
import { timeOf } from '../reading/narrative.js';
import { WEEK } from '../reading/times.js';
import type { Matcher } from '../record/matching.js';
import type { Query } from '../record/query.js';
import type { Told } from '../record/record.js';
import { type Placement, placementsOf, placeNames, thingPlaced } from '../record/whereabouts.js';
import { SAME } from '../record/words.js';
import { type Consequence, found, judged, SILENT, type Verdict } from './consequences.js';
import { cite } from './trace.js';

/** The last moment that a question covers, or undefined if it is about no one time. */
function momentAsked(matcher: Matcher, { line, main, anchor }: Query): number | undefined {
  const time = timeOf(line, main.clause);
  if (anchor) {
    const moment = matcher.locate(anchor.terms)?.moment;
    return moment === undefined || anchor.side !== 'before' ? moment : moment - 1e-9;
  }
  if (!time) return main.clause.tense === 'present' ? Infinity : undefined;
  if (time.edge) return time.edge === 'end' ? Infinity : undefined;
  // What was so on Monday is still so on Wednesday, if the next day that is told of is Saturday.
  const dayOf = (told: Told): number => WEEK.indexOf(timeOf(told.line, told.clause)?.weekdays[0] ?? '');
  const day = WEEK.indexOf(time.weekdays[0]);
  const dated = matcher.record.told.filter((told) => dayOf(told) >= 0);
  if (day < 0 || !dated.some((told) => dayOf(told) <= day)) return undefined;
  return (dated.find((told) => dayOf(told) > day)?.moment ?? Infinity) - 1e-9;
}

function whether(matcher: Matcher, query: Query, placements: Placement[]): Verdict | undefined {
  const isHaving = query.main.clause.verb === 'have';
  const others = query.terms.filter(({ role }) => role === (isHaving ? 'subject' : 'oblique'));
  const fits = ({ told, place, holder }: Placement): boolean =>
    others.some((term) =>
      isHaving
        ? holder?.toLowerCase().includes(term.word.lemma.replace(/^(i|we)$/, 'narrator'))
        : place && matcher.likenessAt(term, told, place.head) >= SAME,
    );
  const last = placements.at(-1) as Placement;
  if (fits(last)) return judged(true, [cite(last.told), 'Nothing that is told changes that.']);
  // To put one's own thing away is still to have it.
  const hasLeft = isHaving ? last.holder !== undefined && others.length > 0 : placements.some(fits);
  return hasLeft ? judged(false, [cite(last.told)]) : undefined;
}

/** For "where is it", "who has it" and "is it in the box". Undefined for other questions, and if the story is no help. */
export function answerByPlacement(matcher: Matcher, query: Query, derived?: Consequence): Verdict | undefined {
  const thing = thingPlaced(query);
  const moment = thing && momentAsked(matcher, query);
  if (!thing || moment === undefined) return undefined;
  const placements = placementsOf(matcher, thing).filter(({ told }) => told.moment <= moment);
  const last = placements.at(-1);
  const isKnown = derived?.movedIn !== undefined && derived.answer?.length && derived.answer[0] !== 'maybe';
  const lead = (derived?.movedIn ?? 0) - (last?.told.line.number ?? 0);
  if (isKnown && (lead > 0 || (lead === 0 && query.asks === 'whether'))) return derived;
  if (!last) return query.asks === 'where' && moment === Infinity ? found([], [SILENT]) : undefined;
  if (query.asks === 'whether') return whether(matcher, query, placements);
  const { told, place, holder } = last;
  if (holder) return found([query.asks === 'who' ? holder : `with ${holder}`], [cite(told)]);
  if (place && query.asks === 'where') return found(placeNames(matcher.record, told, place), [cite(told)]);
  const keeper = place && placements.findLast((each) => each.holder);
  return keeper ? found([keeper.holder as string], [cite(keeper.told), cite(told)]) : found([], [cite(told), SILENT]);
}
