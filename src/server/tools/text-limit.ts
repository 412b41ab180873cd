import { TacitError } from '../../core/errors.js';

/** In characters. Texts wait their turn in one thread, and this much takes a fraction of a second. */
const MAX_LENGTH = 20_000;

/** Refuses a long text, and names the command that takes any length. */
export function checkTextLength(text: string, command: string): void {
  if (text.length > MAX_LENGTH)
    throw new TacitError(
      'LIMIT',
      `The text has more than ${MAX_LENGTH} characters. Split it, or use "tacit ${command}"`,
    );
}
