import { once } from 'node:events';
import { withCommas } from '../ingest/readers/limits.js';

/** Writes to standard output, and waits if the reader has fallen behind. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Users' text on one line, without the control characters that a terminal would obey. */
export function oneLine(text: string | number): string {
  return String(text)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Such as "1,024 facts". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Reports a document that a command cannot handle. The command goes on with the rest, and fails at its end. */
export function reportRefusal({ message }: Pick<Error, 'message'>): void {
  console.error(`tacit: ${oneLine(message)}`);
  process.exitCode = 1;
}
