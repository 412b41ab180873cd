import { type ReaderFlags, readerFlags } from '../../ingest/readers/options.js';
import { readDocuments } from '../../ingest/readers/read.js';
import type { AnalyzeOptions } from '../../src/language/analyze.js';
import { streamConllu, streamJson } from '../../src/language/analyze-stream.js';
import type { PoolOptions } from '../../src/language/stream/pool.js';
import { print } from '../output.js';

interface Options extends AnalyzeOptions, ReaderFlags, PoolOptions {
  json?: boolean;
}

export async function run(inputs: string[], options: Options): Promise<void> {
  const { lang, input, readings, workers, json } = options;
  const documents = readDocuments(inputs, {
    ...readerFlags(options),
    lang,
    verbatim: input !== 'text',
    parts: json ? undefined : input,
  });
  for await (const text of (json ? streamJson : streamConllu)(documents, { input, readings }, { workers }))
    await print(text);
}
