import { once } from 'node:events';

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
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}
