import type { Origin } from '../core/fact.js';
import type { Relation } from '../core/relations.js';
import { LICENCES, type Licence, type SourceSummary } from './manifest.js';
import { type StoredFact, toHundredths } from './records.js';

/** The census counts facts by all that common filters ask about, so that a total needs no scan. */
export interface CensusRow {
  relation: Relation;
  origin: Origin;
  score: number;
  /** Those of the sources that support the facts. */
  licences: Licence[];
  count: number;
}

const bitOf = (licence: Licence): number => 1 << LICENCES.indexOf(licence);

export class Census {
  private readonly counts = new Map<string, CensusRow>();

  constructor(rows: readonly CensusRow[] = []) {
    for (const row of rows) {
      this.rowOf(
        row,
        row.licences.reduce((bits, licence) => bits | bitOf(licence), 0),
      ).count += row.count;
    }
  }

  /** Counts facts in, or with a `sign` of -1, out. */
  add(facts: Iterable<StoredFact>, sources: readonly SourceSummary[], sign = 1): this {
    const bitsOf = new Map(sources.map(({ name, licence }) => [name, bitOf(licence)]));
    for (const fact of facts) {
      const bits = fact.sources.reduce((all, name) => all | (bitsOf.get(name) as number), 0);
      this.rowOf(fact, bits).count += sign;
    }
    return this;
  }

  get rows(): CensusRow[] {
    return [...this.counts.values()].filter(({ count }) => count !== 0);
  }

  private rowOf(
    { relation, origin, score }: Pick<CensusRow, 'relation' | 'origin' | 'score'>,
    bits: number,
  ): CensusRow {
    const key = `${relation} ${origin} ${toHundredths(score)} ${bits}`;
    let row = this.counts.get(key);
    if (!row) {
      row = { relation, origin, score, licences: LICENCES.filter((licence) => bits & bitOf(licence)), count: 0 };
      this.counts.set(key, row);
    }
    return row;
  }
}

export function countByRelation(rows: readonly CensusRow[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { relation, count } of rows) counts[relation] = (counts[relation] ?? 0) + count;
  return Object.fromEntries(Object.entries(counts).sort());
}
