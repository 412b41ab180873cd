import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { ORIGINS } from '../src/core/fact.js';
import { packagePath } from '../src/core/paths.js';
import { FORMATS } from '../src/export/formats.js';
import { LICENCES } from '../src/store/manifest.js';
import { addBuildOptions, commaList, portNumber, positiveInteger, probability } from './options.js';

const INPUT = 'files, folders, or - for standard input';

/** Loads a command's module, and all that it needs, only when it runs. */
async function runCommand(this: Command, ...args: unknown[]): Promise<void> {
  const { run } = await import(`./commands/${this.name()}.js`);
  await run(...args);
}

export function makeProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('tacit').description(description).version(version);
  const command = (name: string, purpose: string): Command =>
    program.command(name).description(purpose).action(runCommand);
  const reader = (name: string, purpose: string): Command =>
    command(name, purpose).option('--kb <dir>', 'the KB to read (default: the starter KB)');

  reader('show', 'show what is known of a thing or an activity')
    .argument('<name...>', 'such as lemon, "climb a mountain" or mouse.n.04')
    .option('--first <n>', 'the most entries to show in a list', positiveInteger, 8)
    .option('--evidence', 'show each fact with its score and its evidence')
    .option('--json', 'print JSON');

  reader('query', 'run a GraphQL query without a server')
    .argument('<query>', 'the query, or - for standard input')
    .option('--variables <json>', "the query's variables");

  reader('serve', 'serve GraphQL, exports and the ConceptNet routes over HTTP')
    .option('--port <n>', 'the port to listen on; 0 takes any free one', portNumber, 4000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--allow-host <names...>', 'other names that clients may reach the server by', commaList)
    .option('--cors <origins...>', 'the origins whose pages may read the replies, or *', commaList)
    .addOption(
      new Option('--log-level <level>', 'debug logs every request')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    );

  reader('export', 'stream the stored facts')
    .addOption(new Option('--format <format>').choices(FORMATS).makeOptionMandatory())
    .option('--output <file>', 'write here (default: standard output)')
    .option('--relation <relations...>', 'only these relations', commaList)
    .option('--min-score <x>', 'only facts with at least this score', probability)
    .option('--origin <origins...>', `only these origins: ${ORIGINS.join(', ')}`, commaList)
    .option('--source <names...>', 'only facts that one of these sources supports')
    .addOption(new Option('--licence <licence>', 'only facts that a source of this licence supports').choices(LICENCES))
    .option('--around <names...>', 'only the neighbourhood of these things and activities', commaList)
    .option('--depth <n>', 'how many facts away the neighbourhood reaches (default: 1)', positiveInteger);

  addBuildOptions(
    command('build', 'mine text into a KB, or with no input, apply its corrections.txt').argument('[input...]', INPUT),
  );

  command('analyze', 'print the analysis of text as CoNLL-U')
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

  const timeout = ['--timeout <seconds>', 'stop the solver after this long (default: 60)', positiveInteger] as const;

  reader('story', "give a story's timeline, and answer questions about it")
    .argument('<input...>', INPUT)
    .option('--ask <text>', 'a statement or a question; may be repeated', (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .option('--setting <file>', 'JSON with towns and train lines')
    .option('--rules <file>', "rules of your own, in clingo's language")
    .option('--json', 'print a line of JSON for each story')
    .addOption(new Option('--program', 'print the logic program instead of solving it').conflicts('json'))
    .option(...timeout);

  command('reason', 'find the models of your own theory in the event calculus')
    .argument('<file>', "a theory in clingo's language, or - for standard input")
    .option('--horizon <n>', "the last time point (default: the theory's, or 10)", positiveInteger)
    .option('--models <n>', 'the most models to print (default: 100)', positiveInteger)
    .option('--json', 'print a line of JSON for each model')
    .option(...timeout);

  return program;
}
