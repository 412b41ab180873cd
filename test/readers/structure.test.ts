import { expect, test } from '@jest/globals';
import { readDocuments } from '../../ingest/readers/read.js';
import { readCues } from '../../ingest/readers/subtitles.js';
import { folderWith } from '../support/folders.js';

const INDENTED = `
12   EXT. FARM - OLD BARN - NIGHT   12

     Rain falls. NELL drags a ladder
     across the mud.

                    NELL (O.S.)
               (shouting)
          Bring me the lantern now!
     She climbs the ladder.

                                   CUT TO:

     INT. KITCHEN - CONTINUOUS

     Abe fills the kettle.

                    ABE
          The tea will be cold again.
`;
const FOUNTAIN = `Title: Rain\n${INDENTED.replace(/^12|12$/gm, '')
  .replace(/^ +/gm, '')
  .replace('now!\n', 'now!\n\n[[a note]]\n\n')}`;
const SUBTITLES =
  '1\n00:00:10,000 --> 00:00:12,000\n<i>Bring me the lantern!</i>\n\n2\n00:01:00,000 --> 00:01:03,500\nThe tea will\nbe cold.\n';

async function read(files) {
  const documents = [];
  for await (const document of readDocuments([folderWith(files)])) documents.push(document);
  return documents;
}
const texts = ({ text }, spans) => spans.map(({ start, end }) => text.slice(start, end).replace(/\s+/g, ' '));

test.each([
  ['film.txt', INDENTED],
  ['film.txt', INDENTED.replaceAll('\n', '\r\n')],
  ['film.txt', INDENTED.replaceAll('     ', '\t')],
  ['film.fountain', FOUNTAIN],
])('screenplay %#: headings give place and time, and action is told from dialogue', async (name, text) => {
  const [film] = await read({ [name]: text });
  expect(film.kind).toBe('screenplay');
  expect(film.scenes).toMatchObject([
    { place: 'old barn', time: 'night' },
    { place: 'kitchen', time: '' },
  ]);
  expect(texts(film, film.passages)).toEqual([
    'Rain falls. NELL drags a ladder across the mud.',
    'She climbs the ladder.',
    'Abe fills the kettle.',
  ]);
});

test('subtitles of the same name time the scenes', async () => {
  const documents = await read({ 'film.txt': INDENTED, 'film.en.srt': SUBTITLES, 'other.txt': INDENTED });
  const scenesOf = (id) => documents.find((document) => document.id === id).scenes.map(({ plays }) => plays);
  const [barn, kitchen] = scenesOf('film.txt');
  expect([barn.from, barn.to, kitchen.to]).toEqual([0, kitchen.from, 63.5]);
  expect(kitchen.from).toBeGreaterThan(12);
  expect(kitchen.from).toBeLessThan(60);
  expect(scenesOf('other.txt')).toEqual([undefined, undefined]);
});

test('WebVTT, and SubRip without its blank lines, give the same cues', () => {
  const vtt = `WEBVTT\n\nNOTE by hand\n\n${SUBTITLES.replace(/00:(\d\d:\d\d),/g, '$1.')}`;
  expect(readCues(SUBTITLES)[1]).toEqual({ from: 60, to: 63.5, text: 'The tea will be cold.' });
  expect(readCues(vtt)).toEqual(readCues(SUBTITLES));
  expect(readCues(SUBTITLES.replace('\n\n', '\n').replaceAll('\n', '\r\n'))).toEqual(readCues(SUBTITLES));
});

test('a title over numbered steps is a how-to', async () => {
  const [guide] = await read({ 'guide.txt': 'How to Pitch a Tent\n\n1. Clear the\n   ground.\n2) Raise the poles.\n' });
  expect(guide).toMatchObject({ kind: 'howto', title: 'How to Pitch a Tent' });
  expect(texts(guide, guide.steps)).toEqual(['Clear the ground.', 'Raise the poles.']);
});
