import { ensure, Numbering } from '../../../src/core/collections.js';
import {
  EARLINESS,
  PAIRINGS,
  PART_KINDS,
  type PartKind,
  type Parts,
  type PrecedenceCounts,
  type PrecedenceRow,
  partKeys,
  precedence,
  TENTHS,
} from '../../../src/core/precedence.js';
import type { ActivityParts } from '../../../src/lexicon/activity-phrase.js';
import { UNNAMED } from '../statements.js';
import type { Activity, Catalogue } from './catalogue.js';
import type { Sequence, Sequences } from './sequences.js';
import { lift, Sums } from './tables.js';

/** In events. */
const MAX_GAP = 20;
const NEARNESS = Float64Array.from({ length: MAX_GAP + 1 }, (_, gap) => 1.3 * gap ** -0.6);
const SMOOTHING = 0.5;
const EARLINESS_SMOOTHING = 5;
/** A large corpus drops the pairs with less evidence, or with weaker log-odds, than this. */
const MIN_WEIGHT = 1.4;
const MIN_ODDS = 0.45;
/** With this much evidence even weak odds are real. */
const AMPLE_WEIGHT = 10;

/** Recipes are so many that they would drown the rest, so only first-person accounts count for more than a half. */
const trustIn = ({ weight }: Sequence): number => (weight > 1 ? weight : Math.min(0.5, 2 * weight));

/** The events of the ordered episodes, end to end. */
class Stream {
  readonly events: Int32Array;
  /** For each place, the bounds of its episode and the trust in it. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly trust: Float32Array;

  constructor(episodes: readonly Sequence[]) {
    const length = episodes.reduce((sum, { events }) => sum + events.length, 0);
    [this.events, this.starts, this.ends] = [0, 1, 2].map(() => new Int32Array(length));
    this.trust = new Float32Array(length);
    let start = 0;
    for (const episode of episodes) {
      const end = start + episode.events.length;
      this.events.set(episode.events, start);
      this.starts.fill(start, start, end);
      this.ends.fill(end, start, end);
      this.trust.fill(trustIn(episode), start, end);
      start = end;
    }
  }
}

/** Counts, over all the episodes, which parts of activities come before which. */
export class PrecedenceTable implements PrecedenceCounts<number> {
  private readonly names: string[];
  /** A pair stands under its lower number. */
  private readonly pairs = new Map<number, Map<number, number>>();
  private readonly early: Int8Array;
  private readonly ofActivity: Parts<number>[];

  constructor(
    { all, events }: Sequences,
    private readonly catalogue: Catalogue,
  ) {
    const numbering = new Numbering();
    this.names = numbering.names;
    const stream = new Stream(all);
    this.ofActivity = catalogue.activities.map((activity) => numberParts(activity, numbering));
    const ofEvent = new Array<Parts<number>>(events.length);
    for (const event of stream.events) ofEvent[event] ??= numberParts(events[event], numbering);
    const columns = Object.fromEntries(
      PART_KINDS.map((kind) => [kind, stream.events.map((event) => ofEvent[event][kind] ?? -1)]),
    ) as Record<PartKind, Int32Array>;
    const size = this.names.length;
    this.early = new Int8Array(size);
    const sums = { before: new Sums(size), after: new Sums(size) };
    for (const kind of PART_KINDS) {
      const others = PAIRINGS.filter(([own]) => own === kind).map(([, other]) => columns[other]);
      forEachKey(columns[kind], size, (key, places) => {
        if (kind !== 's') this.early[key] = earlinessOf(stream, places);
        for (const column of others) addNeighbours(stream, places, column, sums, kind === 's' ? columns.o : undefined);
        this.keep(key, kind, sums);
      });
    }
  }

  /** The log-odds that `first` comes before `second`. */
  odds(first: Activity, second: Activity): number {
    return precedence(this.ofActivity[first.number], this.ofActivity[second.number], this);
  }

  before(a: number, b: number): number {
    return a < b ? (this.pairs.get(a)?.get(b) ?? 0) : -(this.pairs.get(b)?.get(a) ?? 0);
  }

