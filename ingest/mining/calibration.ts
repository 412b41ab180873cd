/** Turns the features of a claim into the probability that it is true, with weights fitted to labelled samples. */

import { readFileSync } from 'node:fs';
import { logistic } from '../../src/core/numbers.js';

/** A feature that is absent is 0. */
export type Features = Record<string, number>;

export function linear(weights: Features, features: Features): number {
  let sum = weights.bias ?? 0;
  for (const name in features) sum += (weights[name] ?? 0) * features[name];
  return sum;
}

export const probability = (weights: Features, features: Features): number => logistic(linear(weights, features));

/** A file of models, by name. */
export function readModels<Model = Features>(path: string): Record<string, Model> {
  return JSON.parse(readFileSync(path, 'utf8'));
}
