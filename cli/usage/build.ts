import type { Command } from 'commander';
import { commaList, positiveInteger } from '../options.js';
import { addCommand, INPUT } from './declare.js';

export function declareBuild(program: Command): void {
  addBuildOptions(
    addCommand(program, 'build', 'mine text into a KB, or with no input, apply its corrections.txt').argument(
      '[input...]',
      INPUT,
    ),
  );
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
