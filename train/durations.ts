/** Fits the logarithm of an activity's duration to its words, by ridge regression on model-labelled phrases. */
import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/core/paths.js';
import { readRows } from '../src/core/rows.js';
import { readActivityPhrase } from '../src/lexicon/activity-phrase.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { DURATIONS_PATH, dimensionName, durationFeatures } from '../src/query/activities/expected-duration.js';
import { type Example, linear, regress, tidy } from './regression.js';

/** Longer than this, a few labels would outweigh the rest. */
const LONGEST = 86_400;
const PENALTY = { word: 2, dimension: 1 };

const lexicon = loadLexicon();
const examples = readRows(packagePath('train', 'duration-labels.tsv')).flatMap(([phrase, seconds]): Example[] => {
  const [parts] = readActivityPhrase(lexicon, phrase);
  const target = Math.log(Math.min(LONGEST, Number(seconds)));
  if (!parts) return [];
  const { names, vectors } = durationFeatures(lexicon, parts);
  const dimensions = vectors.flatMap((amounts, vector) =>
    [...amounts].map((amount, at) => [dimensionName(vector, at), amount]),
  );
  return [{ features: Object.fromEntries([...names.map((name) => [name, 1]), ...dimensions]), target }];
});
const learn = (seen: Example[]): Record<string, number> =>
  regress(seen, (name) => (name.includes(' ') ? PENALTY.word : PENALTY.dimension), false);

const trial = learn(examples.filter((_, at) => at % 10 !== 0));
const held = examples.filter((_, at) => at % 10 === 0);
const near = held.filter(({ features, target }) => Math.abs(linear(trial, features) - target) <= Math.log(3));
console.log(`${examples.length} labels. Of ${held.length} held out, ${near.length} are within a factor of three.`);
writeFileSync(DURATIONS_PATH, `${JSON.stringify(tidy(learn(examples)))}\n`);
