// Writes a story as facts for kb/theory/narrative.lp.
import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Background } from '../knowledge/background.js';
import { isKind } from '../knowledge/sorts.js';
import { excludes, suggests } from '../knowledge/states.js';
import {
  type Act,
  type Entity,
  fluentOf,
  inState,
  isActor,
  isFixed,
  isMovable,
  isPortable,
  isTown,
  type Literal,
  rankOf,
  termOf,
} from '../knowledge/world.js';
import type { Cast } from '../reading/cast.js';
import type { Narrative } from '../reading/narrative.js';
import type { Telling } from '../reading/schedule.js';
import type { Rule } from '../reasoner/rules.js';
import type { Budget } from '../reasoner/solver.js';
import { quoted } from '../reasoner/terms.js';
import { axiomsOf, factsOfAct, factsOfEntity } from './axioms.js';
import { type Default, defaultsOf, normalState, propsOf } from './defaults.js';
import { actsOf, gapBefore, Offers, timeOfStep } from './offers.js';

export interface Translation {
  lexicon: Lexicon;
  background: Background;
  cast: Cast;
  narrative: Narrative;
  /** The stops of each train line. */
  lines: Entity[][];
  /** The user's own. */
  rules: readonly Rule[];
  /** Whether the program gets all that the KB knows of the story's things and activities. */
  withFacts: boolean;
}

export interface Facts {
  text: string;
  /** What each untold event brings about, by its term. */
  untold: Map<string, Literal>;
}

/** A reading half as likely costs about half an untold event. */
const COST_OF_DOUBT = 8;
/** What earlier chapters left true gives way only where several untold events would not do. */
const COST_OF_FORGETTING = 40;
const PLACING = /^(at|in)$/;

export const eventId = (telling: number, meaning: number): string => `told(${telling},${meaning})`;
export const horizonOf = ({ steps }: Narrative): number => gapBefore(steps);

const literalsOf = ({ needs, causes }: Act): Literal[] => [...needs, ...causes];
const entitiesOf = (literals: Literal[]): Entity[] => [
  ...new Set(literals.flatMap(({ thing, other }) => (other ? [thing, other] : [thing]))),
];

/** The story's entities that take part in its events or in what is asked, with their owners and the towns. */
export function playersOf({ narrative, cast }: Translation, asked: Literal[] = []): Entity[] {
  const acts = narrative.tellings.flatMap(actsOf);
  const involved = new Set([
    ...entitiesOf([...acts.flatMap(literalsOf), ...asked]),
    ...acts.flatMap(({ subject, object, source, goal, others }) => [subject, object, source, goal, ...others]),
  ]);
  for (const entity of involved) involved.add(entity?.owner);
  return [...cast.entities].filter((entity) => involved.has(entity) || isTown(entity));
}

class FactWriter {
  private readonly rules = new Set<string>();
  private readonly acts: Act[];
  /** States, owners and keepers, by term. */
  private readonly fluents = new Map<string, Literal>();
  private readonly offers: Offers;
  private readonly entities: Entity[];

  constructor(
    private readonly story: Translation,
    private readonly asked: Literal[],
    private readonly carried: Literal[],
  ) {
    this.acts = story.narrative.tellings.flatMap(actsOf);
    this.entities = [...playersOf(story, [...asked, ...carried]), ...story.cast.strangers];
    for (const literal of [...this.acts.flatMap(literalsOf), ...asked, ...carried])
      if (/^(is|owns|keeps)$/.test(literal.relation)) this.fluents.set(fluentOf(literal), literal);
    story.narrative.tellings.forEach(({ meanings }, number) => {
      meanings.forEach(({ acts }, at) => {
        for (const act of acts) this.addBackground(eventId(number, at), act);
      });
    });
    // What is locked must be opened before anything comes out.
    for (const { thing, state } of [...this.fluents.values()]) {
      const open = inState(thing, 'open');
      if (state === 'locked') this.fluents.set(fluentOf(open), open);
    }
    this.offers = new Offers(story.background, (state) => this.fluents.has(fluentOf(state)));
  }

  async write({ pause }: Budget): Promise<Facts> {
    const { lexicon, background, narrative, cast, lines } = this.story;
    this.add(`#const horizon = ${horizonOf(narrative)}`);
    for (const entity of this.entities) this.declare(entity);
    for (const [line, stops] of lines.entries())
      for (const [at, { id }] of stops.entries()) this.add(`stop(${line},${at},${id})`);
    const defaults = [
      ...defaultsOf(lexicon, background, this.entities),
      ...propsOf(background, this.acts, this.asked, (entity) => cast.strangers.has(entity)),
      ...[...this.fluents.values()].flatMap(normalState),
    ];
    const isNew = ({ literal }: Default): boolean => !this.carried.some(({ thing }) => thing === literal.thing);
    for (const each of defaults.filter(isNew)) this.presume(each);
    for (const literal of this.carried) this.presume({ literal, cost: COST_OF_FORGETTING });
    const steps = new Map<number, Telling[]>();
    narrative.tellings.forEach((telling, number) => {
      steps.set(telling.step, [...(steps.get(telling.step) ?? []), telling]);
      this.tell(telling, number);
    });
    for (const [step, tellings] of steps) {
      this.offers.advance(tellings, steps.get(step - 1)?.[0]);
      await pause();
    }
    for (const literal of this.asked) this.allow(literal);
    this.addStates();
    this.addPlaces();
    const untold = new Map([...this.offers.offers.values()].map(({ literal }) => [termOf(literal), literal]));
    return { text: `${[...this.rules].join('.\n')}.\n`, untold };
  }

