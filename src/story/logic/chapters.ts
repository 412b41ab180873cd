// Parts a long story, since the solver's work grows with its steps times its things.
import { type Entity, inState, type Literal, relate } from '../knowledge/world.js';
import { momentsOf, type Narrative } from '../reading/narrative.js';
import type { Inference } from './inference.js';
import { playersOf, type Translation } from './program.js';

/** Steps times entities. A story within this is solved at once. */
const MAX_SIZE = 16_000;
const CHAPTER_STEPS = 50;

function chapterOf(narrative: Narrative, moments: ReturnType<typeof momentsOf>, first: number): Narrative {
  const steps = Math.min(CHAPTER_STEPS, narrative.steps - first);
  const within = (step: number): number => Math.min(steps - 1, Math.max(0, step - first));
  const isOwn = (moment = 0): boolean => Math.max(0, moment) >= first && moment < first + steps;
  return {
    ...narrative,
    steps,
    tellings: narrative.tellings
      .filter(({ step }) => isOwn(step))
      .map((telling) => ({
        ...telling,
        step: within(telling.step),
        lasts: telling.lasts && [within(telling.lasts[0]), within(telling.lasts[1])],
      })),
    asides: narrative.asides.filter(({ clause }) => isOwn(moments.get(clause))),
  };
}

/** Each has its own steps, from 0. A short story is its own only chapter. */
export function chaptersOf(story: Translation): Translation[] {
  const { narrative } = story;
  if (narrative.steps * playersOf(story).length <= MAX_SIZE) return [story];
  const moments = momentsOf(narrative);
  return Array.from({ length: Math.ceil(narrative.steps / CHAPTER_STEPS) }, (_, at) => ({
    ...story,
    narrative: chapterOf(narrative, moments, at * CHAPTER_STEPS),
  }));
}

/** How things stand after the chapters that have been solved. */
export class Situation {
  private readonly byThing = new Map<Entity, Map<string, Literal>>();
  private readonly entities: Map<string, Entity>;

  constructor(entities: Iterable<Entity>) {
    this.entities = new Map([...entities].map((entity) => [entity.id, entity]));
  }

  advance({ account, assumed }: Inference): void {
    const changes = account
      .filter(({ name, text }) => (name === 'set' || name === 'unset') && assumed.has(text))
      .sort((a, b) => Number(a.args[1].name) - Number(b.args[1].name) || b.name.localeCompare(a.name));
    for (const {
      name,
      args: [fluent],
    } of changes) {
      const [first, second] = fluent.args.map((term) => this.entities.get(term.name));
      const isPlace = fluent.name === 'at';
      const [thing, other] = isPlace || fluent.name === 'is' ? [first, second] : [second, first];
      if (!thing || (!other && fluent.name !== 'is')) continue;
      const literals = this.byThing.get(thing) ?? new Map<string, Literal>();
      this.byThing.set(thing, literals);
      const key = other ? fluent.name : fluent.text;
      if (!other) literals.set(key, inState(thing, fluent.args[1].name.slice(1, -1), name === 'set'));
      else if (name === 'set') literals.set(key, relate(fluent.name as Literal['relation'], thing, other));
      else if (literals.get(key)?.other === other) literals.delete(key);
    }
  }

  /** What is known of some things, and of all that holds them. */
  of(things: Entity[]): Literal[] {
    const found = new Set(things);
    const literals: Literal[] = [];
    for (const thing of found)
      for (const literal of this.byThing.get(thing)?.values() ?? []) {
        literals.push(literal);
        if (literal.other) found.add(literal.other);
      }
    return literals;
  }
}
