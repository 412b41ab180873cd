import mammoth from 'mammoth';
import type { Draft } from '../reader.js';
import { articleOf } from './article.js';
import { parseHtml } from './dom.js';
import { openZip } from './zip.js';

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", "p[style-name='List Number'] => ol > li:fresh"],
  // Pictures are never unpacked.
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
};

export async function readDocx(bytes: Buffer, label: string): Promise<Draft> {
  // mammoth unpacks whatever it is given, so the sizes are proved first.
  const archive = await openZip(bytes, label);
  for (const name of archive.names) if (/\.(?:xml|rels)$/i.test(name)) await archive.read(name);
  const { value: html } = await mammoth.convertToHtml({ buffer: bytes }, OPTIONS);
  return articleOf([parseHtml(html, label)]);
}
