// Writes questions as rules that derive yes/1 and value/3.
import { doerOf, entails, isPlain, tellsOf } from '../knowledge/matching.js';
import { type Act, type Entity, fluentOf, isActor, isTown, type Literal, relate } from '../knowledge/world.js';
import { type Claim, claimsOf, type Pattern, type Question, type When } from '../reading/questions.js';
import { isStative, type Telling } from '../reading/schedule.js';
import { NotUnderstood } from '../reading/text.js';
import { fallsWithin, type TimePhrase } from '../reading/times.js';
import { timeOfStep } from './offers.js';
import { eventId, type Translation } from './program.js';

/** A literal as the change that shows it: what has been put down is no longer held. */
export function visible(cause: Literal): Literal {
  if (cause.relation === 'beside') return relate('in', cause.thing, cause.other, false);
  return cause.relation === 'at' ? { ...cause, relation: 'in' } : cause;
}

export const holds = (literal: Literal, time: string): string =>
  `${literal.positive ? '' : 'not '}holds(${fluentOf(literal)},${time})`;
export const opposite = (literal: Literal): Literal => ({ ...literal, positive: !literal.positive });

/** The changes by which an untold act is known. What has left the oven was taken out, whoever has it now. */
function effectsShowing({ causes, source, object, goal }: Act): Literal[] {
  const isTakenOut = source && !isActor(source) && !goal && object && causes.some(({ thing }) => thing === object);
  return isTakenOut
    ? [relate('in', object, source, false)]
    : causes.filter(({ relation }) => relation !== 'away').map(visible);
}

const isBoarding = ({ thing, other, positive }: Literal): boolean =>
  positive && thing.sort === 'person' && other?.sort === 'vehicle';

export class QueryWriter {
  readonly rules: string[] = [];
  /** What the statements speak of. */
  readonly asked: Literal[] = [];
  /** The things that any question names, or may be answered with. */
  readonly topics: Entity[] = [];
  /** Whether any question needs a logical truth. */
  hasStatements = false;
  private patterns = 0;

  constructor(private readonly story: Translation) {}

  /** The candidates of "who" and "what" are questions of their own, `(id,0)` and on. */
  add(id: number, question: Question): void {
    for (const { subject, object } of claimsOf(question).flatMap(({ pattern }) => pattern[0].acts))
      this.topics.push(...[subject, object].filter((entity) => entity !== undefined));
    if (question.asks === 'whether') {
      this.hasStatements = true;
      this.question(`${id}`, question.claims);
      for (const { pattern, when } of question.claims)
        for (const { needs, causes } of [...pattern, ...('anchor' in when ? when.anchor : [])].flatMap(
          ({ acts }) => acts,
        ))
          this.asked.push(
            ...[...needs, ...causes].filter(({ thing, other }) => !thing.indefinite && !other?.indefinite),
          );
    } else if (question.asks === 'where') {
      const { claim, thing } = question;
      const stative = isStative({ meanings: claim.pattern });
      const isNow = stative && claim.when.kind === 'ever' && claim.pattern[0].acts[0].needs.length === 0;
      const kind = claim.when.kind === 'before' && stative ? 'when' : claim.when.kind;
      this.claim(`${id}`, { ...claim, when: (isNow ? { kind: 'end' } : { ...claim.when, kind }) as When });
      this.rules.push(`value(${id},P,T) :- hit(${id},T), holds(in(${thing.id},P),${stative ? 'T' : 'T+1'})`);
    } else if (question.asks !== 'consistency') {
      for (const [at, { claim }] of question.candidates.entries()) this.question(`(${id},${at})`, [claim]);
    }
  }

  /** The told clauses that are cases of an act, with the events of their matching readings. */
  told(asked: Act, fits = tellsOf): { telling: Telling; event: string }[] {
    return this.story.narrative.tellings.flatMap((telling, number) =>
      telling.meanings.flatMap(({ acts }, at) =>
        acts.some((act) => fits(this.story.lexicon, asked, act)) ? [{ telling, event: eventId(number, at) }] : [],
      ),
    );
  }

  /** The clause that says an act did not happen. */
  denial(asked: Act): Telling | undefined {
    const isThere = ({ other }: Literal): boolean => asked.places.some((place) => place.other === other);
    return this.story.narrative.denials.find(({ meanings }) =>
      meanings[0].acts.some((denied) => tellsOf(this.story.lexicon, denied, asked) && denied.places.every(isThere)),
    );
  }

  private question(id: string, claims: Claim[]): void {
    for (const [at, claim] of claims.entries()) this.claim(`claim(${id},${at})`, claim);
    const met = claims.map(({ negated }, at) => `${negated ? 'not ' : ''}hit(claim(${id},${at}),_)`);
    this.rules.push(`question(${id})`, `yes(${id}) :- ${met.join(', ')}`);
  }

