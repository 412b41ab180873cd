// What is taken for granted of a story's things before it begins.

import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Background } from '../knowledge/background.js';
import { isKind } from '../knowledge/sorts.js';
import {
  type Act,
  type Entity,
  isActor,
  isFixed,
  isMovable,
  isPortable,
  isTown,
  type Literal,
  relate,
} from '../knowledge/world.js';

/** The solver pays `cost` to do without it. One that is certain has none. */
export interface Default {
  literal: Literal;
  cost?: number;
}

/** All are below the cost of an untold event: "his hat" may well begin on the shelf. */
const COSTS = { carried: 1, prop: 1, owned: 2, normal: 3, part: 5 };

function ofOwner(thing: Entity): Default[] {
  const { owner } = thing;
  if (!owner || thing.sort === 'abstract' || thing.sort === 'person' || owner.sort === 'abstract') return [];
  if (!isActor(owner))
    return isMovable(thing) || isFixed(owner) ? [{ literal: relate('at', thing, owner), cost: COSTS.part }] : [];
  const carried = thing.sort === 'thing' ? [{ literal: relate('at', thing, owner), cost: COSTS.carried }] : [];
  return [{ literal: relate('owns', thing, owner), cost: COSTS.owned }, ...carried];
}

/** A wheel is on the story's bicycle, the kitchen in its house and the classroom in its school. An office may be anywhere. */
function ofWhole(lexicon: Lexicon, background: Background, part: Entity, entities: Entity[]): Default[] {
  if (part.owner || !(part.sort === 'thing' || part.sort === 'fixture' || part.sort === 'room')) return [];
  const wholes = part.synset < 0 ? [] : lexicon.related(part.synset, 'partHolonym');
  const buildings = part.sort === 'room' ? wholes.flatMap((whole) => lexicon.lemmas(whole)) : [];
  const nouns = [...background.wholesOf(part), ...buildings];
  const mayHold = (whole: Entity): boolean =>
    part.sort === 'room'
      ? buildings.includes(whole.name) || isKind(lexicon, whole, 'housing.n.01')
      : isMovable(whole) && !isActor(whole);
  const whole = entities.find((entity) => entity !== part && nouns.includes(entity.name) && mayHold(entity));
  return whole ? [{ literal: relate('at', part, whole), cost: COSTS.part }] : [];
}

/** WordNet knows that Lyon is in France. */
function ofGeography(lexicon: Lexicon, town: Entity, entities: Entity[]): Default[] {
  const wholes = new Set(isTown(town) && town.named && town.synset >= 0 ? [town.synset] : []);
  for (const synset of wholes) {
    const region = entities.find((entity) => entity !== town && entity.sort === 'region' && entity.synset === synset);
    if (region) return [{ literal: relate('at', town, region) }];
    for (const whole of lexicon.related(synset, 'partHolonym')) wholes.add(whole);
  }
  return [];
}

export function defaultsOf(lexicon: Lexicon, background: Background, entities: Entity[]): Default[] {
  return entities.flatMap((entity) => [
    ...ofOwner(entity),
    ...ofWhole(lexicon, background, entity, entities),
    ...ofGeography(lexicon, entity, entities),
  ]);
}

/** Nothing is broken, asleep or dead until the story says so. Of open and locked there is no telling. */
export function normalState(state: Literal): Default[] {
  const isChange = /^(asleep|dead|made|sold|lent)$|(?<!op|lock)(ed|en)$/.test(state.state ?? '');
  return isChange ? [{ literal: { ...state, positive: false }, cost: COSTS.normal }] : [];
}

/** Who unlocks a door has a key, if the KB's frame has one and the story has not. */
export function propsOf(
  background: Background,
  acts: Act[],
  asked: Literal[],
  isStranger: (entity: Entity) => boolean,
): Default[] {
  return asked.flatMap(({ relation, thing, other }) => {
    if (relation !== 'in' || !other || !isActor(other) || !isPortable(thing) || !isStranger(thing)) return [];
    const isUsed = acts.some((act) => act.subject === other && background.props(act).includes(thing.name));
    return isUsed ? [{ literal: relate('at', thing, other), cost: COSTS.prop }] : [];
  });
}
