/** Bundles the explorer into dist/web, with a gzipped twin of each file and the licences of the packages that went in. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const OUTPUT = 'dist/web';

const { outputFiles, metafile } = await build({
  entryPoints: ['web/main.tsx', 'web/main.css', 'web/index.html', 'web/icon.svg'],
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir: OUTPUT,
  format: 'esm',
  target: 'es2023',
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
});

mkdirSync(OUTPUT, { recursive: true });
for (const { path, contents } of outputFiles) {
  writeFileSync(path, contents);
  writeFileSync(`${path}.gz`, gzipSync(contents));
}

const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/[^/]+/.exec(path) ?? []));
const licences = [...packages]
  .sort()
  .map((folder) => `${folder.split('/').at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`);
writeFileSync(`${OUTPUT}/licences.txt`, licences.join('\n\n'));
