// Reads the answers to questions off the solver's consequences.
import { type Entity, isActor, rankOf } from '../knowledge/world.js';
import type { Inference } from '../logic/inference.js';
import { timeOfStep } from '../logic/offers.js';
import { horizonOf, type Translation } from '../logic/program.js';
import type { QueryWriter } from '../logic/queries.js';
import { type Claim, claimsOf, type Question } from '../reading/questions.js';
import { isStative, type Telling } from '../reading/schedule.js';
import { nameOf } from '../record/phrases.js';
import type { StoryAnswer } from '../results.js';
import { cite, type Trace } from './trace.js';
import { listed } from './wording.js';

export type Verdict = Omit<StoryAnswer, 'question'>;

export interface Consequence extends Verdict {
  /** It rests on something that is told, and not on the story's silence. */
  isGrounded: boolean;
  /** It is about how things stand, and not about what happened. */
  isState: boolean;
  /** Had it been so, it would have changed something that the story follows. */
  isClosed?: boolean;
  /** For a question on where a thing is at the end, the sentence that last moved it. */
  movedIn?: number;
}

type Asking<Asks> = Question & { asks: Asks };

export const SILENT = 'The story does not say.';

export const misunderstood = (reason: string): Verdict => ({
  logical: null,
  commonsense: null,
  answer: null,
  because: [`Not understood: ${reason}.`],
});

export const found = (answer: string[], because: string[]): Verdict => ({
  logical: null,
  commonsense: null,
  answer,
  because: [...new Set(because)],
});

/** What is likely, unlikely or open, but not certain. */
export const judged = (holds: boolean | undefined, because: string[]): Verdict => ({
  logical: 'maybe',
  commonsense: holds === true,
  answer: [holds === undefined ? 'maybe' : holds ? 'yes' : 'no'],
  because: [...new Set(because)],
});

export class Consequences {
  constructor(
    private readonly story: Translation,
    private readonly queries: QueryWriter,
    private readonly inference: Inference,
    private readonly trace: Trace,
  ) {}

  answer(id: number, question: Exclude<Question, { asks: 'consistency' }>): Consequence {
    const claims = claimsOf(question);
    const isState = claims.length > 0 && claims.every(({ pattern }) => isStative({ meanings: pattern }));
    const [need] = claims[0]?.pattern[0].acts[0].needs ?? [];
    const thing = question.asks === 'where' ? question.thing : need?.relation === 'in' ? need.thing : undefined;
    const isNow = isState && claims[0].when.kind === 'end';
    const movedIn = thing && isNow ? this.trace.movedIn(thing, horizonOf(this.story.narrative)) : undefined;
    if (question.asks !== 'whether') {
      const verdict = question.asks === 'where' ? this.where(id, question) : this.which(id, question);
      const isPlacing = claims.every(({ pattern }) =>
        pattern[0].acts.every(({ needs }) => needs.every(({ relation }) => relation !== 'is')),
      );
      return { ...verdict, movedIn, isState: isState && isPlacing, isGrounded: verdict.answer?.[0] !== '0' };
    }
    const verdict = this.whether(id, claims);
    const isGrounded =
      (verdict.logical !== 'maybe' && claims.every(({ when }) => when.kind !== 'dated')) ||
      claims.every((claim, at) => this.isGrounded(`claim(${id},${at})`, claim));
    const isOwn = (entity?: Entity): boolean =>
      !entity || !this.story.cast.strangers.has(entity) || entity.indefinite === true;
    const isClosed = claims.every(({ pattern: [{ acts }] }) =>
      acts.every(
        (act) =>
          act.stative || (act.verb !== 'become' && act.causes.length > 0 && [act.subject, act.object].every(isOwn)),
      ),
    );
    return { ...verdict, movedIn, isState, isGrounded, isClosed };
  }

  private isGrounded(id: string, { pattern, when }: Claim): boolean {
    if (this.times(id).length > 0) return true;
    if (!isStative({ meanings: pattern }))
      return (
        when.kind !== 'ever' &&
        this.toldOf(pattern).length > 0 &&
        (!('anchor' in when) || this.toldOf(when.anchor).length > 0)
      );
    const needs = pattern[0].acts.flatMap((act) => act.needs);
    const horizon = horizonOf(this.story.narrative);
    // That she was in the park does not say that she was never at home.
    return needs.every(
      (need) => (when.kind !== 'ever' || need.relation === 'is') && this.trace.isSettled(need, horizon),
    );
  }

  private whether(id: number, claims: Claim[]): Verdict {
    const truthIn = (atoms: Set<string>): boolean | undefined =>
      atoms.has(`yes(${id})`) ? true : atoms.has(`no(${id})`) ? false : undefined;
    const logical = claims.some((claim) => this.isOrderOpen(claim)) ? undefined : truthIn(this.inference.entailed);
    const assumed = logical ?? truthIn(this.inference.assumed);
    const reasons = claims.flatMap((claim, at) => this.reasons(`claim(${id},${at})`, claim));
    if (assumed === undefined) reasons.push(reasons.length > 0 ? 'That leaves it open.' : SILENT);
    else if (
      logical === undefined &&
      claims.some(({ pattern, when }) => when.kind === 'end' && isStative({ meanings: pattern }))
    )
      reasons.push('Nothing that is told changes that.');
    const answer = assumed === undefined ? 'maybe' : assumed ? 'yes' : 'no';
    return {
      logical: logical === undefined ? 'maybe' : `${logical}`,
      commonsense: assumed === true,
      answer: [answer],
      because: [...new Set(reasons.length > 0 ? reasons : [SILENT])],
    };
  }

