// Checks a data folder against inputs.tsv: node dist/train/check-data.js DATA
import { dataPath } from './data.js';
import { readInputs, stateOf } from './inputs.js';

const inputs = readInputs().map((input) => ({ ...input, state: stateOf(dataPath(), input) }));
const faults = inputs.filter(({ state }) => state !== 'same');
for (const { state, file, usedBy, origin } of faults)
  console.log(`${state}: ${file}\n  used by: ${usedBy}\n  origin: ${origin}`);
console.log(`${inputs.length - faults.length} of ${inputs.length} files are as declared.`);
process.exitCode = faults.length > 0 ? 1 : 0;
