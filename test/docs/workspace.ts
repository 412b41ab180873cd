/** The folder that a page's examples run in: the package, the files that the pages name, and a KB of some of them. */
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../../src/core/paths.js';
import { TACIT, tacit } from '../support/cli.js';
import { folderWith, jsonLines } from '../support/folders.js';

const FILES = {
  'notes/kitchen.txt':
    'A kettle has a spout and a lid. Kettles are made of steel. People keep kettles in the kitchen.\n\nNora filled the kettle. Then she boiled the water.\n',
  'notes/volcanoes.txt':
    'A volcano throws out ash and lava. The lava of a volcano is hot.\n\nA geyser throws out water and steam. Geysers are often near a volcano.\n',
  'notes/elefanten.txt': 'Der Elefant hat einen Rüssel. Mit dem Rüssel holt der Elefant das Wasser aus dem Fluss.\n',
  'old-notes/garden.txt': 'Radishes are red.\n',
  'diary.txt': 'I washed the dishes. Then I went to bed.\n',
  'story.txt': 'Nora put the keys in her bag. She carried the bag to the garden.\n',
  'bericht.txt': 'Der Verein hat das Spiel abgesagt.\n',
  'page.html': '<!doctype html><title>Pears</title><p>Ripe pears are sweet.</p>',
  'books/orchard.md': '# The orchard\n\nApples grow on trees.\n',
  'survey.csv': 'respondent,question,answer\nr1,What did you buy?,I bought a lamp.\n',
  'reviews.csv.gz': gzipSync('id,text\n1,The lamp has a switch.\n'),
  'stories.jsonl.gz': gzipSync(jsonLines({ id: 'walk', text: 'Sam opened the gate. Then he fed the goat.' })),
};

const KB = 'my-kb';

const original = folderWith(FILES);
const sources = ['notes', 'old-notes', 'diary.txt'].map((name) => join(original, name));
const built = tacit(['build', ...sources, '--kb', join(original, KB), '--workers', '1']);
if (built.status !== 0) throw new Error(built.stderr);

export function makeWorkspace(): string {
  const folder = folderWith();
  cpSync(original, folder, { recursive: true });
  cpSync(packagePath('docs', 'examples'), join(folder, 'docs', 'examples'), { recursive: true });
  // A KB knows its sources by their full paths.
  const manifest = join(folder, KB, 'tacit-kb.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replaceAll(original, folder));
  mkdirSync(join(folder, 'node_modules', '.bin'), { recursive: true });
  symlinkSync(packagePath(), join(folder, 'node_modules', 'tacit-kb'));
  symlinkSync(TACIT, join(folder, 'node_modules', '.bin', 'tacit'));
  return folder;
}
