// Reads a story's clauses and puts them in the order in which they happen.
import { wordSet } from '../../core/collections.js';
import type { Clause } from '../../language/clause.js';
import { type Timing, timeClauses } from '../../language/timing.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { tellsOf } from '../knowledge/matching.js';
import { type Entity, isActor, isFixed } from '../knowledge/world.js';
import type { Budget } from '../reasoner/solver.js';
import type { Misunderstanding } from '../results.js';
import { frameOf, isPartOfParent } from './frames.js';
import { type Meaning, meaningsOf } from './meaning.js';
import type { Mentions } from './mentions.js';
import { isStative, schedule, type Telling } from './schedule.js';
import { BeyondTheory, type Line, NotUnderstood } from './text.js';
import type { TimePhrase } from './times.js';

/** How a story puts a clause forward. What is `supposed` is planned, wished, ordered, asked or a condition. */
export type Standing = 'told' | 'denied' | 'reported' | 'supposed';

export interface Aside extends Pick<Telling, 'line' | 'clause' | 'time' | 'order'> {
  standing: Standing;
}

export interface Narrative {
  /** In order of time. */
  tellings: Telling[];
  steps: number;
  /** The clauses that are no part of the course of events, or whose effects the theory cannot hold. */
  asides: Aside[];
  /** The events that are said not to have happened. */
  denials: Telling[];
  notUnderstood: Misunderstanding[];
}

const QUANTIFIERS = wordSet('every each everyone everybody everything most');
const HEDGES = wordSet('almost nearly perhaps maybe probably');
/** Far less than lies between two words of a sentence. */
const JUST = 1e-6;

export function standingOf({ tree, tokens, quoted }: Line, clause: Clause): Standing {
  const { context, modal, imperative, negated, predicate, tense } = clause;
  // "Could not open it" did not open it, and "could see the sea" saw it.
  const isAble = modal === 'could' && (negated || /^(see|hear|feel|smell|tell)$/.test(clause.verb));
  const isOpen = (modal !== '' && !isAble) || tense === 'future' || imperative || tree.hasWord(predicate, HEDGES);
  // "Was going to" is a plan.
  const isPlan = tokens[predicate].form === 'going' && tree.child(predicate, 'xcomp') >= 0;
  if (isOpen || isPlan || (context && context !== 'reported')) return 'supposed';
  if (context || quoted[predicate]) return 'reported';
  return negated ? 'denied' : 'told';
}

export function checkAsserted(line: Line, clause: Clause, lexicon: Lexicon): void {
  const { tokens, tree } = line;
  if (/^(supposed|reported)$/.test(standingOf(line, clause))) throw new BeyondTheory('it may not have happened');
  if (!lexicon.has(clause.verb, 'v')) throw new NotUnderstood(`the verb "${tokens[clause.predicate].form}" is unknown`);
  if (!clause.arguments.some(({ role }) => role === 'subject' || role === 'object'))
    throw new BeyondTheory('it has no subject');
  const subject = clause.arguments.find(({ role }) => role === 'subject')?.head ?? -1;
  const isQuantified = clause.arguments.some(
    ({ head }) => QUANTIFIERS.has(tokens[head].lemma) || tree.hasWord(head, QUANTIFIERS),
  );
  if (isQuantified || (clause.generic && tokens[subject]?.xpos === 'NNS'))
    throw new BeyondTheory('it speaks of all of a kind');
}

/** The phrase of time that stands nearest to a clause, among the sentence's clauses. */
export function timeOf(line: Line, clause: Clause): TimePhrase | undefined {
  const { tokens, tree } = line;
  const clauses = line.clauses.filter(
    (each) => !isPartOfParent(line, each) && !/^(xcomp|acl)/.test(tokens[each.predicate].deprel),
  );
  // A clause begins with its conjunction, or else with its first dependent.
  const startOf = ({ predicate }: Clause): number =>
    tokens[
      Math.min(predicate, ...tree.dependents[predicate].filter((word) => !/^(advcl|punct)$/.test(tokens[word].deprel)))
    ].start;
  const dated = line.times.filter(
    ({ hours, weekdays, day, edge }) => hours.length + weekdays.length > 0 || day !== undefined || edge,
  );
  return dated.find(({ offset }) => (clauses.findLast((each) => startOf(each) <= offset) ?? clauses[0]) === clause);
}

