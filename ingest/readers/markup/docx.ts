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

/** What mammoth passes over, in the terms that it knows: fields, carriage returns, tabs, and hidden or doubly struck text. */
const REWRITES: [RegExp, string][] = [
  [/<(\/?)w:(?:fldSimple|dir|bdo)\b/g, '<$1w:smartTag'],
  [/<(\/?)w:cr\b/g, '<$1w:br'],
  [/<(\/?)w:ptab\b/g, '<$1w:tab'],
  [/<w:(?:strike|dstrike|vanish) w:val="(?:0|false|off)" ?\/>/g, ''],
  [/<(\/?)w:(?:dstrike|vanish)\b/g, '<$1w:strike'],
];

export async function readDocx(bytes: Buffer, label: string): Promise<Draft> {
  // mammoth would unpack whatever it is given, so it reads through an archive that keeps to the limits.
  const archive = await openZip(bytes, label);
  const file = {
    exists: (name: string) => archive.names.includes(name),
    async read(name: string) {
      const xml = new TextDecoder().decode(await archive.read(name));
      return REWRITES.reduce((text, [pattern, known]) => text.replace(pattern, known), xml);
    },
  };
  // Its types leave out this kind of input.
  const { value: html } = await mammoth.convertToHtml({ file } as unknown as { buffer: Buffer }, OPTIONS);
  return articleOf([parseHtml(html, label)]);
}
