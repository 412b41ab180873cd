import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runQuery } from '../../src/server/schema.js';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines } from '../support/folders.js';
import { BIRDS, CRANES, MACHINES } from './corpus.js';

const folder = folderWith({
  'cranes.jsonl': jsonLines(...CRANES, { id: 'bell\u0007', text: 'A crane has a \u001b[2J winch.' }),
});
const [input, saved] = [join(folder, 'cranes.jsonl'), join(folder, 'birds.json')];

test('the command prints JSON, and saves, loads and compares graphs', () => {
  const { stdout } = tacit(['topics', 'crane', input, '--reading', 'crane.n.05', '--save', saved, '--json']);
  expect(JSON.parse(stdout).readings).toContainEqual(
    expect.objectContaining({ id: 'crane.n.05', documents: expect.arrayContaining(['bird-0']) }),
  );
  expect(readFileSync(saved, 'utf8')).toBe(stdout);
  expect(tacit(['topics', '--load', saved]).stdout).toMatch(/crane\.n\.05 \* [\s\S]*\n\nTopics.*\n {2}\w+/);
  expect(tacit(['topics', '--load', saved, '--open', 'Nests']).stdout).toContain(BIRDS[2]);
  expect(tacit(['topics', '--load', saved, '--compare', saved]).stdout).toMatch(/similarity 1\.00/);
});

test('snippets reach the terminal as text', () => {
  const { stdout } = tacit(['topics', 'crane', input, '--size', '60', '--open', 'winch']);
  expect(stdout).toContain(MACHINES[1]);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test('other files are neither loaded nor overwritten', () => {
  const before = readFileSync(input, 'utf8');
  expect(tacit(['topics', '--load', input])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not a saved topic graph/),
  });
  expect(tacit(['topics', 'xyzzy', '--save', input])).toMatchObject({ status: 2, stdout: '' });
  expect(readFileSync(input, 'utf8')).toBe(before);
});

test('GraphQL draws and compares graphs, and opens documents', async () => {
  const { data, errors } = await runQuery(
    {},
    `query ($texts: [String!]) {
      topics(query: "crane", texts: $texts, reading: "crane.n.05", size: 3) {
        nodes { label }
        compareWith(query: "crane", reading: "crane.n.04") { similarity }
      }
      topicDocument(key: "wordnet-0") { id }
    }`,
    { texts: [...BIRDS, ...MACHINES] },
  );
  expect(errors).toBeUndefined();
  expect(data.topics.nodes).toContainEqual({ label: 'nest' });
  expect(data.topics.compareWith.similarity).toBe(0);
  expect(data.topicDocument.id).toBe('entity.n.01');
});

test("a word that is also a property of JavaScript's objects is a node like any other", () => {
  const { stdout } = tacit(['topics', 'Java', '-', '--json'], 'In Java, a class has a constructor.');
  expect(JSON.parse(stdout).edges).toMatchObject([{ source: 'class', target: 'constructor' }]);
});
