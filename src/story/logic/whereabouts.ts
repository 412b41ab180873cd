// Follows where each thing might be, so that the solver is offered a few places for it and not all of them.
import { type Entity, isFixed, isMovable, isTown } from '../knowledge/world.js';

/** A place, or wherever some entity was when the story began. */
type Site = Entity | { startOf: Entity };

function entryOf<Key, Item>(map: Map<Key, Set<Item>>, key: Key, first: Item[] = []): Set<Item> {
  if (!map.has(key)) map.set(key, new Set(first));
  return map.get(key) as Set<Item>;
}

export class Whereabouts {
  /** Where each entity may have begun. */
  readonly starts = new Map<Entity, Set<Entity>>();
  private readonly current = new Map<Entity, Set<Site>>();
  /** Those that met before anything was known of where they were. */
  private readonly companions = new Map<Entity, Set<Entity>>();

  private sites(thing: Entity): Set<Site> {
    return entryOf(this.current, thing, [{ startOf: thing }]);
  }

  /** The entities at whose unknown starting place a thing may still be. */
  private origins(thing: Entity): Entity[] {
    return [...this.sites(thing)].flatMap((site) => ('startOf' in site ? [site.startOf] : []));
  }

  /** What a thing may be directly in. */
  holders(thing: Entity): Entity[] {
    return [...this.sites(thing)].flatMap((site) =>
      'startOf' in site ? [...(this.starts.get(site.startOf) ?? [])] : [site],
    );
  }

  /** A thing and all that it may be in. Places are gone through only if `throughPlaces` is set. */
  surroundings(thing: Entity, throughPlaces = false): Entity[] {
    const found = new Set([thing]);
    for (const each of found)
      if (throughPlaces || each === thing || !isFixed(each)) for (const holder of this.holders(each)) found.add(holder);
    return [...found];
  }

  mayStart(thing: Entity, place: Entity): void {
    const group = new Set([thing]);
    for (const member of group) {
      if (member === place || entryOf(this.starts, member).has(place)) continue;
      entryOf(this.starts, member).add(place);
      if (isFixed(place)) for (const companion of this.companions.get(member) ?? []) group.add(companion);
    }
  }

  /** The thing may have been there all along, if the story has not moved it. */
  mayHaveBeen(thing: Entity, place: Entity): void {
    for (const origin of this.origins(thing))
      if (origin === thing || (isMovable(origin) && (isFixed(place) || place.sort === 'vehicle')))
        this.mayStart(origin, place);
  }

  /** A shop that one walks to may be in the town where one was. */
  mayBeLocal(place: Entity, visitor: Entity): void {
    if (!isFixed(place) || isTown(place)) return;
    for (const town of this.surroundings(visitor, true).filter(isTown)) this.mayStart(place, town);
  }

  meet(a: Entity, b: Entity): void {
    const originsOf = (thing: Entity): Entity[] =>
      this.surroundings(thing)
        .flatMap((each) => this.origins(each))
        .filter(isMovable);
    const others = originsOf(b);
    for (const first of originsOf(a))
      for (const second of others) {
        entryOf(this.companions, first).add(second);
        entryOf(this.companions, second).add(first);
      }
  }

  /** Where a thing is once it has been moved to a place, or to where that place is. */
  destinations(place: Entity | undefined, beside: boolean): Site[] {
    if (!place) return [];
    return beside ? [...this.sites(place)] : [place];
  }

  move(thing: Entity, sites: Site[], surely: boolean): void {
    this.current.set(thing, new Set([...(surely ? [] : this.sites(thing)), ...sites]));
  }
}
