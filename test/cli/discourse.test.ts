import { expect, test } from '@jest/globals';
import { UNTHREADED_LENGTH } from '../../src/language/stream/pool.js';
import { tacit } from '../support/cli.js';
import { jsonLines, parseLines } from '../support/folders.js';
import { writeKb } from '../support/kb.js';

const TEXT = 'I sent it back because the lid cracked.';

test('the command marks relations up for a person', () => {
  expect(tacit(['discourse', '-'], TEXT).stdout).toContain(
    '  [1 I sent it back] *because* [2 the lid cracked]\n    Contingency.Cause.Reason: Arg2 is the reason for Arg1\n',
  );
});

test('--json gives a line a document, in order, from threads too, and names a document that it refuses', () => {
  const input = jsonLines(
    { id: 'filler', text: `Lemons are sour.${' '.repeat(UNTHREADED_LENGTH)}Limes are green.` },
    { id: 'german', text: 'Es regnet.', lang: 'de' },
    { id: 'review', text: TEXT },
  );
  const { stdout, stderr, status } = tacit(['discourse', '-', '--json', '--workers', '2'], input);
  expect(parseLines(stdout)).toMatchObject([
    { id: 'filler', relations: [] },
    {
      id: 'review',
      relations: [
        { type: 'Explicit', conn: [[15, 22]], senses: ['Contingency.Cause.Reason'], arg1: [[0, 14]], arg2: [[23, 38]] },
      ],
    },
  ]);
  expect(stderr).toMatch(/"german" is in the language "de"/);
  expect(status).toBe(1);
});

test('GraphQL gives the same relations, and refuses a long text', async () => {
  const folder = await writeKb();
  const ask = (text) => {
    const query = `{ discourse(text: "${text}") { class connective { text } arg2 { text spans } } }`;
    return JSON.parse(tacit(['query', '-', '--kb', folder], query).stdout);
  };
  expect(ask(TEXT).data.discourse).toEqual([
    { class: 'Contingency', connective: { text: 'because' }, arg2: { text: 'the lid cracked', spans: [[23, 38]] } },
  ]);
  expect(ask(TEXT.repeat(600)).errors[0].message).toMatch(/more than 20000 characters/);
});
