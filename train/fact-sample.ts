/** Draws unlabelled candidates for grading by `train/fact-rubric.md`: KB SEED SIZE. Those near the floor teach most. */
import { existsSync } from 'node:fs';
import { addCount, ensure } from '../src/core/collections.js';
import { FLOOR } from '../src/core/fact.js';
import { readRows } from '../src/core/rows.js';
import { seededRandom } from '../src/learn/random.js';
import { claimKey, inspectCandidates, LABELS_PATH } from './candidates.js';

const [kb, seed, size] = process.argv.slice(2);
const random = seededRandom(Number(seed));
const labelled = new Set(existsSync(LABELS_PATH) ? readRows(LABELS_PATH).map((row) => row.slice(0, 3).join('\t')) : []);
/** By list and kind of witness. */
const strata = new Map<string, { key: string; weight: number }[]>();
const masses = new Map<string, number>();

await inspectCandidates(kb, (candidate, _, score) => {
  const key = claimKey(candidate);
  if (labelled.has(key)) return;
  const stratum = `${candidate.list} ${[...new Set(candidate.witnesses.map(({ cue }) => cue.register))].sort()[0]}`;
  const weight = 0.03 + Math.exp(-(((score - FLOOR - 0.05) / 0.3) ** 2));
  ensure(strata, stratum, () => []).push({ key, weight });
  addCount(masses, stratum, weight);
});

// A small stratum gets more than its share, and each is sampled by weight (Efraimidis and Spirakis 2006).
const share = (stratum: string): number => (masses.get(stratum) ?? 0) ** 0.7;
const total = [...strata.keys()].reduce((sum, stratum) => sum + share(stratum), 0);
for (const [stratum, items] of strata) {
  const drawn = items
    .map(({ key, weight }) => ({ key, draw: random() ** (1 / weight) }))
    .sort((a, b) => b.draw - a.draw);
  for (const { key } of drawn.slice(0, Math.round((Number(size) * share(stratum)) / total))) console.log(key);
}
