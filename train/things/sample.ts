/**
 * Draws claims to be labelled for labels.tsv: as many for each list, leaning towards common things and likely claims.
 * Usage: node dist/train/things/sample.js KB CACHE SEED SIZE LEAST_SCORE
 */
import { type Features, probability, readModels } from '../../ingest/mining/calibration.js';
import { SCORES_PATH } from '../../ingest/mining/things/scoring.js';
import { PART_RELATIONS } from '../../src/core/relations.js';
import { seededRandom } from '../../src/learn/random.js';
import { loadVectors } from '../../src/learn/vectors.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { readLabels } from './labels.js';
import { inferAgain, LIST_MINERS } from './tallies.js';

/** A word of this rank by frequency is half as likely to be drawn as the commonest. */
const HALF_RANK = 12_000;
const OTHER_THINGS = 0.05;

const [kb, cache, seed, size, least] = process.argv.slice(2);
const lexicon = loadLexicon();
const vectors = loadVectors();
const models = readModels(SCORES_PATH);
const labels = readLabels();
const random = seededRandom(Number(seed));
const drawn = new Map<string, { id: string; key: number }[]>();

function commonness(synset: number): number {
  const weights = lexicon.lemmas(synset).map((lemma) => {
    const rank = vectors.row(lemma);
    return rank < 0 ? 0 : Math.sqrt(lexicon.prior(lemma, synset)) / (1 + (rank / HALF_RANK) ** 2);
  });
  return 0.02 + Math.max(...weights) * (/artifact|animal|food|plant/.test(lexicon.lexname(synset)) ? 1 : OTHER_THINGS);
}

function onScore(list: string, id: string, features: Features): void {
  const score = probability(models[list], features);
  if (score < Number(least) || labels.has(id)) return;
  const [subject, relation, object] = id.split(':');
  const thing = lexicon.byId(PART_RELATIONS.some((name) => name === relation) ? object : subject);
  // Weighted sampling without replacement (Efraimidis and Spirakis 2006).
  const claims = drawn.get(list) ?? [];
  claims.push({ id, key: Math.log(random()) / (commonness(thing) * score ** 2) });
  drawn.set(list, claims);
}

for (const miner of LIST_MINERS) await inferAgain(kb, miner, { onScore }, cache);
for (const [list, claims] of drawn) {
  for (const { id } of claims.sort((a, b) => b.key - a.key).slice(0, Number(size))) console.log(`${list}\t${id}`);
}
