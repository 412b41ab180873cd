import { type Model, type ReasonOptions, reason, theoryWarnings } from '../../src/story/reasoner/reason.js';
import { print } from '../output.js';
import { readWhole } from '../whole-file.js';

/** Gives the first state in full, and then only what changes. */
function show({ cost, times }: Model, number: number): string {
  const lines = times.flatMap(({ holds, happens }, time) => {
    const before = times[time - 1]?.holds ?? [];
    const changes = [
      ...holds.filter((fluent) => !before.includes(fluent)).map((fluent) => `+${fluent}`),
      ...before.filter((fluent) => !holds.includes(fluent)).map((fluent) => `-${fluent}`),
    ];
    return [changes, happens]
      .filter(({ length }) => length > 0)
      .map((items) => `${String(time).padStart(4)}  ${items.join(' ')}\n`);
  });
  return `Model ${number + 1}${cost > 0 ? `, at a cost of ${cost}` : ''}\n${lines.join('')}`;
}

export async function run(file: string, options: ReasonOptions & { json?: boolean }): Promise<void> {
  const theory = await readWhole(file);
  const models = await reason(theory, options);
  for (const warning of theoryWarnings(theory)) console.error(`tacit: ${warning}`);
  if (options.json) await print(models.map((model) => `${JSON.stringify(model)}\n`).join(''));
  else await print(models.map(show).join('\n') || 'The theory has no model.\n');
}
