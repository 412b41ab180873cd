import { docx, pdf, printed } from '../../bench/reading-files.js';
import { textsOf } from './support.js';

test.each([
  ['It holds 10<sup>4</sup> seeds on 3 m<sup>2</sup>.', 'It holds 10⁴ seeds on 3 m².'],
  ['Bats eat moths<sup>1,2</sup> and flies.<sup>3</sup> Go 1<sup>st</sup>.', 'Bats eat moths and flies. Go 1st.'],
  ['It is <s>never</s> <span style="text-decoration: line-through">not</span> open.', 'It is open.'],
])('HTML: %s', async (html, text) => expect(await textsOf('a.html', `<p>${html}</p>`)).toEqual([text]));

test('a Word file gives the text that it shows', async () => {
  const run = (text: string, properties = '') =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const body = [
    `<w:fldSimple w:instr="MERGEFIELD name">${run('Ida')}</w:fldSimple><w:r><w:cr/></w:r>`,
    run('never ', '<w:dstrike/>'),
    run('hardly ', '<w:vanish/>'),
    run('owns 10', '<w:strike w:val="0"/>'),
    run('2', '<w:vertAlign w:val="superscript"/>'),
  ];
  expect(await textsOf('a.docx', docx(`<w:p>${body.join('')}</w:p>`))).toEqual(['Ida\nowns 10²']);
});

test('the numbers of lines are left out of a PDF, and those of a list are not', async () => {
  const page = (lines: string[]) =>
    pdf([
      lines
        .map((line, at) => `BT /F 10 Tf 20 ${700 - 12 * at} Td (${at + 1}) Tj ET\n${printed(line, 700 - 12 * at)}`)
        .join(''),
    ]);
  expect(await textsOf('a.pdf', page(['The tenant shall', 'not keep 2', 'goats.']))).toEqual([
    'The tenant shall\nnot keep 2\ngoats.',
  ]);
  expect((await textsOf('a.pdf', page(['Peel it.', 'Boil it.', 'Mash it.'])))[0]).toMatch(/2\s*Boil/);
});

test('the marks of Markdown’s extensions are no words', async () => {
  const source =
    '::: warning Hot\nSteam ==burns== skin [see @ito99, p. 2].\n:::\n\n> [!NOTE]\n> Ice melts.^[Slowly.]\n';
  expect(await textsOf('a.md', source)).toEqual(['Steam burns skin.\n\nIce melts.']);
});

test('rolling captions give each line once, and a line said twice stays twice', async () => {
  const cues = (texts: string[]) =>
    texts.map((text, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at + 1},000\n${text}\n`).join('\n');
  expect(await textsOf('a.srt', cues(['we dig', 'we dig\na hole', 'a hole\nfor it']))).toEqual([
    'we dig\na hole\nfor it',
  ]);
  expect(await textsOf('a.srt', cues(['Run!', 'Run!']))).toEqual(['Run!\nRun!']);
});

test('a record whose text is null is passed over with a warning', async () => {
  const warnings: string[] = [];
  expect(await textsOf('a.jsonl', '{"text": null}\n{"text": "Ice melts."}\n', {}, warnings)).toEqual(['Ice melts.']);
  expect(warnings).toEqual([expect.stringContaining('line 1: its text is null')]);
});
