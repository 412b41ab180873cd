// Writes the smallest valid ZIP, DOCX, EPUB and PDF files, for the readers' tests and their benchmark.
import { constants, crc32, deflateRawSync } from 'node:zlib';

export interface Packed {
  deflated: Buffer;
  /** The size that the archive states. */
  size: number;
  crc: number;
}

const ZIP_VERSION = 20;
const [STORED, DEFLATED] = [0, 8];

/** Little-endian fields, each given as its value and its width in bytes. */
function fields(...values: [number, number][]): Buffer {
  const bytes = Buffer.alloc(values.reduce((sum, [, width]) => sum + width, 0));
  values.reduce((offset, [value, width]) => bytes.writeUIntLE(value, offset, width), 0);
  return bytes;
}

/** A raw deflate stream of `piece` so many times over, made without ever holding it unpacked. */
export function repeated(piece: string, times: number): Packed {
  const block = deflateRawSync(piece, { finishFlush: constants.Z_FULL_FLUSH });
  const deflated = Buffer.concat([...Array(times).fill(block), deflateRawSync('')]);
  return { deflated, size: piece.length * times, crc: 0 };
}

export function zip(files: Record<string, string | Packed>): Buffer {
  const entries: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const [path, file] of Object.entries(files)) {
    const name = Buffer.from(path);
    const stored = typeof file === 'string';
    const { deflated, size, crc } = stored
      ? { deflated: Buffer.from(file), size: Buffer.byteLength(file), crc: crc32(file) }
      : file;
    const header = Buffer.concat([
      fields([ZIP_VERSION, 2], [0, 2], [stored ? STORED : DEFLATED, 2], [0, 4]),
      fields([crc, 4], [deflated.length, 4], [size, 4], [name.length, 2], [0, 2]),
    ]);
    const entry = Buffer.concat([fields([0x04034b50, 4]), header, name, deflated]);
    entries.push(entry);
    directory.push(
      Buffer.concat([fields([0x02014b50, 4], [ZIP_VERSION, 2]), header, fields([0, 6], [0, 4], [offset, 4]), name]),
    );
    offset += entry.length;
  }
  const listing = Buffer.concat(directory);
  const end = fields(
    [0x06054b50, 4],
    [0, 4],
    [entries.length, 2],
    [entries.length, 2],
    [listing.length, 4],
    [offset, 4],
    [0, 2],
  );
  return Buffer.concat([...entries, listing, end]);
}

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

/** `body` is WordprocessingML. The style `Heading1` and the numbered list 1 are defined. */
export function docx(body: string | Packed): Buffer {
  return zip({
    'word/document.xml': typeof body === 'string' ? `<w:document ${WORD}><w:body>${body}</w:body></w:document>` : body,
    'word/styles.xml': `<w:styles ${WORD}><w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/></w:style></w:styles>`,
    'word/numbering.xml': `<w:numbering ${WORD}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
  });
}

/** The chapters are stored in the reverse of their reading order. */
export function epub(title: string, chapters: (string | Packed)[], others: Record<string, string> = {}): Buffer {
  const items = chapters.map(
    (_, n) => `<item id="c${n}" href="part%20${n}.xhtml" media-type="application/xhtml+xml"/>`,
  );
  const spine = chapters.map((_, n) => `<itemref idref="c${n}"/>`);
  return zip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book/book.opf"/></rootfiles></container>',
    'book/book.opf': `<package><metadata><dc:title>${title}</dc:title></metadata><manifest>${items.join('')}</manifest><spine>${spine.join('')}</spine></package>`,
    ...Object.fromEntries(chapters.map((chapter, n) => [`book/part ${n}.xhtml`, chapter]).reverse()),
    ...others,
  });
}

/** The operators that print a line of text, `y` points above the foot of the page. */
export const printed = (text: string, y: number, size = 10): string => `BT /F ${size} Tf 50 ${y} Td (${text}) Tj ET\n`;

const ZLIB_HEADER = '\x78\x9c';

/** Each page is its operators. */
export function pdf(pages: (string | Packed)[]): Buffer {
  const font = '<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, n) => `${3 + 2 * n} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((page, n) => {
      const [filter, content] =
        typeof page === 'string' ? ['', page] : ['/Filter/FlateDecode', ZLIB_HEADER + page.deflated.toString('latin1')];
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources${font}/Contents ${4 + 2 * n} 0 R>>`,
        `<</Length ${content.length}${filter}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, n) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${n + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
