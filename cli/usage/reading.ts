import { type Command, Option } from 'commander';
import { FORMAT_NAMES } from '../../ingest/readers/options.js';
import { compileSparingly } from '../../src/core/compiler.js';

/** The flags of every command that takes INPUT. */
export function addReaderOptions(command: Command): Command {
  return command
    .hook('preAction', compileSparingly)
    .option('--text-column <name>', 'the column or JSON field with the text: its name, or its number from 1')
    .option('--id-column <name>', "the column or JSON field with each document's id")
    .option('--encoding <name>', 'the encoding of text files, such as windows-1250 (default: detected)')
    .addOption(
      new Option('--read-as <format>', 'the format of the input (default: by extension)').choices(FORMAT_NAMES),
    );
}
