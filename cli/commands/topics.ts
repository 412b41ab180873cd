import { existsSync, statSync, writeFileSync } from 'node:fs';
import { type ReaderFlags, readerFlags } from '../../ingest/readers/options.js';
import type { Document } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import { knownLanguage } from '../../src/language/languages.js';
import { compareTopics } from '../../src/topics/compare.js';
import { topics } from '../../src/topics/library.js';
import { readRequest } from '../../src/topics/request.js';
import type { TopicGraph, TopicOptions } from '../../src/topics/results.js';
import { readSavedGraph } from '../../src/topics/saved.js';
import { counted, print } from '../output.js';
import { showComparison, showGraph, showSnippets } from '../topic-views.js';

interface Options extends TopicOptions, ReaderFlags {
  kb?: string;
  lang?: string;
  open?: string[];
  save?: string;
  load?: string;
  compare?: string;
  json?: boolean;
}

async function load(path: string): Promise<TopicGraph> {
  const { readWhole } = await import('../whole-file.js');
  return readSavedGraph(await readWhole(path), path);
}

/** Only an earlier graph is overwritten. */
async function save(path: string, graph: TopicGraph): Promise<void> {
  if (existsSync(path) && statSync(path).size > 0) {
    await load(path).catch(() => {
      throw new TacitError('USAGE', `${path} holds something other than a topic graph. Save under another name`);
    });
  }
  try {
    writeFileSync(path, `${JSON.stringify(graph)}\n`);
  } catch (error) {
    throw new TacitError('UNAVAILABLE', `Cannot write ${path}: ${(error as Error).message}`, { cause: error });
  }
}

async function* readSearchable(inputs: string[], options: Options): AsyncGenerator<Document> {
  const { readDocuments } = await import('../../ingest/readers/read.js');
  let foreign = 0;
  for await (const document of readDocuments(inputs, { ...readerFlags(options), lang: options.lang })) {
    if (knownLanguage(document.lang)) yield document;
    else foreign++;
  }
  if (foreign > 0) console.error(`Skipped ${counted(foreign, 'document')} in neither English nor German`);
}

function draw(query: string | undefined, inputs: string[], options: Options): Promise<TopicGraph> {
  if (options.load !== undefined && query === undefined) return load(options.load);
  if (options.load !== undefined || query === undefined) {
    throw new TacitError('USAGE', 'Give either a query, or a saved graph with --load');
  }
  if (inputs.length > 0 && options.kb !== undefined)
    throw new TacitError('USAGE', 'Give either files or --kb, not both');
  // Wrong options are refused before any file is read.
  readRequest(query, options);
  return topics(query, { ...options, documents: inputs.length > 0 ? readSearchable(inputs, options) : undefined });
}

export async function run(query: string | undefined, inputs: string[], options: Options): Promise<void> {
  const other = options.compare === undefined ? undefined : await load(options.compare);
  const graph = await draw(query, inputs, options);
  if (options.save !== undefined) await save(options.save, graph);
  if (options.json) await print(`${JSON.stringify(other ? compareTopics(graph, other) : graph)}\n`);
  else if (other) await print(showComparison(graph, other));
  else await print(options.open ? showSnippets(graph, options.open) : showGraph(graph));
}