  earliness(key: number): number {
    return this.early[key];
  }

  /** The table as a KB stores it. */
  rows(): Map<string, PrecedenceRow> {
    const { names } = this;
    const cells: [string, number][][] = [];
    const add = (key: number, other: string, odds: number): void => {
      cells[key] ??= [];
      cells[key].push([other, odds]);
    };
    this.early.forEach((odds, key) => {
      if (odds !== 0) add(key, EARLINESS, odds);
    });
    for (const [a, row] of this.pairs) {
      for (const [b, odds] of row) {
        if (names[a] < names[b]) add(a, names[b], odds);
        else add(b, names[a], -odds);
      }
    }
    return new Map(cells.flatMap((row, key) => [[names[key], Object.fromEntries(row)] as const]));
  }

  private keep(key: number, kind: PartKind, { before, after }: Sides): void {
    const { small } = this.catalogue;
    for (const side of [before, after]) {
      for (const other of side.keys) {
        const weight = before.values[other] + after.values[other];
        if (!small && weight < MIN_WEIGHT) continue;
        // Two parts of one kind are met from both ends.
        if (other <= key && this.names[other][0] === kind) continue;
        const odds = lift(before.values[other], after.values[other], SMOOTHING);
        if (Math.abs(odds) < (small || weight > AMPLE_WEIGHT ? 1 / TENTHS : MIN_ODDS)) continue;
        const [low, high, sign] = key < other ? [key, other, 1] : [other, key, -1];
        ensure(this.pairs, low, () => new Map()).set(high, sign * Math.round(TENTHS * odds));
      }
    }
    before.clear();
    after.clear();
  }
}

function numberParts(event: ActivityParts, numbering: Numbering): Parts<number> {
  const keys = partKeys(event.object === UNNAMED ? { ...event, object: '' } : event);
  const [a, l, o, v, s] = PART_KINDS.map((kind) => (keys[kind] === null ? null : numbering.add(keys[kind])));
  return { a, l, o, v, s };
}

interface Sides {
  before: Sums;
  after: Sums;
}

/** Visits each key of a column with the places that have it. */
function forEachKey(column: Int32Array, size: number, visit: (key: number, places: number[]) => void): void {
  const first = new Int32Array(size).fill(-1);
  const next = new Int32Array(column.length);
  for (let place = column.length - 1; place >= 0; place--) {
    if (column[place] < 0) continue;
    next[place] = first[column[place]];
    first[column[place]] = place;
  }
  for (let key = 0; key < size; key++) {
    if (first[key] < 0) continue;
    const places: number[] = [];
    for (let place = first[key]; place >= 0; place = next[place]) places.push(place);
    visit(key, places);
  }
}

function earlinessOf({ starts, ends, trust }: Stream, places: readonly number[]): number {
  let early = 0;
  let late = 0;
  for (const place of places) {
    const progress = (place - starts[place]) / (ends[place] - starts[place] - 1);
    // Passages that are less than whole start and end anywhere.
    early += trust[place] ** 2 * (1 - progress);
    late += trust[place] ** 2 * progress;
  }
  return Math.round(TENTHS * lift(early, late, EARLINESS_SMOOTHING));
}

/** Adds the keys that follow the places to `before`, and those that precede to `after`. With `objects`, only of the same object. */
function addNeighbours(
  { starts, ends, trust }: Stream,
  places: readonly number[],
  column: Int32Array,
  { before, after }: Sides,
  objects?: Int32Array,
): void {
  for (const place of places) {
    if (objects && objects[place] < 0) continue;
    const end = Math.min(ends[place], place + MAX_GAP + 1);
    for (let other = Math.max(starts[place], place - MAX_GAP); other < end; other++) {
      if (other === place || column[other] < 0 || (objects && objects[other] !== objects[place])) continue;
      (other > place ? before : after).add(column[other], trust[place] * NEARNESS[Math.abs(other - place)]);
    }
  }
}
