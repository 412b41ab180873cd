// From a clause's frame to its possible meanings, each with its probability.
import { categoriesOf } from '../../lexicon/categories.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Schema } from '../knowledge/schemas.js';
import { POSTURES, resultOf, stateNamed } from '../knowledge/states.js';
import { verbsOf } from '../knowledge/verbs.js';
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
  termOf,
} from '../knowledge/world.js';
import { type Binding, bind, DIRECTION, LOCATION, NEXT_TO, type Participants, SOURCE } from './binding.js';
import type { Frame, Predication } from './frames.js';
import type { Referent } from './mentions.js';
import { NotUnderstood } from './text.js';

/** One way to take a clause. "Ann and Bob left" has two acts. */
export interface Meaning {
  acts: Act[];
  probability: number;
}

type Proposition = Predication & Participants;
type Weighted = Binding & { proposition: Proposition; weight: number };

/** A meaning this much less likely than the best is not worth the solver's time. */
const MIN_SHARE = 0.02;
/** Unlikely senses of a verb would explain away any clash. */
const MIN_SENSE_SHARE = 0.15;
/** The weight of a meaning that is kept only if there is no other. */
const ODD = 0.01;
const MAX_MEANINGS = 6;
const MAX_COMBINATIONS = 12;
const MAX_ACTS = 64;
/** Senses with no effects must be this much likelier to win: they are many, and a story's verbs are mostly physical. */
const NO_EFFECT_ODDS = 6;
/** The weight of a referent with which the verb makes no sense, when another would. */
const MISFIT = 0.3;
const AS_PARTICLE = new Map(
  Object.entries({ on: 'on', onto: 'on', off: 'off', out: 'out', up: 'up', through: 'through' }),
);
const OUTSIDE = /^(outside|out of|away from|off)$/;

const phrasal = ({ verb, particle }: Predication): string => (particle ? `${verb} ${particle}` : verb);

/** "Turned on the light" and "got off the bus" are each parsed in two ways. */
function variantsOf(proposition: Proposition): Proposition[] {
  const { object, particle, phrases } = proposition;
  const [first, ...rest] = phrases.filter(({ fronted }) => !fronted);
  const asParticle = !object && !particle && AS_PARTICLE.get(first?.preposition);
  const fronted = phrases.filter((phrase) => phrase.fronted);
  if (asParticle)
    return [
      { ...proposition, particle: asParticle, object: first.filler, phrases: [...fronted, ...rest] },
      proposition,
    ];
  const plain = { ...proposition, particle: '' };
  if (!particle) return [proposition];
  if (!object) return [proposition, plain];
  const phrase = { preposition: particle, filler: object, fronted: false, bare: false };
  return [proposition, plain, { ...plain, object: undefined, phrases: [phrase, ...phrases] }];
}

function bindFirst(schemas: readonly Schema[], proposition: Proposition, result: string): Binding | undefined {
  for (const schema of schemas) {
    const binding = bind(schema, proposition, result);
    if (binding) return binding;
  }
  return undefined;
}

function describe(proposition: Proposition): Binding {
  const { subject, attribute, verb, phrases } = proposition;
  if (!subject) throw new NotUnderstood('it has no subject');
  const states = attribute ? [stateNamed(subject, attribute)] : [];
  for (const { preposition, filler } of phrases) {
    // "In love".
    if (filler.sort === 'abstract') states.push(stateNamed(subject, `${preposition} ${filler.name}`));
    else if (attribute) continue;
    else if (OUTSIDE.test(preposition)) states.push(relate('in', subject, filler, false));
    else if (preposition === 'with')
      states.push(isPortable(subject) && isActor(filler) ? having(filler, subject) : relate('near', subject, filler));
    else if (!LOCATION.test(preposition))
      throw new NotUnderstood(`the theory has nothing for being "${preposition}" something`);
  }
  return verb === 'become' ? { needs: [], causes: states } : { needs: states, causes: [] };
}

/** The ways in which the theory can take a proposition, best first. Empty if its verb has no known effects. */
function bindings(lexicon: Lexicon, proposition: Proposition): Weighted[] {
  if (proposition.verb === 'be' || proposition.verb === 'become')
    return [{ ...describe(proposition), proposition, weight: 1 }];
  const verbs = verbsOf(lexicon);
  const variants = variantsOf(proposition);
  for (const variant of variants) {
    const binding = bindFirst(verbs.core.get(phrasal(variant)) ?? [], variant, '');
    if (binding) return [{ ...binding, proposition: variant, weight: 1 }];
  }
  const found = new Map<string, Weighted>();
  let unmodelled = 0;
  for (const { schemas, weight } of verbs.candidates(proposition.verb, proposition.readings)) {
    if (schemas.length === 0) unmodelled += weight / NO_EFFECT_ODDS;
    for (const variant of variants.filter(({ particle }) => !particle)) {
      const binding = bindFirst(schemas, variant, resultOf(lexicon, proposition.verb));
      if (!binding) continue;
      const key = binding.causes.map(termOf).join();
      found.set(key, {
        ...binding,
        proposition: variant,
        ...found.get(key),
        // "Rented a car", with nobody to rent it to, is hiring.
        weight:
          weight *
            (binding.causes.some(({ relation, positive }) => relation === 'away' || (relation === 'keeps' && !positive))
              ? MISFIT
              : 1) +
          (found.get(key)?.weight ?? 0),
      });
      break;
    }
  }
  const ranked = [...found.values()].sort((a, b) => b.weight - a.weight);
  return ranked[0]?.weight > unmodelled
    ? ranked
        .map((each) => ({ ...each, weight: each.weight / ranked[0].weight }))
        .filter(({ weight }) => weight >= MIN_SENSE_SHARE)
    : [];
}

