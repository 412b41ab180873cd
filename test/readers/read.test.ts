import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { readWordNet } from '../../ingest/readers/wordnet.js';
import { readableText } from '../../src/core/document.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { folderWith, jsonLines } from '../support/folders.js';
import { read, readOne, slices, textsOf } from './support.js';

test('a text file is one document, unmodified but for its byte-order mark', async () => {
  expect(await readOne('tea.txt', '\ufeffTea is hot.\r\n')).toEqual([
    { id: 'tea.txt', source: 'tea.txt', kind: 'prose', lang: 'en', text: 'Tea is hot.\r\n' },
  ]);
});

test('JSON Lines reads the same gzipped, with CRLF, and with blank lines', async () => {
  const lines = jsonLines(
    { id: 7, text: 'Öl ist glatt.', lang: 'DE-at', extra: 1 },
    { text: 'Ice is cold.', kind: 'generic' },
  );
  for (const [name, content] of [
    ['a.jsonl', lines],
    ['a.JSONL.gz', gzipSync(lines)],
    ['a.jsonl', `\ufeff${lines.replaceAll('\n', '\r\n')}\r\n`],
  ] as const) {
    expect(await readOne(name, content)).toEqual([
      { id: 7, source: name, kind: 'prose', lang: 'de', text: 'Öl ist glatt.' },
      { id: '2', source: name, kind: 'generic', lang: 'en', text: 'Ice is cold.' },
    ]);
  }
});

test('steps become spans, in order, and those that the text lacks are added to it', async () => {
  const [{ text, steps }] = await readOne(
    'a.jsonl',
    jsonLines({ text: 'Stir. Wait. Stir.', steps: ['Stir.', 'Stir.', 'Serve.'] }),
  );
  expect(text).toBe('Stir. Wait. Stir.\n\nServe.');
  expect(steps).toEqual([
    { start: 0, end: 5 },
    { start: 12, end: 17 },
    { start: 19, end: 25 },
  ]);
});

test('a folder is read in order, and what is skipped is named', async () => {
  const folder = folderWith({
    'b.txt': 'B.',
    'a/c.txt': 'C.',
    '.hidden.txt': 'H.',
    'empty.txt': ' ',
    'photo.png': 'x',
    'sums.csv': 'a,b\n1,2\n',
    '~$open.docx': 'x',
    'kb/tacit-kb.json': '{}',
    'kb/inner.txt': 'K.',
  });
  const warnings = [];
  expect((await read(folder, {}, warnings)).map(({ text }) => text)).toEqual(['C.', 'B.']);
  expect(warnings.map((message) => message.replace(folder, '')).sort()).toEqual([
    '4 files were skipped',
    'Skipped /empty.txt: empty',
    'Skipped /kb: a KB',
    'Skipped /photo.png: not a format that Tacit reads',
    expect.stringMatching(/^Skipped .sums.csv: no column .* "a", "b"/),
  ]);
  await expect(read(join(folder, 'kb/inner.txt'))).rejects.toThrow('is a KB or part of one');
  await expect(read(join(folder, 'gone.txt'))).rejects.toThrow('gone.txt does not exist');
});

test.each([
  ['a.txt', '\n', 'a.txt is empty'],
  ['a.txt', Buffer.from([0x89, 0x50, 0, 1]), 'a.txt: not UTF-8 text'],
  ['a.txt', 'Tea is\0 hot, and so is the soup.', 'it holds a NUL byte'],
  ['a.txt.gz', gzipSync('Some text.').fill(7, 10), 'a.txt.gz is a damaged gzip file'],
  ['a.xlsx', 'PK', 'Save it as .csv'],
  ['a.srt', 'Hello.', 'has no subtitle'],
  ['a.txt.gz', gzipSync('Some text.').subarray(0, 15), 'cut short'],
  ['a.jsonl', '{"text": "A."}\n{"text": "B.', 'a.jsonl, line 2: not JSON'],
  ['a.jsonl', '{"text": "A."}\n{"body": "B."}', 'line 2: no "text" field (it has body)'],
  ['a.jsonl', '{"text": ["A."]}', '"text" must be a string'],
  ['a.jsonl', '{"text": "A.", "steps": "A."}', '"steps" must be a list of strings'],
  ['a.jsonl', '[1]', 'expected an object'],
])('bad input names its cause and place: %s, case %#', async (name, content, message) => {
  await expect(readOne(name, content)).rejects.toThrow(message);
});

