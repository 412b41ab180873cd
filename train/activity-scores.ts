/**
 * Fits the scores of activities' facts to the model-labelled claims in activity-labels.tsv, and prints their
 * cross-validated precision. Usage: node dist/train/activity-scores.js KB [CACHE]
 * A label is 0 for a wrong or senseless claim, 1 for a sensible one, and 2 for a typical one (for `similarTo`, a synonym).
 */
import { writeFileSync } from 'node:fs';
import { readCorpus } from '../ingest/activities/inference/corpus.js';
import { modelName, SCORES_PATH, valueFeatures } from '../ingest/activities/inference/scoring.js';
import { select } from '../ingest/activities/inference/select.js';
import { type Features, probability } from '../ingest/mining/calibration.js';
import { packagePath } from '../src/core/paths.js';
import { ROLE_RELATIONS } from '../src/core/relations.js';
import { readRows } from '../src/core/rows.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { fitScores, type Labelled, precisionByBand } from './scoring/lists.js';
import { crossValidate } from './scoring/regression.js';
import { countsOf } from './things/tallies.js';

const [kb, cache] = process.argv.slice(2);
const rows = readRows(packagePath('train', 'activity-labels.tsv'));
const labels = new Map(rows.map(([subject, list, object, label]) => [`${subject}:${list}:${object}`, Number(label)]));
const corpus = await readCorpus(await countsOf(kb, 'activities', cache), loadLexicon());
const byId = new Map<string, Labelled>();
// An edge may be proposed from either of its ends.
const named = new Set(rows.flatMap(([subject, list, object]) => (list === 'next' ? [subject, object] : [subject])));
const subjects = corpus.subjects.filter(({ term }) => named.has(term.name));
await select({ ...corpus, subjects }, (candidates) => {
  for (const { subject, relation, object, features } of candidates) {
    const list = modelName(relation);
    const id = `${subject.term.name}:${list}:${object.name}`;
    const target = labels.get(id);
    if (target !== undefined)
      byId.set(id, {
        list,
        id,
        features: Object.assign({}, ...features, valueFeatures(corpus.lexicon, object)),
        target,
      });
  }
});

/** The roles have the same features and share a model; every other list has its own. */
function fitLists(labelled: readonly Labelled[]): Record<string, Features> {
  const familyOf = ({ list }: Labelled): string =>
    (ROLE_RELATIONS as readonly string[]).includes(list) ? 'role' : list;
  const families = [...new Set(labelled.map(familyOf))].sort();
  return Object.assign(
    {},
    ...families.map((family) => fitScores(labelled.filter((item) => familyOf(item) === family))),
  );
}

const examples = [...byId.values()];
const sensible = examples.map((example) => ({ ...example, target: Math.min(1, example.target) }));
const typical = fitLists(
  examples.filter(({ target }) => target > 0).map((example) => ({ ...example, target: example.target - 1 })),
);
const scores = crossValidate(sensible, (seen) => {
  const models = fitLists(seen);
  return ({ list, features }) => probability(models[list], features);
});
console.log(precisionByBand(sensible, scores));
const models = Object.entries(fitLists(sensible)).flatMap(([list, weights]) => [
  [list, weights],
  [`${list} typical`, typical[list]],
]);
writeFileSync(SCORES_PATH, `${JSON.stringify(Object.fromEntries(models), null, 1)}\n`);
