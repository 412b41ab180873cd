/**
 * Fits the scores of things' facts to the model-labelled claims in labels.tsv, and prints their cross-validated
 * precision by list and score band. Usage: node dist/train/things/scores.js KB [CACHE]
 */
import { writeFileSync } from 'node:fs';
import { type Features, probability } from '../../ingest/mining/calibration.js';
import { SCORES_PATH } from '../../ingest/mining/things/scoring.js';
import { fitScores, type Labelled, precisionByBand } from '../scoring/lists.js';
import { crossValidate } from '../scoring/regression.js';
import { readLabels } from './labels.js';
import { inferAgain, LIST_MINERS } from './tallies.js';

const [kb, cache] = process.argv.slice(2);
const labels = readLabels();
const examples: Labelled[] = [];
function onScore(list: string, id: string, features: Features): void {
  const target = labels.get(id);
  if (target !== undefined) examples.push({ list, id, features, target });
}
for (const miner of LIST_MINERS) await inferAgain(kb, miner, { onScore }, cache);

const scores = crossValidate(examples, (seen) => {
  const models = fitScores(seen);
  return ({ list, features }) => probability(models[list], features);
});
console.log(precisionByBand(examples, scores));
writeFileSync(SCORES_PATH, `${JSON.stringify(fitScores(examples), null, 1)}\n`);