  private toldOf(pattern: Claim['pattern']): Telling[] {
    const acts = pattern.flatMap((meaning) => meaning.acts).filter(({ stative }) => !stative);
    return acts.flatMap((act) => this.queries.told(act).map(({ telling }) => telling));
  }

  /** Two events that are both said to precede a third may have happened in either order. */
  private isOrderOpen({ pattern, when }: Claim): boolean {
    if (!('anchor' in when)) return false;
    const [earlier, later] = [this.toldOf(pattern)[0], this.toldOf(when.anchor)[0]]
      .filter(Boolean)
      .sort((a, b) => a.step - b.step);
    if (!later?.floats || later.line === earlier.line) return false;
    // "Before that" does say which of two flashbacks came first.
    return earlier.tie !== 'earlier' || earlier.line.number !== later.line.number + 1;
  }

  /** The times from which a claim holds. */
  private times(claim: string): number[] {
    const atoms = this.trace.atoms.filter(({ name, args }) => name === 'since' && args[0].text === claim);
    return atoms.map(({ args }) => Number(args[1].name)).sort((a, b) => a - b);
  }

  private reasons(id: string, { pattern, when }: Claim): string[] {
    const time = this.times(id).at(-1);
    const { acts } = pattern[0];
    const anchors = 'anchor' in when ? this.toldOf(when.anchor) : [];
    if (isStative({ meanings: pattern })) {
      const [anchor] = anchors;
      if (time === undefined && when.kind === 'ever') return ['Nothing that is told makes it so at any time.'];
      const moment =
        time ?? (anchor ? timeOfStep(anchor.step) + Number(when.kind === 'after') : horizonOf(this.story.narrative));
      return [
        ...acts.flatMap(({ needs }) => needs.flatMap((need) => this.trace.explain(need, moment))),
        ...anchors.map(cite),
      ];
    }
    if (time !== undefined) return [...this.trace.happenings(time), ...anchors.map(cite)];
    const told = this.toldOf(pattern);
    if (told.length > 0)
      return [...told.map(cite), ...anchors.map(cite), 'That is not at the time or place asked about.'];
    const denial = this.queries.denial(acts[0]);
    return [denial ? cite(denial) : 'No such event is told.'];
  }

  /** The innermost place, at the last time that fits. What somebody holds is where they are. */
  private where(id: number, { claim, thing }: Asking<'where'>): Verdict {
    const [{ object, source, stative }] = claim.pattern[0].acts;
    const values = this.trace.atoms
      .filter(({ name, args }) => name === 'value' && args[0].name === `${id}`)
      .map(({ args }) => ({ place: this.trace.entity(args[1]) as Entity, time: Number(args[2].name) }))
      // "Where did she board the train?" is not answered by "the train".
      .filter(({ place }) => stative || (place !== source && (place !== object || object.sort !== 'vehicle')));
    const time = Math.max(...values.map((value) => value.time));
    const places = values.filter((value) => value.time === time).map(({ place }) => place);
    const neighbour = places.length === 0 && stative && claim.when.kind === 'end' && this.trace.neighbourOf(thing);
    if (neighbour) return found([`next to ${neighbour.entity.label}`], [cite(neighbour.telling)]);
    if (places.length === 0)
      return found(
        [],
        [
          ...(stative && claim.when.kind === 'end'
            ? this.trace.whereabouts(thing, horizonOf(this.story.narrative))
            : []),
          SILENT,
        ],
      );
    const moment = time + Number(!stative);
    const chain = this.trace.holders(thing, moment);
    const depth = (place: Entity): number =>
      chain.includes(place) ? chain.indexOf(place) : chain.length + rankOf(place);
    const [place] = places.sort((a, b) => Number(isActor(a)) - Number(isActor(b)) || depth(a) - depth(b));
    return found(
      [nameOf(place)],
      [...(stative ? [] : this.trace.happenings(time)), ...this.trace.whereabouts(thing, moment)],
    );
  }

  /** Of events, "who" and "what" mean the latest. The earlier ones are named among the reasons. */
  private which(id: number, { asks, candidates }: Asking<'who' | 'what' | 'how many'>): Verdict {
    const all = candidates.flatMap(({ entity, claim }, at) => {
      if (!this.inference.assumed.has(`yes((${id},${at}))`)) return [];
      const name = `claim((${id},${at}),0)`;
      const isEvent = !isStative({ meanings: claim.pattern }) && !claim.negated && asks !== 'how many';
      return [{ entity, time: isEvent ? (this.times(name).at(-1) ?? 0) : 0, because: () => this.reasons(name, claim) }];
    });
    const latest = Math.max(...all.map(({ time }) => time));
    const answers = all.filter(({ time }) => time === latest);
    const earlier = all.filter(({ time }) => time < latest).map(({ entity }) => entity.label);
    const because = answers.length > 0 ? answers.flatMap((answer) => answer.because()) : ['Nothing in the story fits.'];
    if (earlier.length > 0) because.push(`Earlier, the same was true of ${listed(earlier)}.`);
    if (asks !== 'how many')
      return found(
        answers.map(({ entity }) => nameOf(entity)),
        because,
      );
    const uncounted = answers.find(({ entity }) => entity.count === undefined);
    if (uncounted) return found([], [...because, `The story does not give the number of ${uncounted.entity.label}.`]);
    return found([String(answers.reduce((sum, { entity }) => sum + (entity.count ?? 0), 0))], because);
  }
}
