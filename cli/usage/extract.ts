import { type Command, Option } from 'commander';
import { LANGUAGES } from '../../src/language/languages.js';
import { RELATION_FORMATS } from '../../src/relations/formats.js';
import { addCommand, INPUT } from './declare.js';
import { addReaderOptions } from './reading.js';

export function declareExtract(program: Command): void {
  const command = addCommand(program, 'extract', 'print the open relations of English or German text')
    .argument('<input...>', INPUT)
    .addOption(
      new Option('--lang <lang>', 'the language (default: as stated, or told from the words)').choices(LANGUAGES),
    )
    .addOption(
      new Option('--input <form>', 'what the input already gives')
        .choices(['text', 'lines', 'tokens', 'conllu'])
        .default('text'),
    )
    .addOption(
      new Option('--format <format>', 'a tuple for each clause, minimal triples, or tuples marked in their sentence')
        .choices(RELATION_FORMATS)
        .default('jsonl'),
    )
    .option('--referents', 'in jsonl, say what each pronoun stands for');
  addReaderOptions(command);
}
