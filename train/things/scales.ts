/**
 * Learns how a thing's contexts and classes bear on its size, weight, speed and so on, from the model-labelled ratings in
 * magnitudes.tsv. Usage: node dist/train/things/scales.js KB [CACHE]
 */
import { writeFileSync } from 'node:fs';
import { SCALES_PATH, type ScaleModel } from '../../ingest/comparisons/scales.js';
import { type Features, linear } from '../../ingest/mining/calibration.js';
import { packagePath } from '../../src/core/paths.js';
import { readTable } from '../data.js';
import { crossValidate, type Example, regress, tidy } from '../scoring/regression.js';
import { inferAgain } from './tallies.js';

const PENALTY = 2;

const [kb, cache] = process.argv.slice(2);
const ratings = readTable<string>(packagePath('train', 'things', 'magnitudes.tsv'));
const featuresOf = new Map<string, Features>();
await inferAgain(kb, 'comparisons', { onScore: (_, id, features) => featuresOf.set(id, features) }, cache);

const train = (examples: readonly Example[]): Features => regress(examples, () => PENALTY, false);
const models: Record<string, ScaleModel> = {};
for (const dimension of Object.keys(ratings[0]).slice(1)) {
  const examples = ratings.flatMap((row): Example[] => {
    const features = featuresOf.get(row.sense);
    return features && row[dimension] !== '' ? [{ features, target: Number(row[dimension]) }] : [];
  });
  const guesses = crossValidate(examples, (seen) => {
    const weights = train(seen);
    return ({ features }) => linear(weights, features);
  });
  // Each unequal pair, the greater first: how often the guesses agree, and how that grows with the gap between them.
  const gaps = examples.flatMap((a, i) =>
    examples.flatMap((b, j) => (a.target > b.target ? [guesses[i] - guesses[j]] : [])),
  );
  const duels = gaps
    .filter((_, at) => at % 20 === 0)
    .map((gap, at) => ({ features: { gap: at % 2 ? gap : -gap }, target: at % 2 }));
  const sharpness = Number(regress(duels, () => 1, true).gap.toFixed(2));
  const median = examples.map(({ target }) => target).sort((a, b) => a - b)[examples.length >> 1];
  models[dimension] = { sharpness, median, weights: tidy(train(examples)) };
  console.log(
    `${dimension}: ${((100 * gaps.filter((gap) => gap > 0).length) / gaps.length).toFixed(1)}% of the pairs of ${examples.length} held-out things`,
  );
}
writeFileSync(SCALES_PATH, `${JSON.stringify(models)}\n`);
