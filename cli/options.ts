import { type Command, InvalidArgumentError } from 'commander';

function numberWithin(least: number, most: number, whole: boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    const range = most === Infinity ? `from ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a ${whole ? 'whole ' : ''}number ${range}.`);
  };
}

export const positiveInteger = numberWithin(1, Infinity, true);
export const portNumber = numberWithin(0, 65_535, true);
export const probability = numberWithin(0, 1, false);

/** Gathers an option's values, whether they are repeated or separated by commas. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())].filter(Boolean);
}

export function addBuildOptions(command: Command): Command {
  return command
    .requiredOption('--kb <dir>', 'the KB to create or add to')
    .option('--workers <n>', 'the most cores to use (default: all)', positiveInteger)
    .option('--cache <dir>', 'keep analyses here, where other KBs can share them (default: inside the KB)')
    .option('--miners <names>', 'run only these miners, separated by commas', commaList)
    .option('--unfiltered', 'keep slurs, and what is said of groups of people')
    .option('--force', 'infer and publish again, even if nothing has changed');
}
