// Reads what passengers do as done aboard.
import type { Lexicon } from '../../lexicon/lexicon.js';
import { isKind, sortOfSense } from '../knowledge/sorts.js';
import { type Act, type Entity, isFixed, isTown, relate } from '../knowledge/world.js';
import type { Meaning } from './meaning.js';

const ROOMY = ['public_transport.n.01', 'vessel.n.02', 'aircraft.n.01'];

/** Who is aboard and drives, or goes to another town, goes in the vehicle. */
function travel(act: Act, vehicle: Entity): void {
  const trip = act.causes.find(
    ({ relation, thing, other }) =>
      relation === 'at' &&
      thing === act.subject &&
      other &&
      (isTown(other) || (isFixed(other) && /^(drive|ride|sail|fly)$/.test(act.verb))),
  );
  if (!trip) return;
  act.causes = act.causes.map((cause) => (cause === trip ? { ...trip, thing: vehicle } : cause));
  act.needs.push(relate('in', trip.thing, vehicle));
}

/** A compartment or a rack that first comes up aboard a train is a part of the train. */
function furnish(lexicon: Lexicon, act: Act, vehicle: Entity, known: Set<Entity>): void {
  const isRoom = ({ name }: Entity): boolean =>
    lexicon.senses(name, 'n').some((sense) => sortOfSense(lexicon, sense) === 'room');
  for (const part of [act.object, act.goal, act.source]) {
    if (
      part &&
      !known.has(part) &&
      !part.owner &&
      (isRoom(part) || part.sort === 'fixture' || (part.sort === 'thing' && part.preposition === 'on'))
    )
      Object.assign(part, { sort: 'fixture', owner: vehicle });
  }
}

/** Takes the meanings of each clause, in order of time. */
export function rideAlong(lexicon: Lexicon, clauses: Meaning[][]): void {
  const vehicles = new Map<Entity, Entity | undefined>();
  const known = new Set<Entity>();
  for (const meanings of clauses) {
    for (const act of meanings.flatMap(({ acts }) => acts)) {
      const vehicle = act.subject && vehicles.get(act.subject);
      if (vehicle) travel(act, vehicle);
      if (vehicle && isKind(lexicon, vehicle, ...ROOMY)) furnish(lexicon, act, vehicle, known);
    }
    for (const { relation, thing, other, positive } of meanings[0].acts.flatMap(({ needs, causes }) => [
      ...needs,
      ...causes,
    ])) {
      known.add(thing).add(other ?? thing);
      const vehicle = vehicles.get(thing);
      const stays = other && ((positive && isTown(other)) || (vehicle && other.owner === vehicle));
      if (/^(at|in|away)$/.test(relation) && !stays)
        vehicles.set(thing, positive && other?.sort === 'vehicle' ? other : undefined);
    }
  }
}
