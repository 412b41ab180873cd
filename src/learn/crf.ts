// Inference in a linear-chain conditional random field (Lafferty, McCallum and Pereira 2001).

const { exp, log } = Math;

export interface Labelling {
  labels: number[];
  score: number;
}

/** The labelling that follows `labels` up to `position`, has `label` there, and is then the best it can be. */
interface Branch extends Labelling {
  position: number;
  label: number;
}

export interface Marginals {
  /** Laid out like the emissions. */
  labels: number[];
  /** The expected number of times that each is taken. */
  transitions: number[];
}

export interface Transition {
  /** A label, or `EDGE`. */
  from: number;
  to: number;
}

/** Stands before the first label and after the last. */
export const EDGE = -1;

const filled = (length: number, value: number): number[] => new Array<number>(length).fill(value);

/**
 * A labelling scores the sum of its emissions and transitions. `emissions` holds `size` scores for each position,
 * of which there is at least one.
 */
export class Chain {
  private readonly inner: (Transition & { index: number; weight: number; factor: number })[] = [];
  private readonly opening: number[];
  private readonly closing: number[];

  /** Transitions that are not listed are impossible. */
  constructor(
    readonly size: number,
    private readonly transitions: readonly Transition[],
    weights: readonly number[],
  ) {
    this.opening = filled(size, -Infinity);
    this.closing = filled(size, -Infinity);
    transitions.forEach(({ from, to }, index) => {
      const weight = weights[index];
      if (from === EDGE) this.opening[to] = weight;
      else if (to === EDGE) this.closing[from] = weight;
      else this.inner.push({ from, to, index, weight, factor: exp(weight) });
    });
  }

  /** The logarithm of the sum of exp(score) over all labellings. */
  logPartition(emissions: readonly number[]): number {
    return this.forward(emissions).logPartition;
  }

  /** By the forward-backward algorithm. */
  marginals(emissions: readonly number[]): Marginals {
    const { size } = this;
    const { alphas, factors } = this.forward(emissions);
    const last = emissions.length - size;
    const labels = filled(emissions.length, 0);
    const transitions = filled(this.transitions.length, 0);
    let betas = this.closing.map(exp);
    const total = betas.reduce((sum, beta, label) => sum + beta * alphas[last + label], 0);
    betas = betas.map((beta) => beta / total);
    for (let at = last; at >= 0; at -= size) {
      for (let label = 0; label < size; label++) labels[at + label] = alphas[at + label] * betas[label];
      if (at === 0) break;
      const earlier = filled(size, 0);
      for (const { from, to, index, factor } of this.inner) {
        const onward = factor * factors[at + to] * betas[to];
        earlier[from] += onward;
        transitions[index] += alphas[at - size + from] * onward;
      }
      betas = earlier;
    }
    this.transitions.forEach(({ from, to }, index) => {
      if (from === EDGE) transitions[index] = labels[to];
      else if (to === EDGE) transitions[index] = labels[last + from];
    });
    return { labels, transitions };
  }

  /** Up to `count` labellings within `margin` of the best, best first: A* over Viterbi's scores (Soong and Huang 1991). */
  best(emissions: readonly number[], count: number, margin = Number.MAX_VALUE): Labelling[] {
    const { size, inner } = this;
    const length = emissions.length / size;
    const ahead = this.viterbi(emissions);
    const branches = this.opening.map(
      (weight, label): Branch => ({ labels: [], position: 0, label, score: weight + ahead[label] }),
    );
    const floor = Math.max(-Number.MAX_VALUE, Math.max(...branches.map(({ score }) => score)) - margin);
    const found: Labelling[] = [];
    while (found.length < count && branches.length > 0) {
      let top = 0;
      for (let at = 1; at < branches.length; at++) if (branches[at].score > branches[top].score) top = at;
      const [{ labels: shared, position, label, score }] = branches.splice(top, 1);
      if (score < floor) break;
      const labels = shared.slice(0, position);
      labels.push(label);
      for (let next = position + 1; next < length; next++) {
        const previous = labels[next - 1];
        const here = (next - 1) * size + previous;
        for (const { from, to, weight } of inner) {
          if (from !== previous) continue;
          const loss = ahead[here] - (emissions[here] + (weight + ahead[next * size + to]));
          if (loss === 0 && labels.length === next) labels.push(to);
          else if (score - loss >= floor) branches.push({ labels, position: next, label: to, score: score - loss });
        }
      }
      found.push({ labels, score });
    }
    return found;
  }

  /** For each position and label, the best score from there to the end. */
  private viterbi(emissions: readonly number[]): number[] {
    const { size } = this;
    const last = emissions.length - size;
    const ahead = filled(emissions.length, -Infinity);
    for (let label = 0; label < size; label++) ahead[last + label] = emissions[last + label] + this.closing[label];
    for (let at = last - size; at >= 0; at -= size) {
      for (const { from, to, weight } of this.inner) {
        const score = emissions[at + from] + (weight + ahead[at + size + to]);
        if (score > ahead[at + from]) ahead[at + from] = score;
      }
    }
    return ahead;
  }

  /** Each position's `alphas` sum to 1, and its `factors` are exp(emission) on the same scale. */
  private forward(emissions: readonly number[]): { alphas: number[]; factors: number[]; logPartition: number } {
    const { size } = this;
    const factors = emissions.map((emission) => exp(emission));
    const alphas = filled(emissions.length, 0);
    let logPartition = 0;
    for (let at = 0; at < emissions.length; at += size) {
      if (at === 0) for (let label = 0; label < size; label++) alphas[label] = exp(this.opening[label]);
      else for (const { from, to, factor } of this.inner) alphas[at + to] += alphas[at - size + from] * factor;
      let total = 0;
      for (let cell = at; cell < at + size; cell++) total += alphas[cell] * factors[cell];
      for (let cell = at; cell < at + size; cell++) {
        factors[cell] /= total;
        alphas[cell] *= factors[cell];
      }
      logPartition += log(total);
    }
    const last = emissions.length - size;
    logPartition += log(this.closing.reduce((sum, weight, label) => sum + exp(weight) * alphas[last + label], 0));
    return { alphas, factors, logPartition };
  }
}
