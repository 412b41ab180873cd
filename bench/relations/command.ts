import { execFileSync } from 'node:child_process';
import { packagePath } from '../../src/core/paths.js';

/** The lines that `tacit extract` prints for this standard input. */
export function printed(input: string, flags: string[]): string[] {
  const command = [packagePath('cli', 'tacit.js'), 'extract', '-', '--workers', '1', ...flags];
  return execFileSync(process.execPath, command, { input, encoding: 'utf8', maxBuffer: 1 << 28 })
    .split('\n')
    .filter(Boolean);
}
