import { readFileSync } from 'node:fs';
import { TacitError } from '../core/errors.js';
import { packagePath } from '../core/paths.js';

export const SCENARIOS: readonly string[] = ['attacks', 'succession', 'takeovers'];

/** The text of one of the seed files that come with the package. */
export function scenarioSeeds(name: string): string {
  if (SCENARIOS.includes(name)) return readFileSync(packagePath('kb', 'seeds', 'scenarios', `${name}.txt`), 'utf8');
  throw new TacitError('USAGE', `There is no scenario "${name}". Choose from: ${SCENARIOS.join(', ')}`);
}