const SENTENCE = 'The café’s “Öl” costs £5.';

test.each([
  ['UTF-8', Buffer.from(SENTENCE)],
  ['UTF-16LE', iconv.encode(SENTENCE, 'utf-16le', { addBOM: true })],
  ['UTF-16BE', iconv.encode(SENTENCE, 'utf-16be', { addBOM: true })],
  ['UTF-16LE with no mark', iconv.encode(SENTENCE, 'utf-16le')],
  ['Windows-1252', iconv.encode(SENTENCE, 'windows-1252')],
])('%s is read, gzipped or not', async (_, bytes) => {
  expect(await textsOf('a.txt', bytes)).toEqual([SENTENCE]);
  expect(await textsOf('a.txt', gzipSync(bytes))).toEqual([SENTENCE]);
});

test('an 8-bit encoding is named in a warning, and another can be given', async () => {
  const [bytes, warnings] = [iconv.encode('Łódź leży w Polsce.', 'windows-1250'), []];
  await readOne('a.txt', bytes, {}, warnings);
  expect(warnings).toEqual([expect.stringContaining('is read as windows-1252. If that is wrong, give --encoding')]);
  expect(await textsOf('a.txt', bytes, { encoding: 'windows-1250' })).toEqual(['Łódź leży w Polsce.']);
  await expect(readOne('a.txt', bytes, { encoding: 'polish' })).rejects.toMatchObject({ code: 'USAGE' });
});

test('an accent that first comes late is read as UTF-8, or else is refused', async () => {
  const text = `${'Tea is hot. '.repeat(150_000)}Café.`;
  expect((await textsOf('a.txt', text))[0].slice(-5)).toBe('Café.');
  await expect(readOne('a.txt', Buffer.from(text, 'latin1'))).rejects.toThrow('needs --encoding');
});

test('text that opens like a picture is still text', async () => {
  expect(await textsOf('a.txt', 'BMW makes cars.')).toEqual(['BMW makes cars.']);
});

test("Project Gutenberg's header and licence stay in the text, but not in its passages", async () => {
  const book = 'Tea\r\n\r\n1. Tea is hot.\r\n\r\n2. Ice is cold.';
  const text = [
    'Title: On Tea',
    '*** START OF THE PROJECT GUTENBERG EBOOK\r\nON TEA ***',
    'Produced by some\r\nvolunteers',
    book,
    "End of Project Gutenberg's On Tea",
    '*** END OF THE PROJECT GUTENBERG EBOOK ON TEA ***',
  ].join('\r\n\r\n');
  const [document] = await readOne('a.txt', text);
  expect(document).toMatchObject({ text, title: 'On Tea', kind: 'prose' });
  expect(slices(text, document.passages).map((passage) => passage.trim())).toEqual([book]);
  expect(readableText(document).indexOf(book)).toBe(text.indexOf(book));
  expect(readableText(document).trim()).toBe(book);
});

const GERMAN = 'Der Hund ist müde, und er schläft auf dem Sofa.';

test("the language is the document's own, or the one given, or a guess", async () => {
  const lines = jsonLines({ text: GERMAN }, { text: 'The dog is tired.' }, { text: GERMAN, lang: 'fr' });
  expect((await readOne('a.jsonl', lines)).map(({ lang }) => lang)).toEqual(['de', 'en', 'fr']);
  expect((await readOne('a.jsonl', lines, { lang: 'en' })).map(({ lang }) => lang)).toEqual(['en', 'en', 'fr']);
});

