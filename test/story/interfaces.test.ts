import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { open } from '../../src/index.js';
import { createServer } from '../../src/server/app.js';
import { budgetOf } from '../../src/story/reasoner/solver.js';
import { storyProgram } from '../../src/story/story.js';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines, parseLines } from '../support/folders.js';
import { writeKb } from '../support/kb.js';

const folder = await writeKb();
const STORY = 'Ann took the map. She went to the cellar.';
const solve = async (program) => (await budgetOf({}).solve({ program, models: 0, options: [] })).at(-1).Value;

test('each JSON Lines story brings its own questions, ahead of those asked', () => {
  const input = jsonLines({ id: 'a', text: STORY, questions: ['Where is the map?'] }, { id: 'b', text: 'Ann slept.' });
  const file = join(folderWith({ 'stories.jsonl': input }), 'stories.jsonl');
  const lines = parseLines(tacit(['story', file, '--kb', folder, '--json', '--ask', 'Is Ann asleep?']).stdout);
  expect(lines.map(({ id, answers }) => [id, answers.map(({ answer }) => answer)])).toEqual([
    ['a', [['cellar'], ['no']]],
    ['b', [['yes']]],
  ]);
});

test('a story that is foreign or empty is named, and the rest are read', () => {
  const input = jsonLines(
    { id: 'a', text: 'Anna schlief.', lang: 'de' },
    { id: 'c', text: ' ' },
    { id: 'b', text: STORY },
  );
  const { stdout, stderr, status } = tacit(['story', '-', '--kb', folder, '--json'], input);
  expect([parseLines(stdout).map(({ id }) => id), status]).toEqual([['b'], 1]);
  expect(stderr).toMatch(/a: Stories must be in English.*\n.*c: The story is empty/);
});

test('the commands print for a person', () => {
  const { stdout } = tacit(['story', '-', '--kb', folder, '--ask', 'Who has the map?'], STORY);
  expect(stdout).toMatch(
    /2 {2}sentence 2 +She went to the cellar\n +→ “she” is Ann\n +→ Ann is in the cellar\n\nWho has the map\?\n {2}Ann\n/,
  );
  const theory = 'fluent(lit). initially(neg(lit)). initiates(flip,lit,0). happens(flip,0).';
  expect(tacit(['reason', '-', '--horizon', '1'], theory).stdout).toBe('Model 1\n   0  flip\n   1  +lit\n');
});

test('the printed program and the export run by themselves', async () => {
  expect(await solve(await storyProgram(STORY, { questions: ['Ann has the map.'] }))).toContain('yes(0)');
  const kb = await open(folder);
  const rules = 'gains(V) :- verb_class(V,C), verb_causes(C,_,has(subject,object)). #show gains/1.';
  expect(await solve((await text(kb.export('asp'))) + rules)).toContain('gains("steal")');
  expect((await kb.story(STORY, { questions: ['Where is Ann?'] })).answers[0].answer).toEqual(['cellar']);
  await kb.close();
});

test('the server answers others while it reads a story', async () => {
  const app = await createServer({ kb: folder });
  const query = 'query ($text: String!) { story(text: $text, questions: ["Where is Ann?"]) { answers { answer } } }';
  const post = (story) =>
    app.inject({ method: 'POST', url: '/graphql', payload: { query, variables: { text: story } } });
  const long = post('Ann went to the yard. Ann went to the barn. '.repeat(50)).then((reply) => reply.json());
  expect(await Promise.race([long, app.inject('/health').then(({ statusCode }) => statusCode)])).toBe(200);
  expect((await long).data.story.answers).toEqual([{ answer: ['barn'] }]);
  expect((await post('x'.repeat(200_001))).json().errors[0].message).toMatch(/too many characters/);
  await app.close();
});
