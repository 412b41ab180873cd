import { findFiles } from '../ingest/readers/read.js';
import { joinChunks, readChunks } from '../ingest/readers/text.js';
import { TacitError } from '../src/core/errors.js';

/** The text of one file, or of standard input for `-`. */
export async function readWhole(path: string): Promise<string> {
  const [file] = findFiles([path]);
  if (!file || file.inFolder) throw new TacitError('USAGE', `${path} is a folder. Name one file`);
  return joinChunks(readChunks(file), file);
}
