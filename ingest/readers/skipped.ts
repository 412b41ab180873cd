import type { Warn } from './options.js';

const SKIPPED = 'Skipped ';

export const skipMessage = (label: string, reason: string): string => `${SKIPPED}${label}: ${reason}`;

/** A `warn` that counts the skipped files as it passes their names on, and a `report` that says how many there were. */
export function countSkipped(warn: Warn): { warn: Warn; report: () => void } {
  let skipped = 0;
  return {
    warn(message) {
      if (message.startsWith(SKIPPED)) skipped++;
      warn(message);
    },
    report() {
      if (skipped > 0) warn(skipped === 1 ? '1 file was skipped' : `${skipped} files were skipped`);
    },
  };
}
