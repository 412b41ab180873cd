// Follows a state back to the sentences and untold events that brought it about.
import { excludes } from '../knowledge/states.js';
import { type Act, type Entity, fluentOf, isActor, isTown, type Literal, relate, termOf } from '../knowledge/world.js';
import { axiomsOf } from '../logic/axioms.js';
import type { Inference } from '../logic/inference.js';
import { actsOf, timeOfStep } from '../logic/offers.js';
import type { Translation } from '../logic/program.js';
import type { Telling } from '../reading/schedule.js';
import { type LogicTerm, parseTerm, quoted } from '../reasoner/terms.js';
import { capitalize, happening, stating } from './wording.js';

interface Change {
  fluent: LogicTerm;
  /** The first time at which it has its new value. */
  time: number;
  holds: boolean;
}

export const cite = ({ line }: Pick<Telling, 'line'>): string => `Sentence ${line.number}: “${line.text}”`;

export class Trace {
  /** What all the simplest accounts agree on. */
  readonly atoms: LogicTerm[];
  private readonly entities: Map<string, Entity>;
  private readonly changes: Change[];

  constructor(
    private readonly story: Translation,
    private readonly inference: Inference,
  ) {
    this.atoms = [...inference.assumed].map(parseTerm);
    this.entities = new Map([...story.cast.entities, ...story.cast.strangers].map((entity) => [entity.id, entity]));
    this.changes = this.atoms
      .filter(({ name }) => name === 'set' || name === 'unset')
      .map(({ name, args: [fluent, time] }) => ({ fluent, time: Number(time.name), holds: name === 'set' }))
      .sort((a, b) => a.time - b.time || Number(a.holds) - Number(b.holds));
  }

  entity({ name }: LogicTerm): Entity | undefined {
    return this.entities.get(name);
  }

  /** Who presumably did what happens in a gap. */
  doer(time: number): Entity | undefined {
    const doers = this.atoms.filter(({ name, args }) => name === 'doer' && args[1].name === `${time}`);
    return doers.length === 1 ? this.entity(doers[0].args[0]) : undefined;
  }

  /** The sentences or the untold events of one time. `thing` narrows them to those that concern it. */
  happenings(time: number, thing?: Entity): string[] {
    const tellings = this.story.narrative.tellings.filter(({ step }) => timeOfStep(step) === (time | 1));
    const untold = this.inference.untold.filter(
      (event) => event.time === time && (!thing || event.literal.thing === thing),
    );
    const told = untold.map(
      ({ literal, status }) =>
        `Before that, untold but ${status === 'implied' ? 'implied' : 'likely'}: ${happening(literal, this.doer(time))}.`,
    );
    return [...tellings.map(cite), ...told];
  }

  /** Why a literal has the value that it has at a time, whichever that is. */
  explain(literal: Literal, time: number): string[] {
    const fluents = /^(at|in)$/.test(literal.relation)
      ? [fluentOf({ ...literal, relation: 'at' }), fluentOf({ ...literal, relation: 'in' })]
      : [fluentOf(literal)];
    const ruled = this.atoms.filter(
      ({ name, args }) => name === 'ruled' && fluents.some((fluent) => args[1].text.includes(fluent)),
    );
    const rules = ruled.map(({ args }) => this.story.rules[Number(args[0].name)]);
    const traced = this.trace(literal, time);
    const concerning = this.story.narrative.tellings.filter((telling) =>
      actsOf(telling).some(
        ({ subject, object, verb }) =>
          [subject, object].includes(literal.thing) && rules.some(({ text }) => text.includes(quoted(verb))),
      ),
    );
    return [
      ...(traced.length > 0 ? traced : concerning.map(cite)),
      ...rules.map(({ line, text }) => `By your rule on line ${line}: ${text}.`),
    ];
  }

  private trace(literal: Literal, time: number): string[] {
    if (/^(at|in|near)$/.test(literal.relation)) return this.whereabouts(literal.thing, time, literal.other);
    const term = fluentOf(literal);
    const change = this.changes.findLast((each) => each.time <= time && each.fluent.text === term);
    return change
      ? this.link({ ...literal, positive: change.holds }, change.time)
      : this.lastMention(literal.thing, time, literal.relation);
  }

  /** Whether the story gives a literal its value by a time, and it is not so merely for want of a word on it. */
  isSettled(literal: Literal, time: number): boolean {
    const { relation, thing, other } = literal;
    if (/^(at|in|near)$/.test(relation)) {
      // Who has not been seen to leave a room may still be in the house, for all that is told.
      const holders = this.holders(thing, time);
      const isWithin = other && holders.length > 0 && isTown(other) && !holders.some(isTown);
      return this.lastMove(thing, time) !== undefined && !isWithin;
    }
    const rivals = (fluent: LogicTerm): boolean =>
      relation !== 'is' && fluent.name === relation && fluent.args[1].name === thing.id;
    return (
      this.changes.some(
        (each) => each.time <= time && (each.fluent.text === fluentOf(literal) || rivals(each.fluent)),
      ) ||
      this.story.narrative.tellings
        .flatMap(actsOf)
        .some(({ needs, causes }) =>
          [...needs, ...causes].some(
            (each) =>
              each.thing === thing &&
              each.state !== undefined &&
              (each.state === literal.state || excludes(this.story.lexicon, each.state, literal.state ?? '')),
          ),
        )
    );
  }

