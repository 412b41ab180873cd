/**
 * Fits one model for each value in traits.tsv, whose things are model-labelled. There, `-` stands for no value, and `?`
 * for a column that was not labelled.
 * Usage: node dist/train/things/expectations.js
 */
import { writeFileSync } from 'node:fs';
import type { Features } from '../../ingest/mining/calibration.js';
import { EXPECTATIONS_PATH, traitsOf } from '../../ingest/mining/things/expectations.js';
import { packagePath } from '../../src/core/paths.js';
import { readRows } from '../../src/core/rows.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { type Example, regress, tidy } from '../scoring/regression.js';

const PENALTY = 1.6;
/** A feature of fewer things would only remember their labels. */
const MIN_THINGS = 3;
const MIN_WEIGHT = 0.05;

const lexicon = loadLexicon();
const things = readRows(packagePath('train', 'things', 'traits.tsv')).map(([id, ...columns]) => ({
  features: Object.fromEntries(traitsOf(lexicon.byId(id), lexicon)),
  columns,
}));
const counts = new Map<string, number>();
for (const { features } of things) for (const name in features) counts.set(name, (counts.get(name) ?? 0) + 1);
for (const { features } of things)
  for (const name in features) if ((counts.get(name) ?? 0) < MIN_THINGS) delete features[name];

function fitValue(examples: readonly Example[]): Features {
  const weights = Object.entries(regress(examples, () => PENALTY, true));
  return tidy(Object.fromEntries(weights.filter(([, weight]) => Math.abs(weight) >= MIN_WEIGHT)));
}

const models: Record<string, Features> = {};
for (const column of things[0].columns.keys()) {
  const labelled = things.flatMap(({ features, columns }) =>
    columns[column] === '?' ? [] : { features, values: columns[column].split(' ').filter((value) => value !== '-') },
  );
  for (const value of [...new Set(labelled.flatMap(({ values }) => values))].sort()) {
    models[value] = fitValue(
      labelled.map(({ features, values }) => ({ features, target: Number(values.includes(value)) })),
    );
  }
}
writeFileSync(EXPECTATIONS_PATH, `${JSON.stringify(models)}\n`);
