import { type Command, Option } from 'commander';
import { LANGUAGES } from '../../src/language/languages.js';
import { positiveInteger } from '../options.js';
import { addCommand, INPUT } from './declare.js';
import { addReaderOptions } from './reading.js';

export function declareAnalyze(program: Command): void {
  addReaderOptions(addCommand(program, 'analyze', 'print the analysis of English or German text as CoNLL-U'))
    .argument('<input...>', INPUT)
    .addOption(
      new Option('--lang <lang>', 'the language of documents that state none (default: detected)').choices(LANGUAGES),
    )
    .addOption(
      new Option('--input <form>', 'what the input already gives')
        .choices(['text', 'lines', 'tokens', 'conllu'])
        .default('text'),
    )
    .option('--json', 'print a line of JSON for each document, with clauses, roles and referents too')
    .option('--readings <n>', 'with --json, the most readings of each clause (default: 3)', positiveInteger);
}
