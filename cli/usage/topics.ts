import { type Command, Option } from 'commander';
import { LANGUAGES } from '../../src/language/languages.js';
import { commaList, positiveInteger } from '../options.js';
import { addKbCommand, INPUT } from './declare.js';
import { addReaderOptions } from './reading.js';

const SHAPING = ['kb', 'reading', 'expand', 'more', 'less', 'exclude', 'size', 'lang'];

export function declareTopics(program: Command): void {
  const command = addKbCommand(program, 'topics', 'draw the topic graph of a query, from a KB or from files')
    .argument('[query]', 'a word or a few')
    .argument('[input...]', `${INPUT} (default: the KB's text)`)
    .option('--reading <id>', 'build the graph around one reading of the query')
    .option('--expand <phrases>', 'add the phrases around these, separated by commas', commaList)
    .option('--more <phrases>', 'more like these', commaList)
    .option('--less <phrases>', 'less like these', commaList)
    .option('--exclude <phrases>', 'keep these out of the labels', commaList)
    .option('--size <n>', 'the most nodes before expansion (default: 20)', positiveInteger)
    .addOption(new Option('--lang <code>', 'the language of the query and text (default: guessed)').choices(LANGUAGES))
    .addOption(
      new Option('--open <labels>', 'print the snippets of a node, or of the edge between two')
        .argParser(commaList)
        .conflicts(['json', 'compare']),
    )
    .option('--save <file>', 'also write the graph to a file, as JSON')
    .addOption(new Option('--load <file>', 'take a saved graph instead of a query').conflicts(SHAPING))
    .option('--compare <file>', 'print how the graph differs from a saved one')
    .option('--json', 'print JSON');
  addReaderOptions(command);
}
