/** Solves the examples in kb/theory and compares them with Mueller's results. Usage: node dist/bench/event-calculus.js DATA */
import { type Model, reason } from '../src/story/reasoner/reason.js';
import { theory } from '../src/story/reasoner/solver.js';
import { dataPath, readTable } from '../train/data.js';

const list = (items: string[]): string =>
  items
    .map((item) => item.trim().toLowerCase())
    .filter(Boolean)
    .sort()
    .join();

function summarise(models: Model[]): Record<string, string> {
  const split = (of: (model: Model) => string[]): string[] => {
    const all = [...new Set(models.flatMap(of))];
    const isCommon = (item: string): boolean => models.every((model) => of(model).includes(item));
    return [list(all.filter(isCommon)), list(all.filter((item) => !isCommon(item)))];
  };
  const events = split(({ times }) => times.flatMap(({ happens }, time) => happens.map((event) => `${event}@${time}`)));
  const final = split(({ times }) => times[times.length - 1].holds);
  return {
    models: String(models.length),
    initially: split(({ times }) => times[0].holds)[0],
    events_in_all: events[0],
    events_in_some: events[1],
    finally_in_all: final[0],
    finally_in_some: final[1],
  };
}

const problems = readTable<string>(dataPath('gold', 'event-calculus.tsv'));
let right = 0;
for (const problem of problems) {
  const file = problem.problem.replace(/(?<=.)[A-Z]/g, '-$&').toLowerCase();
  const found = Object.entries(summarise(await reason(theory(`examples/${file}`))));
  const wrong = found.filter(([column, value]) => value !== list(problem[column].split(';')));
  console.log(problem.problem, wrong.length === 0 ? 'matches' : wrong);
  if (wrong.length === 0) right++;
}
console.log(`${right} of ${problems.length} match`);
