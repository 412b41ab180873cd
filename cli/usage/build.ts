import { type Command, Option } from 'commander';
import { commaList } from '../options.js';
import { addCommand, addKbCommand, INPUT } from './declare.js';
import { addReaderOptions } from './reading.js';

const MINERS = ['--miners <names>', 'run only these miners, separated by commas, or all', commaList] as const;

/** Commander repeats a value that it refuses, so the URL, which may hold a password, is checked later. */
const queueOption = (purpose: string): Option => new Option('--queue <url>', purpose).env('TACIT_QUEUE');

export function declareBuild(program: Command): void {
  const build = addCommand(program, 'build', 'mine text into a KB, or with no input, bring it up to date');
  addReaderOptions(
    addBuildOptions(build.argument('[input...]', INPUT)).option('--from-starter', "add to the starter KB's knowledge"),
  );

  addCommand(program, 'sources', "list a KB's sources, or remove some with their facts and their text")
    .requiredOption('--kb <dir>', 'the KB')
    .option('--remove <sources...>', 'paths of files or folders, or short names')
    .addOption(new Option('--json', 'list them as JSON').conflicts('remove'));

  addKbCommand(program, 'verify', 'check every file of a KB, and name any damage').option('--json', 'print JSON');

  addCommand(program, 'worker', 'analyse text and weigh claims for builds that run with --queue')
    .addOption(queueOption("the build's Redis server: redis://host:6379").makeOptionMandatory())
    .option(...MINERS);
}

export function addBuildOptions(command: Command): Command {
  return command
    .requiredOption('--kb <dir>', 'the KB to create or add to')
    .addOption(queueOption('hand analysis and inference to tacit workers, through this Redis server'))
    .option(
      '--cache <dir>',
      'keep analyses here, where other KBs can share them (default: as in the last build, or inside the KB)',
    )
    .option(...MINERS)
    .option('--unfiltered', 'keep slurs, and what is said of groups of people')
    .option('--force', 'infer and publish again, even if nothing has changed');
}
