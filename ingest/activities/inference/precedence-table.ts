import {
  EARLINESS,
  PAIRINGS,
  PART_KINDS,
  type PartKind,
  type PrecedenceRow,
  partKeys,
  precedence,
  sharedKey,
  TENTHS,
} from '../../../src/core/precedence.js';
import type { ActivityParts } from '../../../src/lexicon/activity-phrase.js';
import { UNNAMED } from '../statements.js';
import type { Episodes, IndexedEpisode } from './episodes.js';
import { ensure, lift, Numbering, Sums } from './tables.js';

/** In events. */
const MAX_GAP = 20;
const NEARNESS = Float64Array.from({ length: MAX_GAP + 1 }, (_, gap) => gap ** -0.25);
const SMOOTHING = 0.5;
const EARLINESS_SMOOTHING = 5;
/** A large corpus drops the pairs with less evidence, or with weaker log-odds, than this. */
const MIN_WEIGHT = 1.4;
const MIN_ODDS = 0.45;

/** Recipes are so many that they would drown the rest, so only first-person accounts count for more than a half. */
const trustIn = ({ weight }: IndexedEpisode): number => (weight > 1 ? weight : Math.min(0.5, 2 * weight));

/** Counts, over all the episodes, which parts of activities come before which. */
export class PrecedenceTable {
  readonly rows = new Map<string, PrecedenceRow>();
  private readonly keys = new Numbering();
  private readonly ordered: IndexedEpisode[];
  /** By kind, the number of each event's key, or -1. */
  private readonly parts: Record<PartKind, Int32Array>;
  private readonly before: Sums;
  private readonly after: Sums;

  constructor(
    { all, events }: Episodes,
    private readonly keepsAll: boolean,
  ) {
    this.ordered = all.filter(({ weight, events: { length } }) => weight > 0 && length > 1);
    const keys = events.map((event) => partKeys(event.object === UNNAMED ? { ...event, object: '' } : event));
    const numbered = (kind: PartKind): Int32Array =>
      Int32Array.from(keys, (key) => (key[kind] === '' ? -1 : this.keys.add(key[kind])));
    this.parts = { a: numbered('a'), l: numbered('l'), o: numbered('o'), v: numbered('v') };
    this.before = new Sums(this.keys.names.length);
    this.after = new Sums(this.keys.names.length);
    for (const kind of PART_KINDS) {
      this.occurrences(kind).forEach((places, key) => {
        this.addEarliness(key, places);
        for (const [own, other] of PAIRINGS) if (own === kind) this.addPairs(key, places, other, false);
        if (kind === 'l') this.addPairs(key, places, 'l', true);
      });
    }
  }

  /** The log-odds that `first` comes before `second`. */
  odds(first: ActivityParts, second: ActivityParts): number {
    return precedence(partKeys(first), partKeys(second), (key) => this.rows.get(key));
  }

  /** For each key, pairs of an episode and a position in it. */
  private occurrences(kind: PartKind): Map<number, number[]> {
    const found = new Map<number, number[]>();
    this.ordered.forEach(({ events }, episode) => {
      events.forEach((event, position) => {
        const key = this.parts[kind][event];
        if (key >= 0) ensure(found, key, () => []).push(episode, position);
      });
    });
    return found;
  }

  private addEarliness(key: number, places: readonly number[]): void {
    let early = 0;
    let late = 0;
    for (let at = 0; at < places.length; at += 2) {
      const { events } = this.ordered[places[at]];
      const weight = trustIn(this.ordered[places[at]]);
      const progress = places[at + 1] / (events.length - 1);
      // Passages that are less than whole start and end anywhere.
      early += weight ** 2 * (1 - progress);
      late += weight ** 2 * progress;
    }
    const odds = Math.round(TENTHS * lift(early, late, EARLINESS_SMOOTHING));
    if (odds !== 0) ensure(this.rows, this.keys.names[key], () => ({}) as PrecedenceRow)[EARLINESS] = odds;
  }

  private addPairs(key: number, places: readonly number[], kind: PartKind, sharingObject: boolean): void {
    const { before, after, keys } = this;
    const { o: objects, [kind]: others } = this.parts;
    for (let at = 0; at < places.length; at += 2) {
      const { events } = this.ordered[places[at]];
      const weight = trustIn(this.ordered[places[at]]);
      const position = places[at + 1];
      const object = objects[events[position]];
      for (let other = Math.max(0, position - MAX_GAP); other < events.length && other <= position + MAX_GAP; other++) {
        const otherKey = others[events[other]];
        if (other === position || otherKey < 0 || (sharingObject && (object < 0 || objects[events[other]] !== object)))
          continue;
        (other > position ? before : after).add(otherKey, weight * NEARNESS[Math.abs(other - position)]);
      }
    }
    const name = (number: number): string => (sharingObject ? sharedKey(keys.names[number]) : keys.names[number]);
    for (const other of [...before.keys, ...after.keys]) {
      if (!this.keepsAll && before.values[other] + after.values[other] < MIN_WEIGHT) continue;
      const odds = lift(before.values[other], after.values[other], SMOOTHING);
      if (keys.names[key] >= keys.names[other] || Math.abs(odds) < (this.keepsAll ? 1 / TENTHS : MIN_ODDS)) continue;
      ensure(this.rows, name(key), () => ({}) as PrecedenceRow)[name(other)] = Math.round(TENTHS * odds);
    }
    before.clear();
    after.clear();
  }
}
