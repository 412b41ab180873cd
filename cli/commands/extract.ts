import { type ReaderFlags, readerFlags } from '../../ingest/readers/options.js';
import { readDocuments } from '../../ingest/readers/read.js';
import { TacitError } from '../../src/core/errors.js';
import type { InputForm } from '../../src/language/parse.js';
import { extract } from '../../src/relations/extract.js';
import { formatSentence, type RelationFormat } from '../../src/relations/formats.js';
import { counted, oneLine, print, reportRefusal } from '../output.js';

interface Options extends ReaderFlags {
  lang?: string;
  input: InputForm;
  format: RelationFormat;
  referents?: boolean;
  workers?: number;
}

export async function run(inputs: string[], options: Options): Promise<void> {
  const { lang, input, format, referents, workers } = options;
  if (referents && format !== 'jsonl') throw new TacitError('USAGE', '--referents needs --format jsonl');
  const documents = readDocuments(inputs, { ...readerFlags(options), lang, verbatim: input !== 'text', parts: input });
  let [number, skipped] = [0, 0];
  for await (const sentence of extract(documents, {
    input,
    referents,
    workers,
    triples: format === 'triples',
    onRefusal: reportRefusal,
  })) {
    const lines = formatSentence(sentence, format, ++number);
    if (lines.length > 0) await print(`${lines.join('\n')}\n`);
    if (sentence.skipped === undefined) continue;
    skipped++;
    console.error(oneLine(`Skipped sentence ${sentence.sentence} of ${sentence.document}: ${sentence.skipped}`));
  }
  if (skipped > 0 && skipped === number)
    throw new TacitError('BAD_INPUT', `No sentence could be read: ${counted(skipped, 'sentence')} skipped`);
}
