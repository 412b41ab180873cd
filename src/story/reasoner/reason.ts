import { compareText } from '../../core/fact.js';
import { within } from '../../query/entries.js';
import { checkRules, ruleWarnings } from './rules.js';
import { budgetOf, type Stoppable, theory, type Witness } from './solver.js';
import { parseTerm } from './terms.js';

export interface ReasonOptions extends Stoppable {
  /** The last time point. It overrides the theory's `#const horizon`. */
  horizon?: number;
  /** The most models to give. 100 by default. */
  models?: number;
}

export interface Model {
  /** What its abduced or planned events cost. */
  cost: number;
  /** For each time point, the fluents that hold and the events that happen. */
  times: { holds: string[]; happens: string[] }[];
}

const DEFAULT_HORIZON = 10;
const MAX_HORIZON = 100_000;
const DEFAULT_MODELS = 100;

function toModel({ Value, Costs = [] }: Witness): Model {
  const atoms = Value.toSorted(compareText).map(parseTerm);
  const times = atoms
    .filter(({ name }) => name === 'time')
    .map((): Model['times'][number] => ({ holds: [], happens: [] }));
  for (const { name, args } of atoms) {
    if ((name === 'holds' || name === 'happens') && args.length === 2)
      times[Number(args[1].name)]?.[name].push(args[0].text);
  }
  return { cost: Costs.reduce((sum, cost) => sum + cost, 0), times };
}

/** The predicates of a theory that look misspelt. */
export const theoryWarnings = (rules: string): string[] => ruleWarnings(rules, theory('event-calculus'));

/** The cheapest models of a theory in the discrete event calculus. There are none if it contradicts itself. */
export async function reason(rules: string, options: ReasonOptions = {}): Promise<Model[]> {
  const most = within('models', options.models ?? DEFAULT_MODELS, 1);
  const horizon = options.horizon ?? (/^[^%\n]*#const\s+horizon\b/m.test(rules) ? undefined : DEFAULT_HORIZON);
  const witnesses = await budgetOf(options).solve({
    program: `${checkRules(rules)}\n${theory('event-calculus')}\n#show holds/2. #show happens/2. #show time/1.`,
    models: most,
    options: [
      '--opt-mode=optN',
      ...(horizon === undefined ? [] : [`--const=horizon=${within('horizon', horizon, 0, MAX_HORIZON)}`]),
    ],
  });
  // The search reports dearer models on its way, and the first of the cheapest twice.
  const cheapest = witnesses.filter(({ Costs }) => String(Costs) === String(witnesses.at(-1)?.Costs)).map(toModel);
  const distinct = new Map(cheapest.map((model) => [JSON.stringify(model), model]));
  return [...distinct]
    .sort(([a], [b]) => compareText(a, b))
    .slice(0, most)
    .map(([, model]) => model);
}
