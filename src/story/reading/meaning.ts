import type { Lexicon } from '../../lexicon/lexicon.js';
import type { Schema } from '../knowledge/schemas.js';
import { resultOf, stateNamed } from '../knowledge/states.js';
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
  relate,
  termOf,
} from '../knowledge/world.js';
import { type Proposition, phrasal, toAct, type Weighted } from './acts.js';
import { type Binding, bind, LOCATION } from './binding.js';
import type { Frame } from './frames.js';
import type { Referent } from './mentions.js';
import { BeyondTheory } from './text.js';

/** One way to take a clause. "Ann and Bob left" has two acts. */
export interface Meaning {
  acts: Act[];
  probability: number;
  /** Whom it takes each mention for. */
  picks?: Map<Referent[], Entity[]>;
}

/** A meaning this much less likely than the best is not worth the solver's time. */
const MIN_SHARE = 0.02;
/** Unlikely senses of a verb would explain away any clash. */
const MIN_SENSE_SHARE = 0.15;
/** The weight of a meaning that is kept only if there is no other. */
const ODD = 0.01;
/** "Fall" and "pass" can mean to die, which nothing later in a story can undo. */
const MIN_FATAL_WEIGHT = 0.5;
const MAX_MEANINGS = 6;
const MAX_COMBINATIONS = 12;
const MAX_ACTS = 64;
/** Senses with no effects must be this much likelier to win: they are many, and a story's verbs are mostly physical. */
const NO_EFFECT_ODDS = 6;
/** The weight of a referent with which the verb makes no sense, when another would. */
const MISFIT = 0.3;
/** The weight of a referent that is just what the verb is done to. */
const APT = 50;
const AS_PARTICLE = new Map(
  Object.entries({ on: 'on', onto: 'on', off: 'off', out: 'out', up: 'up', through: 'through' }),
);
const OUTSIDE = /^(outside|out of|away from|off)$/;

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
  if (!subject) throw new BeyondTheory('it has no subject');
  const states = attribute ? [stateNamed(subject, attribute)] : [];
  for (const { preposition, filler } of phrases) {
    // "In love".
    if (filler.sort === 'abstract') states.push(stateNamed(subject, `${preposition} ${filler.name}`));
    else if (attribute) continue;
    else if (OUTSIDE.test(preposition)) states.push(relate('in', subject, filler, false));
    else if (preposition === 'with')
      states.push(isPortable(subject) && isActor(filler) ? having(filler, subject) : relate('near', subject, filler));
    else if (!LOCATION.test(preposition))
      throw new BeyondTheory(`the theory has nothing for being "${preposition}" something`);
  }
  // What is gone is no longer where it was.
  const gone = /^(gone|missing)$/.test(attribute) && isMovable(subject) ? [relate('away', subject)] : [];
  return verb === 'become' ? { needs: [], causes: [...states, ...gone] } : { needs: states, causes: gone };
}

function fitOf({ causes, goal }: Binding): number {
  // "Rented a car", with nobody to rent it to, is hiring.
  if (causes.some(({ relation, positive }) => relation === 'away' || (relation === 'keeps' && !positive)))
    return MISFIT;
  // "Poured it into a glass" says where it goes, and not only that it is poured.
  return goal && causes.every(({ relation }) => relation === 'is') ? MISFIT ** 2 : 1;
}

/** Whatever the verb of handling, "pegged it on the line" leaves it there. */
function placesObject(lexicon: Lexicon, { subject, object, phrases, readings }: Proposition): boolean {
  const isHandling = readings.some(
    ({ synset, probability }) =>
      synset >= 0 && probability >= MIN_SENSE_SHARE && /^verb\.(contact|motion)$/.test(lexicon.lexname(synset)),
  );
  const isHolder = ({ preposition, filler, fronted }: Proposition['phrases'][number]): boolean =>
    !fronted && /^(in|into|on|onto|under|inside|behind)$/.test(preposition) && /^(thing|fixture)$/.test(filler.sort);
  return isHandling && subject !== undefined && isActor(subject) && object?.sort === 'thing' && phrases.some(isHolder);
}

