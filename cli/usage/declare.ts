import { type Command, Option } from 'commander';
import { positiveInteger } from '../options.js';

export const INPUT = 'files, folders, or - for standard input';

/** Every command takes it, so that a script need not know which of them can use more than one core. */
export const workersOption = (): Option =>
  new Option('--workers <n>', 'the most cores to share the work among (default: all)').argParser(positiveInteger);

/** Loads a command's module, and all that it needs, only when it runs. */
async function runCommand(this: Command, ...args: unknown[]): Promise<void> {
  const { run } = await import(`../commands/${this.name()}.js`);
  await run(...args);
}

/** Adds a command that `run` in cli/commands/NAME.ts carries out. */
export function addCommand(program: Command, name: string, purpose: string): Command {
  return program.command(name).description(purpose).action(runCommand);
}

/** Adds a command that reads a KB. */
export function addKbCommand(program: Command, name: string, purpose: string): Command {
  return addCommand(program, name, purpose)
    .option('--kb <dir>', 'the KB to read (default: the starter KB)')
    .option('--corrections <file>', 'add and retract facts, without changing the KB');
}