  private add(...rules: string[]): void {
    for (const rule of rules) this.rules.add(rule);
  }

  private addBackground(event: string, act: Act): void {
    const { background, withFacts } = this.story;
    const { rules, states } = axiomsOf(background, event, act);
    this.add(...rules, ...(withFacts ? factsOfAct(background, event, act) : []));
    for (const { literal } of states) this.fluents.set(fluentOf(literal), literal);
  }

  private declare(entity: Entity): void {
    if (this.story.withFacts) this.add(...factsOfEntity(this.story.background, entity));
    const { id, name, sort } = entity;
    this.add(`entity(${id},${sort},${quoted(name)})`);
    const kinds = {
      person: sort === 'person',
      vehicle: sort === 'vehicle',
      train: isKind(this.story.lexicon, entity, 'train.n.01'),
      town: isTown(entity),
      fixed: isFixed(entity),
      loose: isMovable(entity),
      container: isMovable(entity) && !isActor(entity) && (entity.preposition ?? 'in') === 'in',
    };
    for (const [kind, applies] of Object.entries(kinds)) if (applies) this.add(`${kind}(${id})`);
  }

  private presume({ literal, cost }: Default): void {
    if (literal.relation === 'at' && literal.other) this.offers.whereabouts.mayStart(literal.thing, literal.other);
    else this.fluents.set(fluentOf(literal), literal);
    this.add(cost === undefined ? `initially(${termOf(literal)})` : `usually(${termOf(literal)},${cost})`);
  }

  private tell({ line, step, meanings, lasts }: Telling, number: number): void {
    this.add(`mention(${number},${line.number},${timeOfStep(step)})`);
    meanings.forEach(({ acts, probability }, at) => {
      const event = eventId(number, at);
      this.add(
        `reading(${number},${event},${Math.ceil(COST_OF_DOUBT * Math.log(meanings[0].probability / probability))})`,
      );
      if (lasts) this.add(`lasts(${event},${timeOfStep(lasts[0])},${timeOfStep(lasts[1]) + 1})`);
      for (const act of acts) {
        this.add(`act(${event},${quoted(act.verb)},${act.subject?.id ?? 'none'},${act.object?.id ?? 'none'})`);
        if (act.subject && isActor(act.subject) && !act.stative) this.add(`agent(${event},${act.subject.id})`);
        for (const need of [...act.needs, ...this.offers.ableToAct(act)])
          this.add(
            need.relation === 'near'
              ? `meets(${event},${need.thing.id},${need.other?.id})`
              : `requires(${event},${termOf(need)})`,
          );
        for (const cause of act.causes) this.add(`causes(${event},${termOf(cause)})`);
        for (const { id } of entitiesOf(literalsOf(act)).filter(isMovable))
          this.add(`involved(${id},${gapBefore(step)})`);
      }
    });
  }

  /** What is asked about must be possible, or it would be false for want of a fluent. */
  private allow({ relation, thing, other }: Literal): void {
    if (relation === 'near' && isMovable(thing)) this.add(`asked_thing(${thing.id})`);
    if (!PLACING.test(relation) || !other || thing === other) return;
    const { whereabouts } = this.offers;
    whereabouts.mayStart(thing, other);
    if (isMovable(thing))
      this.add(`asked_thing(${thing.id})`, `offer(at(${thing.id},${other.id}),0,T) :- logical, gap(T)`);
    if (isFixed(thing) || !(isFixed(other) || other.sort === 'vehicle')) return;
    for (const carrier of whereabouts.surroundings(thing).filter(isMovable)) whereabouts.mayHaveBeen(carrier, other);
    this.add(`asked_place(${other.id})`);
    // For all that logic knows, the kitchen is in the house and the shop is in Lyon.
    if (!isTown(other) && !isKind(this.story.lexicon, other, 'building.n.01', 'housing.n.01')) return;
    for (const inner of this.entities)
      if (isFixed(inner) && rankOf(inner) < rankOf(other))
        this.add(`may_start(at(${inner.id},${other.id})) :- logical`);
  }

  private addStates(): void {
    const states = new Set<string>();
    for (const [term, { state }] of this.fluents) {
      this.add(`may_start(${term})`);
      if (state) states.add(state);
    }
    for (const state of states)
      for (const other of states)
        for (const [name, applies] of Object.entries({ excludes, suggests }))
          if (applies(this.story.lexicon, state, other)) this.add(`${name}(${quoted(state)},${quoted(other)})`);
  }

  private addPlaces(): void {
    const { offers, whereabouts } = this.offers;
    for (const { literal, cost, time } of offers.values()) this.add(`offer(${termOf(literal)},${cost},${time})`);
    for (const [thing, places] of whereabouts.starts)
      for (const place of places) this.add(`may_start(at(${thing.id},${place.id}))`);
    for (const { relation, thing, other } of [...this.acts.flatMap(literalsOf), ...this.asked]) {
      if (
        PLACING.test(relation) &&
        other?.preposition === 'in' &&
        isPortable(other) &&
        this.story.background.isLarger(thing, other)
      )
        this.add(`too_big(${thing.id},${other.id})`);
    }
  }
}

/** `asked` is what the questions speak of, and `carried` what earlier chapters have left true. */
export const writeFacts = (story: Translation, asked: Literal[], carried: Literal[], budget: Budget): Promise<Facts> =>
  new FactWriter(story, asked, carried).write(budget);
