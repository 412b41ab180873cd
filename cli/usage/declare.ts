import type { Command } from 'commander';

export const INPUT = 'files, folders, or - for standard input';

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
  return addCommand(program, name, purpose).option('--kb <dir>', 'the KB to read (default: the starter KB)');
}
