import { type Command, Option } from 'commander';
import { SCENARIOS } from '../../src/patterns/scenarios.js';
import { positiveInteger, probability, repeated, wholeNumber } from '../options.js';
import { addCommand, INPUT } from './declare.js';
import { addReaderOptions } from './reading.js';

export function declarePatterns(program: Command): void {
  const command = addCommand(
    program,
    'patterns',
    'grow event patterns from a few seeds, and fill event records with them',
  )
    .argument('[input...]', INPUT)
    .option('--kb <dir>', 'read the documents of this KB instead')
    .option(
      '--seeds <file>',
      `lines such as "<person> resign|retire *", saved patterns, or one of: ${SCENARIOS.join(', ')}`,
    )
    .option('--rounds <n>', 'the most rounds; 0 applies the given patterns as they are (default: 80)', wholeNumber)
    .option('--rival <file>', 'the seeds of another scenario, to learn against; may be repeated', repeated)
    .option('--veto <pattern>', 'neither learn nor keep this pattern; may be repeated', repeated)
    .option('--relevant <file>', 'learn from the documents whose ids it lists, one on each line')
    .option('--no-words', 'grade documents by patterns alone')
    .option('--save <file>', 'write the patterns to a file that --seeds reads')
    .option('--min-relevance <x>', 'list only documents this relevant (default: 0.5, or 0 with --json)', probability)
    .option('--first <n>', 'the most documents and events to list (default: 20, or all with --json)', positiveInteger)
    .addOption(new Option('--lang <lang>', 'take the text for English (default: guessed)').choices(['en']))
    .option('--json', 'print JSON');
  addReaderOptions(command);
}
