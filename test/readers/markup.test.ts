import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { docx, epub, pdf, printed } from '../../bench/reading-files.js';
import { readOne, slices, textsOf } from './support.js';

const STEPS = ['Boil the water.', 'Pour it on the leaves.'];
const LIST = `<ol>${STEPS.map((step) => `<li>${step}`).join('')}</ol>`;
const LINKS = Array.from({ length: 8 }, (_, n) => `<li><a href="/page/${n}">Another page</a></li>`).join('');

const paragraph = (text: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
const NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>';

const FILES = {
  'a.md':
    '# Tea\r\n\r\nTea is\r\n**hot** &amp; [sweet](x.html).\r\n\r\n```\r\nbrew()\r\n```\r\n1. Boil the water.\r\n1.\u00a0Pour it on the leaves.',
  'a.html': `<H1>Tea</H1><script>brew()</script><p>Tea is\n<b>h</b>ot &amp; sweet.<sup><a href="#n">1</a></sup>${LIST}`,
  'a.xhtml': `<?xml version="1.0"?><html><head><title/></head><body><h1>Tea<a id="top"/></h1><p>Tea is hot &amp; sweet.</p>${LIST}</body></html>`,
  'a.epub': epub('Tea', ['<h1>Tea</h1><p>Tea is hot &amp; sweet.</p>', LIST]),
  'a.docx': docx(
    paragraph('Tea', '<w:pStyle w:val="Heading1"/>') +
      paragraph('Tea is hot &amp; sweet.') +
      STEPS.map((step) => paragraph(step, NUMBERED)).join(''),
  ),
};

test.each(Object.entries(FILES))('%s gives its paragraphs, title and steps, gzipped too', async (name, content) => {
  const [document] = await readOne(`${name}.gz`, gzipSync(content));
  const text = ['Tea', 'Tea is hot & sweet.', ...STEPS].join('\n\n');
  expect(document).toMatchObject({ kind: 'howto', title: 'Tea', text });
  expect(slices(text, document.steps)).toEqual(STEPS);
});

test('DOCX, EPUB and PDF are known without their extensions', async () => {
  for (const content of [FILES['a.docx'], FILES['a.epub'], pdf([printed('Tea', 700)])])
    expect(await textsOf('download', content)).toEqual([expect.stringMatching(/^Tea/)]);
});

test('front matter gives the title, and indented prose is kept', async () => {
  expect(
    await readOne(
      'a.md',
      '---\ntitle: "On tea"\ntags: [a]\n---\n    Tea is *very* hot.\n\n---\n\n    npm install tea\n',
    ),
  ).toMatchObject([{ title: 'On tea', text: 'Tea is very hot.' }]);
});

test('the marks of notes, tasks and links are no part of the words', async () => {
  const notes = '- [x] Boil [[Water|the water]][^1] in a [[kettle]].![[pot.png]]\n\n[^1]: Soft.';
  expect(await textsOf('a.md', notes)).toEqual(['Boil the water in a kettle.\n\nSoft.']);
  const raised = (word: string) => `BT /F 12 Tf 72 700 Td (${word}) Tj /F 8 Tf 5 Ts (2) Tj ET`;
  expect(await textsOf('a.pdf', pdf([raised('Hot tea')]))).toEqual(['Hot tea']);
  expect(await textsOf('a.pdf', pdf([raised('Ten km')]))).toEqual(['Ten km²']);
});

const CHAT = 'My aunt made tea every day, in a brown pot, and we drank it by the fire while it rained. '
  .repeat(4)
  .trim();
const page = (body: string) =>
  `<html><head><title>Tea | A site</title><link rel="canonical" href="https://example.org/tea"></head><body>
  <nav>Home</nav><div class="top"><ul>${LINKS}</ul></div>${body}<footer>All rights reserved.</footer></body></html>`;

test("a site's menus, teasers and footer are left out", async () => {
  const body = `<article><h1>Tea</h1><p>${CHAT}</p><p>${CHAT}</p></article><div class="promo">Buy our mugs today.</div>`;
  expect(await readOne('a.html', page(body))).toMatchObject([
    { title: 'Tea', link: 'https://example.org/tea', text: expect.stringMatching(`^(Tea\n\n)?${CHAT}\n\n${CHAT}$`) },
  ]);
});

test('steps are kept though they stand apart from the paragraphs', async () => {
  const body = `<div><div><p>${CHAT}</p><p>${CHAT}</p></div></div><div class="widget"><h2>Directions</h2>${LIST}</div>`;
  const [{ kind, text, steps }] = await readOne('a.html', page(body));
  expect([kind, slices(text, steps)]).toEqual(['howto', STEPS]);
});

test('notes are no steps', async () => {
  const [{ kind, steps }] = await readOne('a.html', `<p>Tea.</p><section class="footnotes">${LIST}</section>`);
  expect([kind, steps]).toEqual(['prose', undefined]);
});

test('a PDF loses its running heads and page numbers, and its broken words and sentences are mended', async () => {
  const sheet = (number: number, body: string) => printed('A Book of Tea', 780) + body + printed(`${number}`, 20);
  const first = [
    printed('Kettles', 720, 18),
    printed('A kettle is a well-', 690),
    printed('known pot with a han-', 678),
    printed('dle on top.', 666),
    printed('It sings when the', 640),
  ];
  const warnings = [];
  const file = pdf([sheet(1, first.join('')), sheet(2, printed('water boils.', 720)), sheet(3, ''), '']);
  expect(await readOne('a.pdf', file, {}, warnings)).toMatchObject([
    {
      title: 'Kettles',
      text: 'Kettles\n\nA kettle is a well-known pot with a handle on top.\n\nIt sings when the\nwater boils.',
    },
  ]);
  expect(warnings).toEqual([expect.stringContaining('no text on 1 of its 4 pages')]);
});

test.each([
  ['a.pdf', pdf(['']), 'run OCR'],
  ['a.pdf', 'Just text.', 'a.pdf is damaged, or is not PDF'],
  ['a.docx', FILES['a.docx'].subarray(0, 200), 'a.docx is damaged, or is not DOCX'],
  ['a.epub', epub('Tea', ['x'], { 'META-INF/encryption.xml': '<a URI="book/part 0.xhtml"/>' }), 'locked by DRM'],
  ['a.html', '<script>start()</script>', 'a.html: no text'],
])('%s that cannot be read says why: case %#', async (name, content, message) => {
  await expect(readOne(name, content)).rejects.toThrow(message);
});
