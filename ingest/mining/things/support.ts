import type { Tally } from '../miner.js';
import { type Cue, isGeneral, REGISTERS } from '../registers.js';

/** Begins the name of a cue that is counted for some other end than the score. */
export const UNSCORED = '#';
const MAX_SIGHTINGS = 5;
const MIN_CLEAR_TRUST = 0.5;

/** All that was read in favour of one claim. */
export class Support {
  /** Documents by register and by kind of construction. */
  readonly cues: Record<string, number> = {};
  /** The weight of all its sightings. */
  strength = 0;
  /** The part of `strength` that comes from definitions and generic statements. */
  general = 0;
  /** Whether some construction states it, and does not merely suggest it as "the cup on the table" suggests a part. */
  clear = false;
  sources: readonly string[] = [];
  /** Weightiest first. */
  sightings: { handle: number; weight: number }[] = [];
  private counted = 0;
  private commonest = 0;

  /** The number of distinct documents, at least. */
  get documents(): number {
    return Math.max(this.counted, this.commonest);
  }

  /** `trust` is how surely the construction means the relation, and `cue` is the name under which to count it. */
  addTally(tally: Tally, { register, repeated }: Cue, cue: string, trust: number): void {
    const weight = REGISTERS[register] * trust;
    // Dictionaries copy one another, so a second definition says little more than the first.
    const strength = weight * (register === 'definition' ? Math.sqrt(tally.documents) : tally.documents);
    this.strength += strength;
    this.clear ||= trust >= MIN_CLEAR_TRUST;
    if (isGeneral(register)) this.general += strength;
    this.count(register, tally.documents * trust);
    this.count(cue, tally.documents);
    if (!repeated) this.counted += tally.documents;
    this.commonest = Math.max(this.commonest, tally.documents);
    this.cite(
      tally.sources,
      tally.sightings.map((handle) => ({ handle, weight })),
    );
  }

  /** Adds the `share` of another's sightings that is thought to mean this claim. */
  add(other: Support, share: number): void {
    this.strength += share * other.strength;
    this.general += share * other.general;
    for (const cue in other.cues) this.count(cue, share * other.cues[cue]);
    this.clear ||= other.clear;
    this.counted += other.documents;
    this.cite(other.sources, other.sightings);
  }

  count(cue: string, amount: number): void {
    this.cues[cue] = (this.cues[cue] ?? 0) + amount;
  }

  private cite(sources: readonly string[], sightings: Support['sightings']): void {
    if (this.sightings.length === 0) {
      this.sources = sources;
      this.sightings = sightings;
      return;
    }
    this.sources = [...new Set([...this.sources, ...sources])].sort();
    const fresh = sightings.filter(({ handle }) => !this.sightings.some((known) => known.handle === handle));
    this.sightings = [...this.sightings, ...fresh].sort((a, b) => b.weight - a.weight).slice(0, MAX_SIGHTINGS);
  }
}