/** The ways in which the theory can take a proposition, best first. Empty if its verb has no known effects. */
function bindings(lexicon: Lexicon, proposition: Proposition): Weighted[] {
  if (proposition.verb === 'be' || proposition.verb === 'become')
    return [{ ...describe(proposition), proposition, weight: 1 }];
  const verbs = verbsOf(lexicon);
  const variants = variantsOf(proposition);
  const construed = (name: string): Weighted[] => {
    const binding = bindFirst(verbs.core.get(name) ?? [], proposition, '');
    return binding ? [{ ...binding, proposition, weight: 1 }] : [];
  };
  const { verb, object, phrases } = proposition;
  if (object && phrases.some(({ receives }) => receives) && verbs.isObtaining(verb)) return construed('(get for)');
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
      // "Polished the lamp" is in a class of wiping something off, and does not put the lamp down.
      const isStray =
        binding?.causes.some(({ relation }) => relation === 'beside') &&
        /^(wipe|clear|spray|coil|run)\w*-/.test(schemas[0].name);
      if (!binding || isStray) continue;
      const key = binding.causes.map(termOf).join();
      found.set(key, {
        ...binding,
        proposition: variant,
        ...found.get(key),
        weight: weight * fitOf(binding) + (found.get(key)?.weight ?? 0),
      });
      break;
    }
  }
  const isSafe = ({ causes, weight }: Weighted): boolean =>
    weight >= MIN_FATAL_WEIGHT || causes.every(({ state }) => state !== 'dead');
  const ranked = [...found.values()].filter(isSafe).sort((a, b) => b.weight - a.weight);
  return ranked[0]?.weight > unmodelled
    ? ranked
        .map((each) => ({ ...each, weight: each.weight / ranked[0].weight }))
        .filter(({ weight }) => weight >= MIN_SENSE_SHARE)
    : placesObject(lexicon, proposition)
      ? construed('put')
      : [];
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
    throw new BeyondTheory('its lists are too long');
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
function isOdd({ causes, proposition: { subject, object, verb, readings } }: Weighted): boolean {
  // It is the vase that shatters, and not the cat.
  const breaks = subject && isActor(subject) && !object && /^(break|cooking|other_cos)-/.test(readings[0]?.verbClass);
  const strolls = subject?.sort === 'thing' && /^(go|come|leave|walk|run|enter|sit|take|give|put)$/.test(verb);
  return breaks || strolls || causes.some(({ thing, relation }) => isFixed(thing) && relation !== 'is');
}

/** "Put the doll in the box and closed it": what is shut is what things go into. */
const shutsContainer = ({ causes }: Weighted): boolean =>
  causes.some(
    ({ thing, state, positive }) => thing.preposition === 'in' && (positive ? state === 'locked' : state === 'open'),
  );

/** What Ann and Ben buy or carry together is in the hands of one of them, and the first is as good as any. */
function withOneHolder(acts: Act[]): Act[] {
  const holders = new Map<Entity, Entity>();
  const isFirst = ({ thing, other, relation, positive }: Literal): boolean => {
    if (!other || !isActor(other) || !positive || relation === 'near') return true;
    if (!holders.has(thing)) holders.set(thing, other);
    return holders.get(thing) === other || !acts.some(({ subject }) => subject === other);
  };
  if (new Set(acts.map(({ subject }) => subject)).size === 1) return acts;
  return acts.map((act) => ({ ...act, needs: act.needs.filter(isFirst), causes: act.causes.filter(isFirst) }));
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
        picks,
        acts: withOneHolder(options.map((option) => toAct(lexicon, option[at] ?? option[0]))),
        probability: weight * first.weight * (isOdd(first) ? ODD : 1) * (shutsContainer(first) ? APT : 1),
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
