import { InvalidArgumentError } from 'commander';

function numberWithin(least: number, most: number, whole: boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    const range = most === Infinity ? `from ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number ${range}.`);
  };
}

export const positiveInteger = numberWithin(1, Infinity, true);
export const wholeNumber = numberWithin(0, Infinity, true);
export const portNumber = numberWithin(0, 65_535, true);
export const probability = numberWithin(0, 1, false);

/** Gathers the values of a repeated option, which may hold commas. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Gathers an option's values, whether they are repeated or separated by commas. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())].filter(Boolean);
}
