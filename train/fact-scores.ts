/** Fits the engine's scorer to model-labelled candidates of a KB: a logistic model in which the best witness counts. */
import { writeFileSync } from 'node:fs';
import { type Description, type Features, keywordOf } from '../ingest/engine/features.js';
import { SCORER_PATH, Scorer, type ScorerFile } from '../ingest/engine/scorer.js';
import { addCount, ensure, groupBy, maxBy } from '../src/core/collections.js';
import { FLOOR } from '../src/core/fact.js';
import { readRows } from '../src/core/rows.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { digest } from '../src/store/digest.js';
import { claimKey, inspectCandidates, LABELS_PATH } from './candidates.js';
import { tidy } from './regression.js';

interface Example {
  key: string;
  description: Description;
  label: string;
}

/** What is true but idle is worth more than what is wrong, and much more as a step, since a plan must be whole. */
const targetOf = ({ label, description }: Example): number =>
  label === 'I' ? (description.list === 'hasStep' ? 0.7 : 0.35) : Number(label === 'T');
const EPOCHS = 8;
const RATE = 0.06;
/** For a whole epoch, on each weight. */
const PENALTY = { sparse: 3, dense: 0.15 };
/** A value's commonness is kept from this many holders up. */
const LEAST_HOLDERS = 8;

const labels = new Map(readRows(LABELS_PATH).map((row) => [row.slice(0, 3).join('\t'), row[3]]));
const examples: Example[] = [];
const [holders, values] = [new Map<string, Set<string>>(), new Map<string, number>()];
await inspectCandidates(process.argv[2], (candidate, description) => {
  const key = claimKey(candidate);
  const label = labels.get(key);
  if (label) examples.push({ key, description, label });
  ensure(holders, candidate.list, () => new Set()).add(candidate.holder.term.id);
  addCount(values, `${candidate.list} ${keywordOf(candidate.value.term)}`);
});
const commonness = Object.fromEntries(
  [...values]
    .filter(([, count]) => count >= LEAST_HOLDERS)
    .sort()
    .map(([key, count]) => [key, Number((count / (holders.get(key.split(' ')[0])?.size ?? 1)).toPrecision(1))]),
);

/** AdaGrad, with each weight's penalty shared among the examples that have it. */
function learn(seen: readonly Example[]): Scorer {
  const scorer = new Scorer({ weights: {}, dense: {}, commonness });
  const [squares, uses, random] = [new Map<string, number>(), new Map<string, number>(), seededRandom(1)];
  const denseSquares = new Map<string, Float64Array>();
  for (const { description } of seen) {
    for (const name of new Set([description.own, ...description.witnesses].flat().map(([feature]) => feature)))
      addCount(uses, name);
    addCount(uses, description.list);
  }
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffle([...seen], random)) {
      const {
        list,
        own,
        witnesses,
        vectors: [holder, value],
      } = example.description;
      const error = scorer.score(example.description) - targetOf(example);
      for (const [name, amount] of [...own, ...(maxBy(witnesses, (witness) => scorer.sum(witness)) as Features)]) {
        const weight = scorer.weights.get(name) ?? 0;
        const slope = error * amount + (PENALTY.sparse * weight) / (uses.get(name) ?? 1);
        addCount(squares, name, slope ** 2);
        scorer.weights.set(name, weight - (RATE * slope) / Math.sqrt(0.1 + (squares.get(name) ?? 0)));
      }
      scorer.file.dense[list] ??= new Array(2 * value.length).fill(0);
      const [dense, sums] = [
        scorer.file.dense[list],
        ensure(denseSquares, list, () => new Float64Array(2 * value.length)),
      ];
      dense.forEach((weight, at) => {
        const place = at % value.length;
        const amount = at < value.length ? value[place] : value[place] * holder[place];
        const slope = error * amount + (PENALTY.dense * (at < value.length ? 4 : 0.2) * weight) / (uses.get(list) ?? 1);
        sums[at] += slope ** 2;
        dense[at] -= (RATE * slope) / Math.sqrt(1e-3 + sums[at]);
      });
    }
  }
  return scorer;
}

const isHeldOut = ({ key }: Example): boolean => digest([key.split('\t')[0]])[0] < '3';
const trial = learn(examples.filter((example) => !isHeldOut(example)));
const held = examples.filter(isHeldOut).map((example) => ({ ...example, score: trial.score(example.description) }));
const percent = (some: readonly unknown[], all: readonly unknown[]): string =>
  ((100 * some.length) / (all.length || 1)).toFixed(0);
const report = (name: string, some: typeof held, floor: number): void => {
  const kept = some.filter(({ score }) => score >= floor);
  const [telling, wrong] = ['T', 'W'].map((grade) => kept.filter(({ label }) => label === grade));
  const recall = percent(
    telling,
    some.filter(({ label }) => label === 'T'),
  );
  console.log(`| ${name} | ${some.length} | ${percent(telling, kept)} | ${percent(wrong, kept)} | ${recall} |`);
};
console.log(`${examples.length} examples\n\n| Held out | Labels | Telling | Wrong | Recall |\n|---|--:|--:|--:|--:|`);
for (const [list, some] of groupBy(held, ({ description }) => description.list)) report(list, some, FLOOR);
for (const floor of [0.5, 0.6, 0.7, 0.8]) report(`all, from ${floor}`, held, floor);

const scorer = learn(examples);
const dense = Object.entries(scorer.file.dense)
  .sort()
  .map(([list, weights]) => [list, weights.map((weight) => Number(weight.toFixed(2)))]);
const file: ScorerFile = {
  weights: tidy(Object.fromEntries(scorer.weights)),
  dense: Object.fromEntries(dense),
  commonness,
};
writeFileSync(SCORER_PATH, `${JSON.stringify(file)}\n`);
