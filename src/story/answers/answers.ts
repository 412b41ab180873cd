// Answers each question from the theory's consequences or from the story's own words, whichever knows better.
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import type { Background } from '../knowledge/background.js';
import { Presumer } from '../presuming/untold.js';
import { PresumingJudge } from '../presuming/verdicts.js';
import type { Uninverted } from '../reading/inversion.js';
import type { Question } from '../reading/questions.js';
import type { Line } from '../reading/text.js';
import { findChoice, offersChoice } from '../record/choices.js';
import type { Finding } from '../record/finding.js';
import { asksDeed, findDeed, findManner } from '../record/manners.js';
import { Matcher } from '../record/matching.js';
import { asksTime, MeasureFinder } from '../record/measures.js';
import { type Query, queryOf } from '../record/query.js';
import { findReason } from '../record/reasons.js';
import type { StoryRecord } from '../record/record.js';
import { asksInstrument, ThingFinder } from '../record/things.js';
import { Judge, type Ruling } from '../record/verdicts.js';
import { SAME } from '../record/words.js';
import {
  type Consequence,
  type Consequences,
  found,
  judged,
  misunderstood,
  SILENT,
  type Verdict,
} from './consequences.js';
import { answerByPlacement } from './placing.js';
import { cite } from './trace.js';

/** A question as it was asked, as a statement, and in the theory's terms if it can be put so. */
export interface Asked {
  text: string;
  uninverted: Uninverted;
  question?: Question;
}

const SURE = 0.85;

const fromFinding = ({ answer, lines, presumption }: Finding): Verdict =>
  found(answer, [...lines.map((line) => cite({ line })), ...(presumption ? [`Presumed. ${presumption}`] : [])]);

function fromRuling({ holds, isCertain, lines, remark }: Ruling, negated: boolean): Verdict {
  const isTrue = holds === undefined ? undefined : holds !== negated;
  const verdict = judged(isTrue, [...lines.map((line) => cite({ line })), ...(remark ? [remark] : [])]);
  return isCertain && isTrue !== undefined ? { ...verdict, logical: `${isTrue}` } : verdict;
}

export class Answerer {
  constructor(
    private readonly record: StoryRecord,
    private readonly background: Background,
    private readonly consequences: Consequences,
    /** The theory has taken in every clause, so that what it does not know of was not told. */
    private readonly isWhole: boolean,
    private readonly conflict: number[],
  ) {}

  answer(id: number, { text, uninverted, question }: Asked): Verdict {
    if (question?.asks === 'consistency') return this.consistency(question.consistent);
    const derived = question && this.consequences.answer(id, question);
    const matcher = new Matcher(this.record);
    const query = queryOf(this.record, uninverted);
    if (uninverted.line.clauses.length === 0 && query.terms.length < 2) return misunderstood('it has no verb');
    if (offersChoice(query, text)) {
      const choice = findChoice(matcher, query);
      if (choice || !derived?.isGrounded) return choice ? fromFinding(choice) : found([], [SILENT]);
    }
    const placed = this.isWhole ? undefined : answerByPlacement(matcher, query, derived);
    if (placed) return placed;
    if (query.asks === 'whether') return this.whether(matcher, query, derived);
    const isKnown = derived?.isGrounded && derived.answer?.length !== 0;
    if (derived && this.isWhole && !asksInstrument(query) && (isKnown || (derived.isState && query.asks !== 'where')))
      return derived;
    const finding = this.find(matcher, query);
    // An event may be known by its effects: whoever is bought from sells.
    const isEntailed =
      isKnown &&
      !derived.isState &&
      !query.negated &&
      query.asks !== 'where' &&
      query.focus.length === 0 &&
      /^(to|from|)$/.test(query.sought?.preposition ?? '');
    // What the story only hints at gives way to what is known of such deeds.
    const isWeak = !finding || (finding.confidence < SURE && query.asks !== 'why');
    const best = (isWeak && !isEntailed && new Presumer(this.background, matcher, query).find()) || finding;
    if (best) return fromFinding(best);
    return derived && (isEntailed || (this.isWhole && derived.answer?.length === 0)) ? derived : found([], [SILENT]);
  }

  private get clashing(): Line[] {
    return this.conflict.map((number) => this.record.lines[number - 1]);
  }

  private consistency(claimed: boolean): Verdict {
    const isConsistent = this.conflict.length === 0;
    const remark = isConsistent ? 'All that was understood can hold together.' : 'These cannot all hold.';
    return fromRuling({ holds: isConsistent, isCertain: true, lines: this.clashing, remark }, !claimed);
  }

  private find(matcher: Matcher, query: Query): Finding | undefined {
    const { asks } = query;
    if (asks === 'why') return findReason(matcher, query);
    if (asks === 'how') return findManner(matcher, query);
    if (asksDeed(query)) return findDeed(matcher, query);
    if (asks === 'degree') return new MeasureFinder(matcher, query).find() ?? findManner(matcher, query);
    return (
      asks.startsWith('how') || asksTime(query) ? new MeasureFinder(matcher, query) : new ThingFinder(matcher, query)
    ).find();
  }

  private whether(matcher: Matcher, query: Query, derived?: Consequence): Verdict {
    const judge = new Judge(matcher, query);
    const ruling = judge.rule();
    if (ruling?.lines.some(({ number }) => this.conflict.includes(number)) && !derived?.isState)
      return fromRuling(
        {
          isCertain: false,
          lines: this.clashing,
          remark: 'The story contradicts itself on that.',
        },
        false,
      );
    // The theory passes over what it has no term for: "for free", "alone".
    const isFullyRead = query.terms.every(
      ({ token, isOpen, word, occurrences }) =>
        token === query.main.clause.predicate ||
        isOpen ||
        !word.pos ||
        (word.pos === 'n' && query.main.roles.get(token) !== 'modifier' && !word.lemma.endsWith('ing')) ||
        LIGHT_VERBS.has(word.lemma) ||
        occurrences.some(({ weight }) => weight >= SAME),
    );
    const isDecided = derived !== undefined && derived.answer?.[0] !== 'maybe';
    const isDerived =
      isDecided &&
      derived.isGrounded &&
      (this.isWhole ||
        (isFullyRead &&
          !(query.anchor && ruling?.holds !== undefined && ruling.holds !== (derived.commonsense !== query.negated))));
    const presuming = new PresumingJudge(this.background, matcher, query);
    const effect = isDerived && (this.isWhole || derived.logical !== 'maybe') ? undefined : presuming.byEffect();
    // A later deed may have undone what was told, but "was it dirty?" asks whether it ever was.
    const isNow = query.main.clause.tense === 'present' || query.line.times.some(({ edge }) => edge === 'end');
    const isUndone = isNow && effect?.told && ruling?.told && effect.told.moment > ruling.told.moment;
    if (effect && isUndone) return fromRuling(effect, query.negated);
    if (isDerived) return derived;
    if (ruling?.holds !== undefined) return fromRuling(ruling, query.negated);
    const custom = ruling ? undefined : ((isNow || effect?.holds ? effect : undefined) ?? presuming.byCustom());
    if (custom) return fromRuling(custom, query.negated);
    if (isDecided && this.isWhole && derived.isClosed)
      return {
        ...derived,
        because: [...derived.because, 'The whole story was understood, and it would have said so.'],
      };
    const open = ruling ?? judge.paraphrase();
    if (open) return fromRuling(open, query.negated);
    if (derived && !isDecided && derived.isGrounded) return derived;
    return { ...judged(undefined, [SILENT]), commonsense: query.negated && derived?.commonsense === true };
  }
}
