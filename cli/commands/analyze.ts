import { readDocuments } from '../../ingest/readers/read.js';
import { type AnalyzeOptions, analyze, analyzeAsConllu } from '../../src/language/analyze.js';
import { print } from '../output.js';

interface Options extends AnalyzeOptions {
  lang: string;
  json?: boolean;
}

/** Writes of about this many characters keep system calls few. */
const CHUNK = 32_000;

export async function run(inputs: string[], options: Options): Promise<void> {
  for await (const document of readDocuments(inputs, { lang: options.lang })) {
    const pieces = options.json
      ? analyze(document, options).map((analysis) => `${JSON.stringify(analysis)}\n`)
      : analyzeAsConllu(document, options);
    let pending = '';
    for (const piece of pieces) {
      pending += piece;
      if (pending.length < CHUNK) continue;
      await print(pending);
      pending = '';
    }
    await print(pending);
  }
}
