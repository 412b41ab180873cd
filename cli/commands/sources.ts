import { listSources, removeSources } from '../../ingest/build/inventory.js';
import { counted, oneLine, print } from '../output.js';
import { withBuildReport } from '../summary.js';

interface Options {
  kb: string;
  remove?: string[];
  workers?: number;
  json?: boolean;
}

export async function run({ kb, remove, workers, json }: Options): Promise<void> {
  if (remove) {
    await withBuildReport(kb, (hooks) => removeSources(remove, { kb, workers, ...hooks }));
    return;
  }
  const sources = listSources(kb);
  if (json) return print(`${JSON.stringify(sources)}\n`);
  if (sources.length === 0) console.error(`${kb} has no sources.`);
  for (const { name, path, documents, words, searchOnly } of sources) {
    const german = searchOnly > 0 ? `, and ${counted(searchOnly, 'German document')} for search` : '';
    const size = `${counted(documents, 'document')}, ${counted(words, 'word')}${german}`;
    await print(`${oneLine(name)}\t${size}\t${oneLine(path)}\n`);
  }
}
