// Completes a filled schema with what the rest of the clause adds: places, company and aspect.
import { categoriesOf } from '../../lexicon/categories.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { POSTURES } from '../knowledge/states.js';
import {
  type Act,
  type Entity,
  having,
  isActor,
  isFixed,
  isMovable,
  isPortable,
  type Literal,
  rankOf,
  relate,
} from '../knowledge/world.js';
import { type Binding, DIRECTION, LOCATION, NEXT_TO, type Participants, SOURCE } from './binding.js';
import type { Predication } from './frames.js';

export type Proposition = Predication & Participants;
export type Weighted = Binding & { proposition: Proposition; weight: number };

export const phrasal = ({ verb, particle }: Predication): string => (particle ? `${verb} ${particle}` : verb);

/** "On the platform in Leuven" places the subject on the platform, and the platform in Leuven. */
function placesOf({ subject, object, phrases, verb }: Proposition, { goal, causes }: Binding): Literal[] {
  const places: Literal[] = [];
  const arrival = causes.find(({ relation, thing }) => relation === 'at' && thing === subject)?.other ?? goal;
  let inner = arrival && isFixed(arrival) ? arrival : undefined;
  for (const { preposition, filler: place, fronted } of phrases) {
    if (!LOCATION.test(preposition) || place === goal || place.sort === 'abstract' || place.sort === 'person') continue;
    // "Cooked the fish in a pan" does not put the cook there.
    const isSmall = !isFixed(place) && place.sort !== 'vehicle';
    const thing =
      inner && !fronted && rankOf(inner) < rankOf(place)
        ? inner
        : isSmall && object && isPortable(object)
          ? object
          : (subject ?? object);
    if (!thing || thing.sort === 'abstract' || thing === place) continue;
    // "Spent an hour on the puzzle" does not put anybody on it.
    if (thing.sort === 'person' && place.sort === 'thing' && !NEXT_TO.test(preposition) && verb !== 'be') continue;
    const isNextTo = NEXT_TO.test(preposition) && (preposition !== 'at' || !isFixed(place));
    places.push(isNextTo ? relate('near', subject ?? thing, place) : relate('in', thing, place));
    inner = isNextTo || fronted ? undefined : place;
  }
  return places;
}

/** "Left with the umbrella", "came with Bob", "got off without the suitcase". */
function company({ subject, phrases }: Proposition, causes: Literal[]): { needs: Literal[]; causes: Literal[] } {
  const moves = causes.filter(({ thing, relation }) => thing === subject && relation !== 'is');
  const added: ReturnType<typeof company> = { needs: [], causes: [] };
  for (const { preposition, filler } of subject && isActor(subject) && moves.length > 0 ? phrases : []) {
    if (!/^with(out)?$/.test(preposition)) continue;
    if (isPortable(filler)) added.needs.push(having(subject as Entity, filler, preposition === 'with'));
    else if (isMovable(filler) && preposition === 'with')
      added.causes.push(...moves.map((move) => ({ ...move, thing: filler })));
  }
  return added;
}

export function toAct(lexicon: Lexicon, { proposition, ...binding }: Weighted): Act {
  const { subject, object, phrases, topic, readings, progressive, verb } = proposition;
  const places = placesOf(proposition, binding);
  const added = company(proposition, binding.causes);
  let needs = [...binding.needs, ...places, ...added.needs];
  let causes = [...binding.causes, ...added.causes];
  // "Has a vase on the shelf" is not to hold it.
  const shelved = places.find(({ thing, other }) => thing === object && other?.sort === 'fixture');
  if (shelved) needs = needs.filter((need) => need.thing !== object || need.other !== subject);
  // To drink the milk is not to drink it all, and one who is still eating has not finished.
  const isUsedUp = causes.some(({ state }) => state === 'destroyed');
  if (isUsedUp && object && (progressive || object.portion || object.count === undefined || isStuff(lexicon, object)))
    causes = progressive || object.portion ? [] : causes.filter(({ relation }) => relation === 'away');
  // "Is sitting" is a state.
  const isResting = progressive && causes.some(({ state = '' }) => state === 'asleep' || POSTURES.includes(state));
  if (isResting) [needs, causes] = [[...needs, ...causes], []];
  const phrase = (kind: RegExp): Entity | undefined =>
    phrases.find(({ preposition }) => kind.test(preposition))?.filler;
  const [source, goal] = [binding.source ?? phrase(SOURCE), binding.goal ?? phrase(DIRECTION)];
  const placed = new Set([source, goal, ...places.map(({ other }) => other)]);
  const isDescribed = causes.length === 0 && !isUsedUp && binding.needs.some(({ relation }) => relation !== 'near');
  return {
    verb: phrasal(proposition),
    senses: [...new Set(readings.map(({ synset }) => synset))].filter((synset) => synset >= 0),
    subject,
    object,
    source,
    goal,
    others: phrases.map(({ filler }) => filler).filter((entity) => !placed.has(entity)),
    topic,
    stative: verb === 'be' || isResting || isDescribed,
    needs,
    places,
    causes,
  };
}

function isStuff(lexicon: Lexicon, { synset }: Entity): boolean {
  return (
    synset >= 0 && (lexicon.isA(synset, lexicon.byId('beverage.n.01')) || categoriesOf(lexicon).is(synset, 'substance'))
  );
}