test('a file whose first documents agree gives its language to the rest', async () => {
  const documents = await readOne('a.jsonl', jsonLines(...Array(50).fill({ text: GERMAN }), { text: 'Komm!' }));
  expect(documents.at(-1).lang).toBe('de');
});

const row = (id: number, form: string, misc = '_') => [id, form, ...Array(7).fill('_'), misc].join('\t');
const CONLLU = `# newdoc id = tea\n${row(1, 'Tea')}\n${row(2, 'steams', 'SpaceAfter=No')}\n${row(3, '.')}\n\n${row(1, 'Drink')}\n\n# newdoc id = ice\n${row(1, 'Ice')}\n`;

test('CoNLL-U gives its documents with their sentences, or stands as it is', async () => {
  const documents = await readOne('a.conllu', CONLLU);
  expect(documents.map(({ id, text, passages }) => [id, slices(text, passages)])).toEqual([
    ['tea', ['Tea steams.', 'Drink']],
    ['ice', ['Ice']],
  ]);
  expect(await textsOf('a.conllu', CONLLU, { verbatim: true })).toEqual([CONLLU]);
  expect(await textsOf('a.conllu', CONLLU, { verbatim: true, parts: 'conllu' })).toEqual([CONLLU]);
});

test.each([
  ['{"text": "Ice"}\n'],
  ['[{"text": "Ice"}]'],
  ['{\n  "text": "Ice"\n}'],
  ['id\ttext\r\n1\tIce\r\n'],
  ['<!DOCTYPE html><p>Ice'],
  ['WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Ice\n'],
  [`${row(1, 'Ice')}\n`],
])('with no extension to go by, the opening tells the format: %j', async (content) => {
  expect(await textsOf('download', content)).toEqual(['Ice']);
  expect(await textsOf('download', content, { readAs: 'text' })).toEqual([content]);
});

test.each([
  ['[Music] It rains.'],
  ['["Stop," she said.] He did.'],
  ['Text, he said, is all.\nShe agreed.'],
  ['1 2 3\n'],
])('prose is not taken for another format: %j', async (content) =>
  expect(await textsOf('a.txt', content)).toEqual([content]),
);

test('a glob stands for the files that match it, unless a file has that very name', async () => {
  const folder = folderWith({ 'b.txt': 'B.', 'a/c.txt': 'C.', 'd.md': 'D.', '[e].text': 'E.' });
  expect((await read(join(folder, '**/*.txt'))).map(({ text }) => text)).toEqual(['C.', 'B.']);
  expect((await read(join(folder, '[e].text'))).map(({ text }) => text)).toEqual(['E.']);
  await expect(read(join(folder, '*.pdf'))).rejects.toThrow('matches no file');
});

test('a folder in which all is skipped is an error, and so is a broken file in one', async () => {
  await expect(read(folderWith({ 'a.txt': '' }))).rejects.toThrow('There is no text to read');
  await expect(read(folderWith({ 'a.txt': 'A.', 'b.jsonl': '{"text": ' }))).rejects.toThrow('line 1: not JSON');
});

test('WordNet gives the definition of each concrete noun under the id of its sense, and no examples', () => {
  const documents = [...readWordNet(loadLexicon())];
  const under = (sense: string) => documents.filter(({ id }) => id === sense);
  expect(under('dog.n.01')).toMatchObject([{ source: 'wordnet', kind: 'definition', sense: 'dog.n.01', title: 'dog' }]);
  expect(under('dog.n.01')[0].text).toContain('Canis');
  expect(under('dog.n.01')[0].text).not.toContain('barked');
  expect(['honesty.n.01', 'paris.n.01', 'run.v.01'].flatMap(under)).toEqual([]);
});