/** A denied state is told as its opposite. Where it takes place is all that "is not in the kitchen" denies. */
function negate({ acts, probability }: Meaning): Meaning {
  const denied = acts.map((act) => {
    const [first] = act.needs.filter(({ relation }) => relation !== 'near');
    if (!first) throw new BeyondTheory('the theory cannot deny that things are together');
    return { ...act, needs: [{ ...first, positive: !first.positive }], places: [], causes: [] };
  });
  return { acts: denied, probability };
}

/** A teller who says "in the school or the park" does not know which, so the last known place is no guide. */
function asRelease({ acts, probability }: Meaning): Meaning {
  const moved = acts.map((act) => {
    const [place, ...rest] = act.places;
    return place?.relation === 'in' && !isFixed(place.thing)
      ? { ...act, needs: rest, causes: [{ ...place, relation: 'at' as const }] }
      : act;
  });
  return { acts: moved, probability };
}

class NarrativeReader {
  readonly narrative: Narrative = { tellings: [], steps: 0, asides: [], denials: [], notUnderstood: [] };
  /** Where the last sentence that moved the story on began. */
  private front = 0;
  /** The earliest moment of the last sentence, flashback or not. */
  private lastStart = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly mentions: Mentions,
  ) {}

  read(line: Line): void {
    const { tellings, asides, denials, notUnderstood } = this.narrative;
    this.mentions.cast.now = line.number;
    const timings = timeClauses(line.tree, line.clauses, line.number);
    const reasons = new Set(line.clauses.length === 0 ? ['it has no verb'] : []);
    const told: Telling[] = [];
    for (const clause of line.clauses) {
      if (isPartOfParent(line, clause)) continue;
      const { time: order, tie } = timings.get(clause.predicate) as Timing;
      const placed = { line, clause, time: timeOf(line, clause), order };
      const aside = { ...placed, standing: standingOf(line, clause) };
      try {
        const telling = {
          ...placed,
          meanings: this.meaningsOf(line, clause),
          tie,
          floats: order < line.number,
          step: -1,
        };
        if (telling.meanings.length === 0) asides.push(aside);
        else if (!clause.negated || isStative(telling)) told.push(telling);
        else {
          denials.push(telling);
          asides.push(aside);
        }
      } catch (error) {
        if (!(error instanceof NotUnderstood)) throw error;
        if (error instanceof BeyondTheory) asides.push(aside);
        else reasons.add(error.message);
      }
    }
    this.mentions.readAll(line);
    this.flashBack(told.filter(({ floats }) => floats));
    const fresh = this.anchor(told);
    if (fresh.some(({ floats }) => !floats)) this.front = line.number;
    if (fresh.length > 0) this.lastStart = Math.min(...fresh.map(({ order }) => order));
    tellings.push(...fresh);
    if (reasons.size > 0)
      notUnderstood.push({ sentence: line.number, text: line.text, reason: [...reasons].join('; ') });
  }

  /** "Before that" steps back from the last sentence, and the past perfect from the last that was no flashback. */
  private flashBack(told: Telling[]): void {
    const stepsBack = told.some(({ tie }) => tie === 'earlier');
    for (const [at, telling] of told.sort((a, b) => a.order - b.order).entries())
      telling.order = stepsBack ? this.lastStart - JUST * (told.length - at) : this.front + telling.order * JUST;
  }

  private meaningsOf(line: Line, clause: Clause): Meaning[] {
    const { mentions, lexicon } = this;
    checkAsserted(line, clause, lexicon);
    const frame = frameOf(lexicon, mentions, line, clause);
    const subjects = frame.subject.flatMap(([best]) => best.entities);
    if (subjects.length > 0) mentions.subjects = subjects;
    if (subjects.length > 1) mentions.group = subjects;
    if (frame.noun && !clause.negated && line.tokens[clause.predicate].upos === 'NOUN')
      for (const subject of subjects) subject.words.add(frame.noun);
    if (frame.verb === 'be' && !frame.attribute && frame.phrases.length === 0) {
      if (frame.noun || line.tree.child(clause.predicate, 'expl') >= 0) return [];
      throw new BeyondTheory('it names no state or place');
    }
    const meanings = meaningsOf(lexicon, frame);
    const [{ goal, places, object, causes, needs }] = meanings[0].acts;
    if (object?.sort === 'thing') mentions.object = object;
    else if (object && !isFixed(object) && object.sort !== 'abstract') mentions.object = undefined;
    mentions.vehicle = [object, goal, places[0]?.other].find((each) => each?.sort === 'vehicle') ?? mentions.vehicle;
    const named = [goal, places[0]?.other, object && isFixed(object) ? object : undefined];
    mentions.place = named.find((place) => place && !isActor(place)) ?? mentions.place;
    mentions.left = causes.find(({ relation, positive }) => relation === 'in' && !positive)?.other ?? mentions.left;
    const isSome = (other: Entity): boolean =>
      other !== object && other.name === object?.name && (other.count ?? 1) > 1;
    if (
      object &&
      causes.length > 0 &&
      needs.some(({ thing, positive }) => thing === object && positive) &&
      [...mentions.cast.entities].some(isSome)
    )
      throw new BeyondTheory('the theory cannot split a group of things');
    if (!isStative({ meanings })) return meanings;
    if (clause.negated)
      return frame.choice
        ? [negate({ ...meanings[0], acts: meanings.flatMap(({ acts }) => acts) })]
        : meanings.map(negate);
    return frame.choice ? meanings.map(asRelease) : meanings;
  }

  /** "Before she bought the ticket, she drank a coffee" tells of no second purchase, and puts the coffee ahead of the first. */
  private anchor(told: Telling[]): Telling[] {
    const clause = told.find(({ tie }) => tie !== undefined && tie !== 'then' && tie !== 'earlier');
    if (!clause || isStative(clause) || told.length === 1) return told;
    const retells = (earlier: Telling): boolean =>
      clause.meanings.some(({ acts: [act] }) =>
        earlier.meanings[0].acts.some((other) => tellsOf(this.lexicon, act, other)),
      );
    const anchor = this.narrative.tellings.findLast(retells);
    if (!anchor) return told;
    const rest = told.filter((telling) => telling !== clause);
    const isLatest = this.narrative.tellings.every(({ order }) => order <= anchor.order);
    for (const [at, telling] of rest.entries()) {
      const before = clause.tie === 'before' || telling.clause.tense === 'pastPerfect';
      // "After he ate the soup, he left" says no more than the order of telling does.
      if (before) Object.assign(telling, { order: anchor.order - JUST * (rest.length - at), floats: true });
      else if (clause.tie === 'when' && !isLatest) telling.order = anchor.order + JUST * (at + 1);
    }
    return rest;
  }
}

/** The place of each clause in time: a telling's step, and for an aside a little past the step that it follows. */
export function momentsOf({ tellings, asides }: Narrative): Map<Clause, number> {
  const moments = new Map<Clause, number>();
  let moment = -1;
  for (const each of [...tellings, ...asides].sort((a, b) => a.order - b.order)) {
    moment = 'step' in each ? each.step : moment + JUST;
    moments.set(each.clause, moment);
  }
  return moments;
}

/** Whether the theory has taken in every clause with its effects, so that it would know of any change. */
export const isWhole = ({ tellings, asides, denials, notUnderstood }: Narrative): boolean =>
  notUnderstood.length === 0 &&
  asides.length === denials.length &&
  tellings.every(({ meanings: [{ acts }] }) =>
    acts.every(({ stative, causes, needs }) => stative || causes.length + needs.length > 0),
  );

export async function readNarrative(
  lexicon: Lexicon,
  mentions: Mentions,
  lines: readonly Line[],
  { pause }: Budget,
): Promise<Narrative> {
  const reader = new NarrativeReader(lexicon, mentions);
  for (const line of lines) {
    reader.read(line);
    await pause();
  }
  return { ...reader.narrative, ...schedule(lexicon, reader.narrative.tellings) };
}
