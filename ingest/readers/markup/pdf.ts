import { getDocumentProxy } from 'unpdf';
import { checkLength } from '../limits.js';
import type { Warn } from '../options.js';
import { type Draft, NoTextError } from '../reader.js';
import { type PrintedLine, textOfPages } from './pdf-layout.js';
import { type Run, withoutLineNumbers } from './pdf-line-numbers.js';
import { superscript } from './raised.js';

/** PDF.js gives runs of text in the order of the page's content, which keeps columns apart. */
function linesOf(runs: readonly Run[]): PrintedLine[] {
  const lines: PrintedLine[] = [];
  for (const { str: text, transform, width, height: size } of runs) {
    const [left, baseline] = transform.slice(4);
    const line = lines.at(-1);
    if (line && Math.abs(line.baseline - baseline) < 0.6 * Math.max(line.size, size)) {
      const isRaised = size < line.size && baseline > line.baseline + 0.2 * line.size;
      line.text += isRaised ? superscript(text, line.text) : text;
      line.right = Math.max(line.right, left + width);
      if (size > line.size) Object.assign(line, { size, baseline });
    } else if (text.trim() !== '') lines.push({ text, left, right: left + width, baseline, size });
  }
  return lines.map((line) => ({ ...line, text: line.text.replaceAll('\0', '').trim() }));
}

export async function readPdf(bytes: Buffer, label: string, warn: Warn): Promise<Draft> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes)).catch((error: Error) => {
    throw error.name === 'PasswordException'
      ? new NoTextError(label, 'it needs a password. Save it without one')
      : error;
  });
  try {
    const pages: PrintedLine[][] = [];
    let all = '';
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      page.cleanup();
      pages.push(linesOf(withoutLineNumbers(items.filter((item) => 'str' in item))));
      for (const { text } of pages[number - 1]) all += text;
      checkLength(all, `The text of ${label}`);
    }
    const blank = pages.filter(({ length }) => length === 0).length;
    if (blank === pages.length)
      throw new NoTextError(label, 'no text on any page. If it is a scan, run OCR on it first');
    if (blank > 0) warn(`${label}: no text on ${blank} of its ${pages.length} pages. Scanned pages need OCR`);
    return { kind: 'prose', ...textOfPages(pages) };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
