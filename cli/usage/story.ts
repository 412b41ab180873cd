import { type Command, Option } from 'commander';
import { positiveInteger, repeated } from '../options.js';
import { addCommand, addKbCommand, INPUT } from './declare.js';
import { addReaderOptions } from './reading.js';

export function declareStory(program: Command): void {
  const timeout = ['--timeout <seconds>', 'stop the solver after this long (default: 60)', positiveInteger] as const;

  const story = addKbCommand(program, 'story', "give a story's timeline, and answer questions about it")
    .argument('<input...>', INPUT)
    .option('--ask <text>', 'a statement or a question; may be repeated', repeated)
    .option('--pronoun <choice>', 'what a pronoun means, as in 2:she=Eva for sentence 2; may be repeated', repeated)
    .option('--setting <file>', 'JSON with towns and train lines')
    .option('--rules <file>', "rules of your own, in clingo's language")
    .option('--json', 'print a line of JSON for each story')
    .addOption(new Option('--program', 'print the logic program instead of solving it').conflicts('json'))
    .addOption(new Option('--lang <lang>', 'take the text as English, whatever its words suggest').choices(['en']))
    .option(...timeout);
  addReaderOptions(story);

  addCommand(program, 'reason', 'find the models of your own theory in the event calculus')
    .argument('<file>', "a theory in clingo's language, or - for standard input")
    .option('--horizon <n>', "the last time point (default: the theory's, or 10)", positiveInteger)
    .option('--models <n>', 'the most models to print (default: 100)', positiveInteger)
    .option('--json', 'print a line of JSON for each model')
    .option(...timeout);
}