  private claim(id: string, { pattern, when }: Claim): void {
    const stative = isStative({ meanings: pattern });
    const main = this.pattern(pattern, 'anchor' in when);
    const hit = (...conditions: string[]): number =>
      this.rules.push(`hit(${id},T) :- ${[`match(${main},T)`, ...conditions].join(', ')}`);
    if (when.kind === 'dated') for (const time of this.timesOf(when.time, stative)) hit(`T = ${time}`);
    else if (when.kind === 'arrival') {
      const there = relate('in', pattern[0].acts[0].subject as Entity, when.place, when.side === 'before');
      this.rules.push(
        `match(move(${id}),T) :- step(T), ${holds(opposite(there), 'T')}, ${holds(there, 'T+1')}`,
        `ordered(move(${id}))`,
      );
      const moment = when.side === 'before' ? 'T' : 'T-1';
      hit(`match(move(${id}),${moment})`, `not ahead(move(${id}),${moment}+1)`);
    } else if ('anchor' in when) {
      const anchor = this.pattern(when.anchor, true);
      // An event at T is over at T+1, and finds the state that holds at T.
      const abuts = stative && !isStative({ meanings: when.anchor });
      this.rules.push(`ordered(${anchor})`);
      if (when.kind === 'when') hit(`match(${anchor},T)`);
      else if (when.kind === 'before') hit(`ahead(${anchor},${abuts ? 'T' : 'T+1'})`);
      else hit(`${abuts ? 'match' : 'seen'}(${anchor},T-1)`);
    } else if (when.kind === 'ever') {
      hit();
      for (const { acts } of pattern) this.passing(id, acts);
    } else hit(when.kind === 'end' ? 'T = horizon' : 'T = 1');
  }

  /** To have been in a town, it is enough to have passed through it on a train. */
  private passing(id: string, [{ stative, needs }, ...more]: Act[]): void {
    const [{ thing, other } = { thing: undefined, other: undefined }] = needs;
    if (stative && more.length === 0 && needs.length === 1 && other && isTown(other) && needs[0].positive)
      this.rules.push(`hit(${id},T) :- passes(${thing?.id},${other.id},T)`);
  }

  private timesOf(period: TimePhrase, stative: boolean): number[] {
    const times = this.story.narrative.tellings
      .filter(({ time, lasts }) => time && (fallsWithin(time, period) || (lasts && fallsWithin(period, time))))
      .map(({ step }) => timeOfStep(step) + Number(stative));
    if (times.length === 0) throw new NotUnderstood(`the story dates nothing "${period.text}"`);
    return times;
  }

  private pattern(meanings: Pattern, isOrdered: boolean): string {
    const id = `${this.patterns++}`;
    for (const { acts } of meanings) {
      const parts = acts.map((act) => (act.stative ? this.state(act) : this.event(act, isOrdered)));
      // "Ann and Bob left" does not say that they left together.
      this.rules.push(
        `match(${id},T) :- ${parts.map((part, at) => `match(${part},${at === 0 || acts[at].stative ? 'T' : '_'})`).join(', ')}`,
      );
    }
    return id;
  }

  /** The conditions for some literals to hold, each at its time. "Someone" and "something" become variables. */
  private body(...groups: [literals: Literal[], time: string][]): string[] {
    const guards = new Set<string>();
    const vary = (entity: Entity): Entity => {
      if (!entity.indefinite) return entity;
      const id = `X${entity.id}`;
      guards.add(entity.sort === 'person' ? `person(${id})` : `entity(${id},_,_), not person(${id})`);
      return { ...entity, id };
    };
    const conditions = groups.flatMap(([literals, time]) =>
      literals.map((literal) => {
        const varied = { ...literal, thing: vary(literal.thing), other: literal.other && vary(literal.other) };
        return holds(varied, time);
      }),
    );
    return [...guards, ...conditions];
  }

  private state({ needs }: Act): string {
    const id = `${this.patterns++}`;
    const pairs = needs
      .filter(({ relation }) => relation === 'near')
      .map(({ thing, other }) => `${thing.id},${other?.id}`);
    const rest = needs.filter(({ relation }) => relation !== 'near').map(visible);
    const conditions = ['time(T)', ...this.body([rest, 'T']), ...pairs.map((pair) => `together(${pair},T)`)];
    this.rules.push(...pairs.map((pair) => `asked_near(${pair})`), `match(${id},T) :- ${conditions.join(', ')}`);
    return id;
  }

  private event(act: Act, isOrdered: boolean): string {
    const id = `${this.patterns++}`;
    const places = act.places.filter(({ relation }) => relation !== 'near');
    const match = (...conditions: string[]): void => {
      for (const time of places.length === 0 ? ['T'] : ['T', 'T+1'])
        this.rules.push(`match(${id},T) :- ${[...conditions, ...this.body([places, time])].join(', ')}`);
    };
    const told = this.told(act);
    for (const { event } of told) match(`happens(${event},T)`);
    for (const { event } of this.told(act, entails)) match('commonsense', `happens(${event},T)`);
    // "She boarded before she paid" is about the boarding that was told, and not about some other.
    if (told.length > 0 && places.length === 0 ? isOrdered : this.denial(act)) return id;
    this.rules.push(`{ match(${id},T) } :- logical, gap(T)`);
    const effects = effectsShowing(act);
    if (!isPlain(act) || effects.length === 0) return id;
    // Who is aboard when the story begins has boarded.
    if (places.length === 0 && effects.every(isBoarding)) match('commonsense', 'T = 0', ...this.body([effects, 'T']));
    const doer = doerOf(act);
    const before = act.needs.filter(
      (need) => need.relation !== 'near' && need.relation !== 'is' && !places.includes(need),
    );
    // Logic cannot tell where in a gap a change came about, since a gap may hold a whole journey.
    match(
      'step(T)',
      ...(places.length > 0 ? ['commonsense'] : []),
      ...this.body([[...before, opposite(effects[0])], 'T'], [effects, 'T+1']),
      ...(doer ? [`doer(${doer.id},T)`] : []),
    );
    return id;
  }
}
