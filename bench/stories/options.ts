import { parseArgs } from 'node:util';
import { openKb } from '../../src/query/kb.js';

export const { values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    kb: { type: 'string' },
    'no-kb': { type: 'boolean' },
    errors: { type: 'boolean' },
    orderly: { type: 'boolean' },
    only: { type: 'string' },
    half: { type: 'string' },
    every: { type: 'string', default: '1' },
  },
});

/** The KB of `--kb`, the starter KB, or none for `--no-kb`. */
export const kb = flags['no-kb'] ? undefined : await openKb(flags.kb);

export const percent = (right: number, total: number): string =>
  `${((100 * right) / total).toFixed(1)}% (${right}/${total})`;
