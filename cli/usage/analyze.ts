import { type Command, Option } from 'commander';
import { positiveInteger } from '../options.js';
import { addCommand, INPUT } from './declare.js';

export function declareAnalyze(program: Command): void {
  addCommand(program, 'analyze', 'print the analysis of text as CoNLL-U')
    .argument('<input...>', INPUT)
    .addOption(new Option('--lang <lang>', 'the language').choices(['en', 'de']).default('en'))
    .addOption(
      new Option('--input <form>', 'what the input already gives')
        .choices(['text', 'lines', 'tokens', 'conllu'])
        .default('text'),
    )
    .option('--json', 'print a line of JSON for each document, with clauses, roles and referents too')
    .option('--readings <n>', 'with --json, the most readings of each clause (default: 3)', positiveInteger)
    .option('--workers <n>', 'the most cores to use (default: all)', positiveInteger);
}
