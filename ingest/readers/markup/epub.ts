// An EPUB is a zip of XHTML files, which its package document puts in order: https://www.w3.org/TR/epub-33/
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { type Draft, NoTextError } from '../reader.js';
import { decode, joinChunks } from '../text.js';
import { articleOf } from './article.js';
import { type DomNode, parseHtml, parseXml } from './dom.js';
import { openZip } from './zip.js';

const CONTAINER = 'META-INF/container.xml';
const ENCRYPTION = 'META-INF/encryption.xml';

/** Whatever the prefix of their namespace. */
const elements = (root: DomNode, name: string): DomNode[] =>
  root.querySelectorAll('*').filter(({ localName }) => localName?.split(':').at(-1) === name);

const attribute = (element: DomNode | undefined, name: string): string => element?.getAttribute(name) ?? '';

export async function readEpub(bytes: Buffer, label: string): Promise<Draft> {
  const archive = await openZip(bytes, label);
  const readText = async (name: string): Promise<string> => {
    const part = `${name} in ${label}`;
    return joinChunks(decode(Readable.from([await archive.read(name)]), part), { label: part });
  };
  const path = attribute(elements(parseXml(await readText(CONTAINER)), 'rootfile')[0], 'full-path');
  const book = parseXml(await readText(path));
  const items = new Map(elements(book, 'item').map((item) => [attribute(item, 'id'), item]));
  const chapters = elements(book, 'itemref')
    .map((reference) => items.get(attribute(reference, 'idref')))
    .filter((item) => attribute(item, 'media-type').includes('html') && !/\bnav\b/.test(attribute(item, 'properties')))
    .map((item) => posix.join(posix.dirname(path), decodeURIComponent(attribute(item, 'href'))));
  // Books that are free to read may still encrypt their fonts.
  const encrypted = archive.names.includes(ENCRYPTION) ? await readText(ENCRYPTION) : '';
  if (chapters.some((name) => encrypted.includes(name))) throw new NoTextError(label, 'its text is locked by DRM');
  const pages: DomNode[] = [];
  for (const name of chapters) pages.push(parseHtml(await readText(name), label));
  return articleOf(pages, elements(book, 'title')[0]?.textContent);
}
