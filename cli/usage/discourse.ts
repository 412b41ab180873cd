import { type Command, Option } from 'commander';
import { addCommand, INPUT } from './declare.js';
import { addReaderOptions } from './reading.js';

export function declareDiscourse(program: Command): void {
  const command = addCommand(
    program,
    'discourse',
    'find the connectives of English text, and the clauses that they link',
  )
    .argument('<input...>', INPUT)
    .option('--json', 'print a line of JSON for each document')
    .addOption(new Option('--lang <lang>', 'take the text as English, whatever its words suggest').choices(['en']));
  addReaderOptions(command);
}
