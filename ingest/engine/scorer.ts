/** The probability that a candidate is a sensible general truth. `train/fact-scores.ts` fits the weights. */
import { readFileSync } from 'node:fs';
import { lazy } from '../../src/core/lazy.js';
import { logistic } from '../../src/core/numbers.js';
import { packagePath } from '../../src/core/paths.js';
import type { Description, Features } from './features.js';

export const SCORER_PATH = packagePath('kb', 'models', 'fact-scores.json');

export interface ScorerFile {
  weights: Record<string, number>;
  /** By list: a weight for each dimension of the value's vector, and then of its product with the holder's. */
  dense: Record<string, number[]>;
  /** By list and keyword, the share of holders that have the value. */
  commonness: Record<string, number>;
}

export class Scorer {
  readonly weights: Map<string, number>;
  private readonly common: Map<string, number>;

  constructor(readonly file: ScorerFile) {
    this.weights = new Map(Object.entries(file.weights));
    this.common = new Map(Object.entries(file.commonness));
  }

  readonly commonness = (list: string, keyword: string): number => this.common.get(`${list} ${keyword}`) ?? 0;

  /** Whether it was fitted to this source. */
  knows(source: string): boolean {
    return this.weights.has(`source ${source}`);
  }

  /** In log-odds. A source that the scorer has not met has no weight, and so counts as an average one. */
  sum(features: Features): number {
    let sum = 0;
    for (const [name, value] of features) sum += (this.weights.get(name) ?? 0) * value;
    return sum;
  }

  score({ list, own, witnesses, vectors: [holder, value] }: Description): number {
    let logit = this.sum(own) + witnesses.reduce((best, witness) => Math.max(best, this.sum(witness)), -Infinity);
    const dense = this.file.dense[list] ?? [];
    for (let at = 0; 2 * at < dense.length; at++)
      logit += value[at] * (dense[at] + dense[value.length + at] * holder[at]);
    return logistic(logit);
  }
}

export const loadScorer = lazy(() => new Scorer(JSON.parse(readFileSync(SCORER_PATH, 'utf8'))));
