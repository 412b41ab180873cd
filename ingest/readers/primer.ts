import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Document } from '../../src/core/document.js';
import { packagePath } from '../../src/core/paths.js';
import { PRIMER_SOURCE } from '../../src/store/manifest.js';

export const PRIMER_PATH = packagePath('kb', 'primer');

const FOLDERS = { things: 'generic', activities: 'howto' } as const;

/** Each entry of the primer as a document, under an id such as `things/kitchen-tools#colander`. */
export function* readPrimer(): Generator<Document> {
  for (const [folder, kind] of Object.entries(FOLDERS)) {
    for (const name of readdirSync(join(PRIMER_PATH, folder)).sort()) {
      const [, ...entries] = readFileSync(join(PRIMER_PATH, folder, name), 'utf8').split(/^## /m);
      for (const entry of entries) {
        const [title] = entry.split(/\r?\n/, 1);
        const id = `${folder}/${name.replace(/\.md$/, '')}#${title.toLowerCase().replaceAll(' ', '-')}`;
        yield { id, source: PRIMER_SOURCE, kind, lang: 'en', title, text: entry.slice(title.length).trim() };
      }
    }
  }
}
