/** Comparisons (Tandon, de Melo and Weikum 2014), and the scales that answer those that no sentence makes. */

import { type Evidence, type Fact, makeFact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { logistic } from '../../src/core/numbers.js';
import { type ScaleRecord, scoreFloor } from '../../src/core/things.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Counts } from '../mining/miner.js';
import type { Experiment } from '../mining/things/family.js';
import { type Profile, Profiles } from './profiles.js';
import { type Placements, place } from './scales.js';
import { readStated, type Side, type Stated, statedKey } from './stated.js';

/** What the strength of each direction is smoothed with. */
const DOUBT = 0.6;
/** How far the scale can sway a stated comparison, in log-odds. */
const MAX_SWAY = 1.5;
const SWAY_WEIGHT = 0.6;

function scoreOf(
  { more, less, dimension, support }: Stated,
  stated: Map<string, Stated>,
  placements: Placements,
): number {
  const against = stated.get(statedKey(less, dimension, more))?.support.strength ?? 0;
  const [upper, lower] = [more, less].map(({ thing }) => placements.get(thing)?.[dimension]?.position);
  const lead = upper === undefined || lower === undefined ? 0 : SWAY_WEIGHT * (upper - lower);
  return logistic(
    Math.log((support.strength + DOUBT) / (against + DOUBT)) + Math.max(-MAX_SWAY, Math.min(MAX_SWAY, lead)),
  );
}

export async function infer(counts: Counts, lexicon: Lexicon, { onScore }: Experiment = {}): Promise<Knowledge> {
  const profiles = await Profiles.read(counts, lexicon);
  const stated = await readStated(counts, profiles.census, lexicon);
  const placements = place(
    profiles,
    stated.values(),
    onScore && ((thing, features) => onScore('scales', lexicon.id(thing), features)),
  );
  const floor = scoreFloor(profiles.census.total);
  const scored = [...stated.values()].map((comparison) => ({
    ...comparison,
    score: scoreOf(comparison, stated, placements),
  }));
  const kept = scored.filter(({ score }) => score > Math.max(0.5, floor));
  const sightingOf = (thing: number): number => (profiles.things.get(thing) as Profile).sighting;
  const evidence = await counts.evidence([
    ...kept.flatMap(({ support }) => support.sightings.map(({ handle }) => handle)),
    ...[...placements.keys()].map(sightingOf),
  ]);
  const term = ({ thing, name }: Side) => ({ id: lexicon.id(thing), name });
  const facts = kept.map(
    ({ more, less, dimension, support, score }): Fact =>
      makeFact({
        subject: term(more),
        relation: 'exceeds',
        object: term(less),
        dimension,
        score,
        origin: 'mined',
        support: support.documents,
        sources: [...support.sources],
        evidence: support.sightings.flatMap(({ handle }) => evidence.get(handle) ?? []),
      }),
  );
  const scales = new Map<string, ScaleRecord>();
  for (const [thing, placed] of placements) {
    const { source, document } = evidence.get(sightingOf(thing)) as Evidence;
    scales.set(lexicon.id(thing), { placements: placed, evidence: { source, document, text: null } });
  }
  return { facts, tables: { scales } };
}
