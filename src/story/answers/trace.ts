// Follows a state back to the sentences and untold events that brought it about.
import { type Entity, fluentOf, type Literal, relate } from '../knowledge/world.js';
import type { Inference } from '../logic/inference.js';
import { actsOf, timeOfStep } from '../logic/offers.js';
import type { Translation } from '../logic/program.js';
import type { Telling } from '../reading/schedule.js';
import { type LogicTerm, parseTerm } from '../reasoner/terms.js';
import { capitalize, happening, stating } from './wording.js';

interface Change {
  fluent: LogicTerm;
  /** The first time at which it has its new value. */
  time: number;
  holds: boolean;
}

export const cite = ({ line }: Telling): string => `Sentence ${line.number}: “${line.text}”`;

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
    if (/^(at|in|near)$/.test(literal.relation)) return this.whereabouts(literal.thing, time, literal.other);
    const term = fluentOf(literal);
    const change = this.changes.findLast((each) => each.time <= time && each.fluent.text === term);
    return change
      ? this.link({ ...literal, positive: change.holds }, change.time)
      : this.lastMention(literal.thing, time, literal.relation);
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
    if (since > 0) return [...this.happenings(since - 1, literal.thing), `So ${stating(literal)}.`];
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
