import { type Command, Option } from 'commander';
import { ORIGINS } from '../../src/core/fact.js';
import { FORMATS } from '../../src/export/formats.js';
import { LICENCES } from '../../src/store/manifest.js';
import { commaList, portNumber, positiveInteger, probability } from '../options.js';
import { addKbCommand } from './declare.js';

export function declareQueries(program: Command): void {
  addKbCommand(program, 'show', 'show what is known of a thing or an activity')
    .argument('<name...>', 'such as lemon, "climb a mountain" or mouse.n.04')
    .option('--first <n>', 'the most entries to show in a list', positiveInteger, 8)
    .option('--evidence', 'show each fact with its score and its evidence')
    .option('--json', 'print JSON');

  addKbCommand(program, 'ask', 'answer a plain question')
    .argument('<question...>', 'such as "What do you cut paper with?"')
    .option('--first <n>', 'the most answers, and the most facts (default: 5)', positiveInteger)
    .option('--json', 'print JSON');

  addKbCommand(program, 'judge', 'say how likely a plain statement is, and why')
    .argument('<statement...>', 'such as "A chair fits in a fridge."')
    .option('--json', 'print JSON');

  addKbCommand(program, 'mcp', 'serve an agent by the Model Context Protocol, on standard input and output');

  addKbCommand(program, 'query', 'run a GraphQL query without a server')
    .argument('<query>', 'the query, or - for standard input')
    .option('--variables <json>', "the query's variables");

  addKbCommand(program, 'serve', 'serve GraphQL, exports and the ConceptNet routes over HTTP')
    .option('--port <n>', 'the port to listen on; 0 takes any free one', portNumber, 4000)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--allow-host <names...>', 'other names that clients may reach the server by', commaList)
    .option('--cors <origins...>', 'the origins whose pages may read the replies, or *', commaList)
    .addOption(
      new Option('--log-level <level>', 'debug logs every request')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    );

  addKbCommand(program, 'export', 'stream the stored facts')
    .addOption(new Option('--format <format>').choices(FORMATS).makeOptionMandatory())
    .option('--output <file>', 'write here (default: standard output)')
    .option('--manifest <file>', "also write the export's version, counts, checksum and licences, as JSON")
    .option('--relation <relations...>', 'only these relations', commaList)
    .option('--min-score <x>', 'only facts with at least this score', probability)
    .option('--origin <origins...>', `only these origins: ${ORIGINS.join(', ')}`, commaList)
    .option('--source <names...>', 'only facts that one of these sources supports')
    .addOption(new Option('--licence <licence>', 'only facts that a source of this licence supports').choices(LICENCES))
    .option('--around <names...>', 'only the neighbourhood of these things and activities', commaList)
    .option('--depth <n>', 'how many facts away the neighbourhood reaches (default: 1)', positiveInteger);
}
