/**
 * Solves the integer program of one clause exactly: take one alternative, and one option from each of its groups,
 * so that no two options make the same claim and the product of all their weights is greatest.
 * What has been claimed is all that later groups need to know, so dynamic programming over claims does it.
 */

/** Claims are bits below this number. */
export const CLAIM_STATES = 32;

export interface Option {
  weight: number;
  /** The things that it takes for itself, a bit for each. */
  claims: number;
}

export interface Alternative<Pick extends Option = Option> {
  weight: number;
  groups: Pick[][];
}

export interface Solution<Pick extends Option> {
  alternative: number;
  /** One from each group. */
  picks: Pick[];
  weight: number;
}

const heaviestFirst = (a: { weight: number }, b: { weight: number }): number => b.weight - a.weight;

/** The `n` heaviest solutions, best first. Ties keep the order of the alternatives. */
export function bestSolutions<Pick extends Option>(
  alternatives: readonly Alternative<Pick>[],
  n: number,
): Solution<Pick>[] {
  const solutions = alternatives.flatMap(({ weight, groups }, alternative) => {
    let partial = [{ picks: [] as Pick[], weight, claims: 0 }];
    for (const group of groups) {
      const kept = new Array<number>(CLAIM_STATES).fill(0);
      partial = partial
        .flatMap(({ picks, weight, claims }) =>
          group
            .filter((option) => (option.claims & claims) === 0)
            .map((option) => ({
              picks: [...picks, option],
              weight: weight * option.weight,
              claims: claims | option.claims,
            })),
        )
        .sort(heaviestFirst)
        .filter(({ claims }) => kept[claims]++ < n);
    }
    return partial.map(({ picks, weight }) => ({ alternative, picks, weight }));
  });
  return solutions.sort(heaviestFirst).slice(0, n);
}

let reached = new Float64Array(0);
let remaining = new Float64Array(0);

/**
 * The summed weight of all an alternative's solutions, by the forward-backward algorithm.
 * `visit` is told how much of that sum goes through each option, maybe in several parts.
 */
export function totalWeight<Pick extends Option>(
  { weight, groups }: Alternative<Pick>,
  visit?: (option: Pick, group: number, share: number) => void,
): number {
  const last = groups.length * CLAIM_STATES;
  if (reached.length < last + CLAIM_STATES) {
    reached = new Float64Array(last + CLAIM_STATES);
    remaining = new Float64Array(last + CLAIM_STATES);
  }
  reached.fill(0, 0, last + CLAIM_STATES);
  reached[0] = weight;
  for (let at = 0; at < last; at++) {
    if (reached[at] === 0) continue;
    const state = at % CLAIM_STATES;
    for (const option of groups[(at - state) / CLAIM_STATES]) {
      if ((option.claims & state) === 0) reached[at + CLAIM_STATES + option.claims] += reached[at] * option.weight;
    }
  }
  remaining.fill(1, last, last + CLAIM_STATES);
  remaining.fill(0, 0, last);
  for (let at = last - 1; at >= 0; at--) {
    if (reached[at] === 0) continue;
    const state = at % CLAIM_STATES;
    const group = (at - state) / CLAIM_STATES;
    for (const option of groups[group]) {
      if ((option.claims & state) !== 0) continue;
      const onward = option.weight * remaining[at + CLAIM_STATES + option.claims];
      remaining[at] += onward;
      visit?.(option, group, reached[at] * onward);
    }
  }
  return weight * remaining[0];
}