/** "On the platform in Leuven" places the subject on the platform, and the platform in Leuven. */
function placesOf({ subject, object, phrases }: Proposition, { goal, causes }: Binding): Literal[] {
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

function toAct(lexicon: Lexicon, { proposition, ...binding }: Weighted): Act {
  const { subject, object, phrases, topic, readings, progressive, verb } = proposition;
  const places = placesOf(proposition, binding);
  const added = company(proposition, binding.causes);
  let needs = [...binding.needs, ...places, ...added.needs];
  let causes = [...binding.causes, ...added.causes];
  // To drink the milk is not to drink it all, and one who is still eating has not finished.
  const isUsedUp = causes.some(({ state }) => state === 'destroyed');
  if (isUsedUp && object && (progressive || object.count === undefined || isStuff(lexicon, object)))
    causes = progressive ? [] : causes.filter(({ relation }) => relation === 'away');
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

/** The likeliest ways to pick a referent for every mention. */
function combinations(mentions: Referent[][]): { picks: Map<Referent[], Entity[]>; probability: number }[] {
  let found = [{ picks: new Map<Referent[], Entity[]>(), probability: 1 }];
  for (const mention of mentions) {
    found = found
      .flatMap(({ picks, probability }) =>
        mention.map((referent) => ({
          picks: new Map(picks).set(mention, referent.entities),
          probability: probability * referent.probability,
        })),
      )
      .sort((a, b) => b.probability - a.probability)
      .slice(0, MAX_COMBINATIONS);
  }
  return found;
}

function propositionsOf(frame: Frame, fill: (slot: Referent[][]) => Entity[]): Proposition[] {
  const each = (slot: Referent[][]): (Entity | undefined)[] => (slot.length === 0 ? [undefined] : fill(slot));
  const phrases = frame.phrases.flatMap((phrase) => fill(phrase.filler).map((filler) => ({ ...phrase, filler })));
  if (each(frame.subject).length * each(frame.object).length > MAX_ACTS)
    throw new NotUnderstood('its lists are too long');
  return each(frame.subject).flatMap((subject) =>
    each(frame.object).map((object) => ({ ...frame, subject, object, phrases })),
  );
}

/** "He gave it to him" is about two people, and nothing is put into itself. */
function repeats({ subject, object, phrases }: Proposition): boolean {
  const entities = [
    subject,
    object,
    ...phrases.filter(({ preposition }) => preposition !== 'with').map(({ filler }) => filler),
  ].filter(Boolean);
  return new Set(entities).size < entities.length;
}

/** A hotel can change hands and a cup can go out, but a pronoun that could mean something else does. */
function isOdd({ causes, proposition: { subject, verb } }: Weighted): boolean {
  const strolls = subject?.sort === 'thing' && /^(go|come|leave|walk|run|enter|sit|take|give|put)$/.test(verb);
  return strolls || causes.some(({ thing, relation }) => isFixed(thing) && relation !== 'is');
}

/** Best first. The alternatives of an "either … or" are equally likely. */
export function meaningsOf(lexicon: Lexicon, frame: Frame): Meaning[] {
  const slots = [frame.subject, frame.object, ...frame.phrases.map(({ filler }) => filler)];
  const meanings = combinations(slots.flat()).flatMap(({ picks, probability }) =>
    (frame.choice ?? [undefined]).flatMap((chosen) => {
      const fill = (slot: Referent[][]): Entity[] =>
        (chosen && slot === frame.choice ? [chosen] : slot).flatMap((mention) => picks.get(mention) ?? []);
      const propositions = propositionsOf(frame, fill);
      const weight = probability * (propositions.some(repeats) ? ODD : 1);
      const options = propositions.map((proposition): Weighted[] => {
        const bound = bindings(lexicon, proposition);
        return bound.length > 0 ? bound : [{ needs: [], causes: [], proposition, weight: MISFIT }];
      });
      return options[0].map((first, at) => ({
        acts: options.map((option) => toAct(lexicon, option[at] ?? option[0])),
        probability: weight * first.weight * (isOdd(first) ? ODD : 1),
      }));
    }),
  );
  meanings.sort((a, b) => b.probability - a.probability);
  // A meaning that says nothing could never be contradicted, and would hide every clash.
  const says = ({ acts }: Meaning): boolean => acts.some(({ causes, stative }) => stative || causes.length > 0);
  return meanings
    .filter(
      (meaning) => meaning.probability >= MIN_SHARE * meanings[0].probability && (says(meaning) || !says(meanings[0])),
    )
    .slice(0, MAX_MEANINGS);
}
