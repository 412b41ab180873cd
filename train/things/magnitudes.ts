/**
 * Learns how what is known of a thing bears on its size, weight, speed and so on, from a KB's measures and the
 * model-labelled ratings in magnitudes.tsv. Nothing in it is random. Usage: node dist/train/things/magnitudes.js [KB]
 */
import { writeFileSync } from 'node:fs';
import { countsOf } from '../../src/core/collections.js';
import { rounded } from '../../src/core/numbers.js';
import { packagePath } from '../../src/core/paths.js';
import { synsetOf } from '../../src/lexicon/categories.js';
import { openKb } from '../../src/query/kb.js';
import { type Concept, conceptOfTerm, toConcept } from '../../src/query/things/concept.js';
import {
  BASIC_SCALES,
  cluesFor,
  levelOfMeasure,
  MAGNITUDES_PATH,
  measureOf,
  type ScaleModel,
} from '../../src/query/things/magnitudes.js';
import { readTable } from '../data.js';
import { type Example, type Features, linear, regress, tidy } from '../regression.js';

/** A vector's coordinates are small beside a class's 1, and a fact is noisier than a class. */
const PENALTIES: [RegExp, number][] = [
  [/^(word|gloss) \d/, 0.7],
  [/^(more|less) /, 2],
  [/ /, 12],
  [/./, 3],
];
/** A fact's value is a clue if so many of the things have it. */
const LEAST_THINGS = 3;
/** One thing in so many measures the error of a model that the rest give. */
const HELD_OUT = 4;

const kb = await openKb(process.argv[2]);
const ratings = readTable<string>(packagePath('train', 'things', 'magnitudes.tsv'));
const models: Record<string, ScaleModel> = {};

function targetsOf(dimension: string): [Concept, number][] {
  const rated = ratings
    .filter((row) => row[dimension] !== '')
    .map((row): [Concept, number] => [toConcept(kb, synsetOf(kb.lexicon, row.sense)), Number(row[dimension])]);
  const measured = kb.store.subjects('hasMeasure').flatMap((id): [Concept, number][] => {
    const measure = measureOf(kb, id, dimension);
    const concept = measure && conceptOfTerm(kb, measure.subject);
    return concept ? [[concept, levelOfMeasure(measure)]] : [];
  });
  return [...rated, ...measured];
}

function weightsFor(examples: readonly Example[]): Features {
  return regress(examples, (name) => PENALTIES.find(([pattern]) => pattern.test(name))?.[1] ?? 1, false);
}

for (const dimension of new Set([...BASIC_SCALES, ...Object.keys(ratings[0]).slice(1)])) {
  const things = targetsOf(dimension).map(([concept, target]) => ({
    clues: [...cluesFor(kb, concept, dimension, (basic) => models[basic])],
    target,
  }));
  const counts = countsOf(things.flatMap(({ clues }) => clues.map(([name]) => name)));
  const examples = things.map(({ clues, target }) => {
    const kept = clues.filter(([name]) => !name.includes(' ') || (counts.get(name) ?? 0) >= LEAST_THINGS);
    return { features: Object.fromEntries(kept.map(([name, { value }]) => [name, value])), target };
  });
  const isHeldOut = (_: Example, at: number): boolean => at % HELD_OUT === 0;
  const [unseen, trial] = [examples.filter(isHeldOut), weightsFor(examples.filter((one, at) => !isHeldOut(one, at)))];
  const squares = unseen.reduce((sum, { features, target }) => sum + (target - linear(trial, features)) ** 2, 0);
  models[dimension] = { error: rounded(Math.sqrt(squares / unseen.length), 2), weights: tidy(weightsFor(examples)) };
  console.log(`${dimension}: a standard error of ${models[dimension].error} on ${unseen.length} held-out things`);
}
writeFileSync(MAGNITUDES_PATH, `${JSON.stringify(models)}\n`);
await kb.store.close();
