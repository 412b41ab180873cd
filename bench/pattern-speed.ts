// Times the whole command over Reuters, parsing included: node dist/bench/pattern-speed.js DATA [OPTION…]
import { execFileSync } from 'node:child_process';
import { packagePath } from '../src/core/paths.js';
import type { Discovery } from '../src/patterns/results.js';
import { dataPath } from '../train/data.js';

const input = dataPath('corpus', 'research', 'reuters-train.jsonl.gz');
const command = [packagePath('cli', 'tacit.js'), 'patterns', input, '--seeds', 'takeovers', '--json'];
const start = performance.now();
const output = execFileSync(process.execPath, [...command, ...process.argv.slice(3)], {
  encoding: 'utf8',
  maxBuffer: Infinity,
});
const seconds = Math.round((performance.now() - start) / 100) / 10;
const { documents, patterns }: Discovery = JSON.parse(output);
console.log({ documents: documents.length, rounds: patterns.at(-1)?.round, seconds });
