/** Penalised linear and logistic regression on named features, by coordinate descent. */

import { ensure } from '../src/core/collections.js';
import { compareText } from '../src/core/fact.js';
import { logistic } from '../src/core/numbers.js';

/** A feature that is absent is 0. */
export type Features = Record<string, number>;

export function linear(weights: Features, features: Features): number {
  let sum = weights.bias ?? 0;
  for (const name in features) sum += (weights[name] ?? 0) * features[name];
  return sum;
}

export const probability = (weights: Features, features: Features): number => logistic(linear(weights, features));

export interface Example {
  features: Features;
  target: number;
}

const SWEEPS = 150;
const BIAS_PENALTY = 0.01;
const FOLDS = 5;

/** `penalty` gives each feature's L2 penalty. With `binary`, the targets are 0 or 1 and the model is logistic.
 * The weights that `isPositive` names never fall below 0. */
export function regress(
  examples: readonly Example[],
  penalty: (feature: string) => number,
  binary: boolean,
  isPositive: (feature: string) => boolean = () => false,
): Features {
  const columns = new Map<string, { rows: number[]; values: number[]; weight: number }>();
  examples.forEach(({ features }, row) => {
    for (const [name, value] of Object.entries({ ...features, bias: 1 })) {
      if (value === 0) continue;
      const column = ensure(columns, name, () => ({ rows: [], values: [], weight: 0 }));
      column.rows.push(row);
      column.values.push(value);
    }
  });
  const sums = new Float64Array(examples.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [name, column] of columns) {
      const { rows, values } = column;
      let curvature = name === 'bias' ? BIAS_PENALTY : penalty(name);
      let slope = curvature * column.weight;
      for (let at = 0; at < rows.length; at++) {
        slope += ((binary ? logistic(sums[rows[at]]) : sums[rows[at]]) - examples[rows[at]].target) * values[at];
        // A quarter bounds the curvature of the logistic loss, so no step overshoots.
        curvature += (binary ? 0.25 : 1) * values[at] ** 2;
      }
      const step = isPositive(name) ? Math.min(column.weight, slope / curvature) : slope / curvature;
      column.weight -= step;
      for (let at = 0; at < rows.length; at++) sums[rows[at]] -= step * values[at];
    }
  }
  return Object.fromEntries(Array.from(columns, ([name, { weight }]) => [name, weight]));
}

/** Each example's prediction by a model that did not see it. */
export function crossValidate<Item>(items: readonly Item[], train: (seen: Item[]) => (item: Item) => number): number[] {
  const models = Array.from({ length: FOLDS }, (_, fold) => train(items.filter((_, at) => at % FOLDS !== fold)));
  return items.map((item, at) => models[at % FOLDS](item));
}

/** To three decimal places and in order, without the weights that are next to nothing. */
export function tidy(weights: Features): Features {
  const entries = Object.entries(weights).filter(([, weight]) => Math.abs(weight) >= 0.005);
  return Object.fromEntries(
    entries.sort(([a], [b]) => compareText(a, b)).map(([name, weight]) => [name, Number(weight.toFixed(3))]),
  );
}
