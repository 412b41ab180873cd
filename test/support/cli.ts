import { spawnSync } from 'node:child_process';
import { packagePath } from '../../src/core/paths.js';

export const TACIT = packagePath('cli', 'tacit.js');

export function tacit(args: string[], input = '') {
  return spawnSync(process.execPath, [TACIT, ...args], { input, encoding: 'utf8', maxBuffer: 1 << 26 });
}
