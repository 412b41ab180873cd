import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bestSolutions, CLAIM_STATES, totalWeight } from '../../src/language/roles/solver.js';

const highs = await createRequire(import.meta.url)('highs')();

const weight = fc.integer({ min: 1, max: 1000 }).map((thousandths) => thousandths / 1000);
const option = fc.record({ weight, claims: fc.constantFrom(0, 1, 1, 2, 2, 4, 3, 16) });
const group = fc.array(option, { minLength: 1, maxLength: 4 });
const program = fc.array(fc.record({ weight, groups: fc.array(group, { maxLength: 4 }) }), {
  minLength: 1,
  maxLength: 3,
});

/** The same program for a general solver: a binary for each alternative and option, and the logarithms as gains. */
function solveWithHighs(alternatives) {
  const variables = [];
  const rows = [`${alternatives.map((_, a) => `y${a}`).join(' + ')} = 1`];
  alternatives.forEach(({ weight, groups }, a) => {
    variables.push({ name: `y${a}`, weight, claims: 0 });
    groups.forEach((options, g) => {
      const own = options.map((each, o) => ({ name: `x${a}_${g}_${o}`, ...each }));
      variables.push(...own);
      rows.push(`${own.map(({ name }) => name).join(' + ')} - y${a} = 0`);
    });
  });
  for (let bit = 1; bit < CLAIM_STATES; bit *= 2) {
    const claimants = variables.filter(({ claims }) => claims & bit);
    if (claimants.length > 0) rows.push(`${claimants.map(({ name }) => name).join(' + ')} <= 1`);
  }
  const gains = variables.map(({ name, weight }) => `- ${-Math.log(weight)} ${name}`);
  const lines = [
    'Maximize',
    gains.join(' '),
    'Subject To',
    ...rows,
    'Binary',
    ...variables.map(({ name }) => name),
    'End',
  ];
  return highs.solve(lines.join('\n'), { mip_rel_gap: 0, mip_heuristic_run_feasibility_jump: false });
}

function everySolution({ weight, groups }) {
  return groups.reduce(
    (partial, options) =>
      partial.flatMap((so) =>
        options
          .filter(({ claims }) => !(claims & so.claims))
          .map((pick) => ({
            weight: so.weight * pick.weight,
            claims: so.claims | pick.claims,
            picks: [...so.picks, pick],
          })),
      ),
    [{ weight, claims: 0, picks: [] }],
  );
}

const sum = (solutions) => solutions.reduce((total, { weight }) => total + weight, 0);

test('the best solution is the optimum that HiGHS finds', () => {
  fc.assert(
    fc.property(program, (alternatives) => {
      const [best] = bestSolutions(alternatives, 1);
      const oracle = solveWithHighs(alternatives);
      expect(oracle.Status).toBe(best ? 'Optimal' : 'Infeasible');
      if (best) expect(Math.log(best.weight)).toBeCloseTo(oracle.ObjectiveValue, 5);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('the n best are the top of all solutions', () => {
  fc.assert(
    fc.property(program, fc.nat(8), (alternatives, n) => {
      const all = alternatives.flatMap(everySolution).map(({ weight }) => weight);
      expect(bestSolutions(alternatives, n).map(({ weight }) => weight)).toEqual(all.sort((a, b) => b - a).slice(0, n));
    }),
    { seed: 1 },
  );
});

test("each option's share is the weight of the solutions that pick it", () => {
  fc.assert(
    fc.property(program, ([alternative]) => {
      const all = everySolution(alternative);
      const shares = new Map();
      const total = totalWeight(alternative, (pick, _, share) => shares.set(pick, (shares.get(pick) ?? 0) + share));
      expect(total).toBeCloseTo(sum(all), 10);
      for (const pick of alternative.groups.flat()) {
        expect(shares.get(pick) ?? 0).toBeCloseTo(sum(all.filter(({ picks }) => picks.includes(pick))), 10);
      }
    }),
    { seed: 1 },
  );
});