  /** The number of the last sentence that moved a thing or whoever carries it. */
  movedIn(thing: Entity, time: number): number | undefined {
    const move = this.lastMove(thing, time);
    const holder = move?.holds && this.entity(move.fluent.args[1]);
    // A wheel goes where its bicycle does.
    if (move?.time === 0) return holder && !isActor(holder) ? this.movedIn(holder, time) : undefined;
    const telling = move && this.story.narrative.tellings.find(({ step }) => timeOfStep(step) === move.time - 1);
    // What is just put down is where its holder is, and the theory may have lost track of that.
    const isPut = (telling ? actsOf(telling) : []).some(({ causes }) =>
      causes.some((cause) => cause.thing === thing && cause.relation === 'at' && cause.other === holder),
    );
    if (!telling || (holder && !isPut)) return undefined;
    return Math.max(telling.line.number, (holder && isActor(holder) && this.movedIn(holder, time)) || 0);
  }

  /** What a thing was put next to, if neither has been moved since. */
  neighbourOf(thing: Entity): { entity: Entity; telling: Telling } | undefined {
    const { tellings } = this.story.narrative;
    const moveOf = (telling: Telling, moved: Entity): Literal | undefined =>
      actsOf(telling)
        .flatMap(({ causes }) => causes)
        .find((cause) => cause.thing === moved && cause.relation !== 'is');
    const telling = tellings.findLast((each) => moveOf(each, thing));
    const move = telling && moveOf(telling, thing);
    const entity = move?.relation === 'beside' ? move.other : undefined;
    if (!telling || !entity || isActor(entity)) return undefined;
    return tellings.some((each) => each.step > telling.step && moveOf(each, entity)) ? undefined : { entity, telling };
  }

  /** The effects that some acts have by the KB alone, each with its fact in words. */
  presumedAt(time: number, acts: Act[]): { literal: Literal; reason: string }[] {
    const { background } = this.story;
    const presumed = this.atoms.filter(({ name, args }) => name === 'presumed' && args[1].name === `${time}`);
    return (presumed.length > 0 ? acts : []).flatMap((act) =>
      axiomsOf(background, '', act)
        .states.filter(
          ({ literal }) =>
            presumed.some(({ args }) => args[0].text === termOf(literal)) &&
            !act.causes.some((cause) => termOf(cause) === termOf(literal)),
        )
        .map(({ literal, fact }) => ({ literal, reason: background.say(fact) })),
    );
  }

  private lastMove({ id }: Entity, time: number): Change | undefined {
    return this.changes.findLast(
      ({ fluent, time: since }) => since <= time && fluent.name === 'at' && fluent.args[0].name === id,
    );
  }

  /** What a thing is in, from the inside out. */
  holders(thing: Entity, time: number): Entity[] {
    const move = this.lastMove(thing, time);
    const holder = move?.holds && this.entity(move.fluent.args[1]);
    return holder ? [holder, ...this.holders(holder, time)] : [];
  }

  /** The chain from a thing out through all that holds it, as far as `limit`. */
  whereabouts(thing: Entity, time: number, limit?: Entity): string[] {
    const change = this.lastMove(thing, time);
    const holder = change && this.entity(change.fluent.args[1]);
    if (!change || !holder) return this.lastMention(thing, time, 'in');
    const link = this.link(relate('at', thing, holder, change.holds), change.time);
    if (!change.holds || holder === limit) return link;
    // What was put down is there because its holder was.
    const carrier = this.story.narrative.tellings
      .filter(({ step }) => timeOfStep(step) === change.time - 1)
      .flatMap(actsOf)
      .flatMap(({ causes }) => causes)
      .find((cause) => cause.thing === thing && (cause.relation === 'beside' || cause.relation === 'in'))?.other;
    return [
      ...(carrier ? this.whereabouts(carrier, change.time - 1, holder) : []),
      ...link,
      ...(this.lastMove(holder, time) ? this.whereabouts(holder, time, limit) : []),
    ];
  }

  private link(literal: Literal, since: number): string[] {
    const acts = this.story.narrative.tellings.filter(({ step }) => timeOfStep(step) === since - 1).flatMap(actsOf);
    const presumed = this.presumedAt(since - 1, acts).filter(
      (each) => literal.relation === 'is' && each.literal.thing === literal.thing,
    );
    const [custom] = presumed.filter(
      (each) =>
        each.literal.state === literal.state ||
        excludes(this.story.lexicon, each.literal.state ?? '', literal.state ?? ''),
    );
    if (since > 0)
      return [
        ...this.happenings(since - 1, literal.thing),
        ...(custom ? [`Presumed. ${custom.reason}`] : []),
        `So ${stating(literal)}.`,
      ];
    const first = this.story.narrative.tellings.find((telling) => this.concerns(telling, literal.thing));
    return [...(first ? [cite(first)] : []), `${capitalize(stating(literal))}, presumably from the start.`];
  }

  private concerns(telling: Telling, thing: Entity, relation?: string): boolean {
    const literals = actsOf(telling).flatMap(({ needs, causes }) => [...needs, ...causes]);
    return literals.some(
      (each) =>
        (each.thing === thing || (!relation && each.other === thing)) &&
        (!relation || (each.relation === 'is') === (relation === 'is')),
    );
  }

  private lastMention(thing: Entity, time: number, relation: string): string[] {
    const last = this.story.narrative.tellings.findLast(
      (telling) => timeOfStep(telling.step) <= time && this.concerns(telling, thing, relation),
    );
    return last ? [cite(last)] : [];
  }
}
