import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packagePath } from '../../src/core/paths.js';
import { digest } from '../../src/store/digest.js';
import { chunksOf } from '../readers/bytes.js';

const RELATIVE_IMPORT = /(?:from|import)\s*\(?['"](\.{1,2}\/[^'"]+\.js)['"]/g;
/** A data file that code names in full, such as `packagePath('kb', 'seeds', 'colours.tsv')`. */
const DATA_FILE = /packagePath\(('kb[^')]*'(?:,\s*'[^')]+')*)\)/g;

/** A path among the compiled modules, from their root: `src/lexicon/lexicon.js`. */
export function modulePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** A digest of modules, of all that they import from this package, and of the data they name. Folders count whole. */
export function fingerprint(paths: readonly string[]): string {
  const contents = new Map<string, Buffer>();
  const visit = (path: string): void => {
    if (contents.has(path) || path.endsWith('.d.ts') || !existsSync(path)) return;
    if (statSync(path).isDirectory()) {
      for (const name of readdirSync(path).sort()) visit(join(path, name));
      return;
    }
    const content = readFileSync(path);
    contents.set(path, content);
    if (!path.endsWith('.js')) return;
    const code = content.toString();
    for (const [, specifier] of code.matchAll(RELATIVE_IMPORT)) visit(join(dirname(path), specifier));
    for (const [, parts] of code.matchAll(DATA_FILE)) visit(packagePath(...parts.slice(1, -1).split(/',\s*'/)));
  };
  paths.forEach(visit);
  return digest(contents.values());
}

export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const bytes of chunksOf(path)) hash.update(bytes);
  return hash.digest('hex');
}
