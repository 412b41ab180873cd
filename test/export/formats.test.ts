import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { DuckDBInstance } from '@duckdb/node-api';
import { afterAll, expect, test } from '@jest/globals';
import * as cypher from '@neo4j-cypher/editor-support';
import fc from 'fast-check';
import { MultiDirectedGraph } from 'graphology';
import graphml from 'graphology-graphml';
import { Parser, Store } from 'n3';
import { jsonText } from '../../src/export/writer.js';
import { FORMATS, open } from '../../src/index.js';
import solve from '../../src/story/reasoner/worker.js';
import { folderWith, parseLines } from '../support/folders.js';
import { HOUSEHOLD } from '../support/household.js';
import { AWKWARD, AWKWARD_NAME, fact, KNOWLEDGE, writeKb } from '../support/kb.js';

const kb = await open(await writeKb());
afterAll(() => kb.close());

const facts = parseLines(await text(kb.export('jsonl')));
const awkward = facts.findIndex(({ subject }) => subject.name === AWKWARD_NAME);
const FLAT = AWKWARD.replace(/\p{Cc}/gu, ' ');

async function readWithDuckDb(format, reader: (path: string) => string, filter = {}, from = kb) {
  const path = join(folderWith(), 'facts');
  writeFileSync(path, await buffer(from.export(format, filter)));
  const instance = await DuckDBInstance.create();
  const result = await (await instance.connect()).runAndReadAll(`FROM ${reader(`'${path}'`)}`);
  instance.closeSync();
  return result.getRowObjectsJson();
}

test('jsonl loses nothing', () => {
  expect(facts).toHaveLength(KNOWLEDGE.facts.length);
  expect(facts).toEqual(expect.arrayContaining(KNOWLEDGE.facts.filter(({ sources }) => sources[0] !== 'wordnet')));
});

test('DuckDB reads parquet', async () => {
  const rows = await readWithDuckDb('parquet', (path) => `read_parquet(${path})`);
  expect(rows.map(({ id, score }) => [id, score])).toEqual(facts.map(({ id, score }) => [id, score]));
  expect(rows[awkward]).toMatchObject({ subject: AWKWARD_NAME, evidence: facts[awkward].evidence });
  expect(await readWithDuckDb('parquet', (path) => `read_parquet(${path})`, { minScore: 1 })).toEqual([]);
});

test('parquet has plans, durations and the forms of terms', async () => {
  const household = await open(await writeKb(HOUSEHOLD));
  const rows = await readWithDuckDb('parquet', (path) => `read_parquet(${path})`, { subject: 'wash dish' }, household);
  expect(rows.find(({ relation }) => relation === 'hasDuration')).toMatchObject({ low: 600, high: 1800, unit: 's' });
  const step = rows.find(({ object }) => object === 'scrub dish');
  expect([step.position, JSON.parse(step.object_form).verb.name]).toEqual([0.5, 'scrub']);
  await household.close();
});

test('parquet has a replacement character for half a surrogate pair', async () => {
  const evidence = [{ source: 'notes', document: 'a\ud83d', text: '\\ud83d \udc00 😀' }];
  const halved = await open(
    await writeKb({ facts: [fact('lemon.n.01', 'hasTaste', 'sour.a.02', 0.5, { evidence })], tables: {} }),
  );
  const rows = await readWithDuckDb('parquet', (path) => `read_parquet(${path})`, {}, halved);
  expect(rows).toMatchObject([{ evidence: [{ document: 'a\ufffd', text: '\\ud83d \ufffd 😀' }] }]);
  await halved.close();
});

test('DuckDB reads tsv, in which no cell is a formula', async () => {
  const rows = await readWithDuckDb('tsv', (path) => `read_csv(${path})`);
  expect(rows.map(({ score, negated }) => [score, negated])).toEqual(
    facts.map(({ score, negated }) => [score, negated]),
  );
  expect(rows[awkward]).toMatchObject({ subject: `'${AWKWARD_NAME}`, document: "'+1", evidence: `'${FLAT}` });
});

test.each(['tsv', 'kgtk', 'conceptnet'])(
  '%s has rows of one length, and nothing that a spreadsheet would run',
  async (format) => {
    const rows = (await text(kb.export(format)))
      .slice(0, -1)
      .split('\n')
      .map((line) => line.split('\t'));
    expect(rows).toHaveLength(facts.length + (format === 'conceptnet' ? 0 : 1));
    expect(new Set(rows.map((row) => row.length)).size).toBe(1);
    expect(rows.flat().filter((cell) => /^"?\s*[=+@-]/.test(cell))).toEqual([]);
  },
);

const unquoted = (header) => (path) => `read_csv(${path}, delim = '\t', quote = '', header = ${header})`;

test('kgtk has single symbols for its edges, and escaped strings', async () => {
  const rows = await readWithDuckDb('kgtk', unquoted(true));
  for (const row of rows)
    expect(`${row.id} ${row.node1} ${row.label} ${row.node2}`).toMatch(/^([a-z][\w.:%-]* ?){4}$/i);
  const unescaped = (value) => /^'((?:[^\\'|]|\\.)*)'@en$/.exec(value)[1].replace(/\\(.)/g, '$1');
  expect([rows[awkward]['node1;label'], rows[awkward].sentence].map(unescaped)).toEqual([AWKWARD_NAME, FLAT]);
  expect(rows.map(({ label }) => label)).toContain('not:hasTaste');
});

test('conceptnet has the five columns of an assertions file', async () => {
  const rows = (await readWithDuckDb('conceptnet', unquoted(false))).map(Object.values);
  for (const [uri, rel, start, end] of rows) expect(uri).toBe(`/a/[${rel}/,${start}/,${end}/]`);
  const edges = rows.map((row) => row.slice(1, 4).join(' '));
  expect(edges).toEqual(
    expect.arrayContaining([
      '/r/HasProperty /c/en/lemon/n/wn/food /c/en/sour/a/wn',
      '/r/NotHasProperty /c/en/lemon/n/wn/food /c/en/sweet/a/wn',
      '/r/MadeOf /c/en/bicycle/n/wn/artifact /c/en/steel/n/wn/substance',
      '/r/UsedFor /c/en/rope/n/wn/artifact /c/en/climb_mountain',
    ]),
  );
  const details = JSON.parse(rows[edges.findIndex((edge) => edge.includes('wheel'))][4]);
  expect(Object.keys(details)).toEqual(Object.keys(details).sort());
  expect(details).toMatchObject({
    weight: 0.97,
    license: 'cc:by-sa/4.0',
    surfaceText: '*[[A bicycle]] has two [[wheels]].',
  });
});

test('N3 reads ntriples, which assert no negated fact', async () => {
  const store = new Store(new Parser({ format: 'N-Triples' }).parse(await text(kb.export('ntriples'))));
  const objects = (subject, predicate) => store.getObjects(subject, predicate, null).map(({ value }) => value);
  expect(objects('urn:tacit:term:lemon.n.01', 'urn:tacit:relation:hasTaste')).toEqual(['urn:tacit:term:sour.a.02']);
  expect(store.countQuads(null, 'urn:tacit:score', null, null)).toBe(facts.length);
  expect(objects(null, 'urn:tacit:evidence')).toContain(AWKWARD);
  expect(objects(null, 'http://www.w3.org/2000/01/rdf-schema#label')).toContain(AWKWARD_NAME);
});

test('graphology reads graphml', async () => {
  const graph = graphml.parse(MultiDirectedGraph, await text(kb.export('graphml')));
  expect(graph.edges()).toEqual(facts.map(({ id }) => id));
  expect(graph.getNodeAttributes(facts[awkward].subject.id)).toEqual({ label: AWKWARD_NAME, kind: 'activity' });
  expect(graph.getEdgeAttributes(facts[awkward].id)).toMatchObject({
    score: 0.3,
    evidence: AWKWARD.replace('\u0001', ' '),
  });
});

test('clingo reasons over asp', async () => {
  const rules = `
    tastes(N) :- fact("lemon.n.01", hasTaste, O, P), name(O, N), P > 90.
    faster(S) :- fact(S, exceeds("speed"), _, _).
    total(N) :- N = #count { S,R,O : fact(S,R,O,_) ; S,R,O : denied(S,R,O,_) }.
    #show tastes/1. #show faster/1. #show total/1.`;
  const result = await solve({ program: (await text(kb.export('asp'))) + rules, models: 1, options: [] });
  expect(result.Call[0].Witnesses[0].Value.sort()).toEqual([
    'faster("train.n.01")',
    'tastes("sour")',
    `total(${facts.length})`,
  ]);
});

test('Neo4j’s grammar reads neo4j, and finds users’ text only inside strings', async () => {
  // The parser is older than the syntax of the constraint on the first line.
  const script = (await text(kb.export('neo4j'))).replace(/^CREATE CONSTRAINT.*\n/, '');
  const { errorListener, referencesListener } = cypher.parse(script.trimEnd());
  expect(errorListener.errors).toEqual([]);
  expect(referencesListener.queries).toHaveLength(
    new Set(facts.map(({ relation, negated }) => relation + negated)).size,
  );
  const strings = cypher
    .createCypherLexer(script)
    .getAllTokens()
    .filter((token) => token.text.startsWith('"'));
  expect(strings.map((token) => JSON.parse(token.text))).toEqual(
    expect.arrayContaining([AWKWARD, ...facts.map(({ id }) => id)]),
  );
  expect(script).toContain('[fact:not_hasTaste ');
});

test.each(FORMATS)('%s is the same bytes every time', async (format) => {
  expect((await buffer(kb.export(format))).equals(await buffer(kb.export(format)))).toBe(true);
});

test('text is quoted as JSON.stringify quotes it, lone surrogates included', () => {
  const unit = fc.oneof(fc.integer({ min: 0, max: 0x7f }), fc.integer({ min: 0xd7f0, max: 0xe010 }));
  const texts = fc.string({ unit: unit.map((code) => String.fromCharCode(code)), maxLength: 4 });
  fc.assert(
    fc.property(fc.option(texts), (value) => jsonText(value) === JSON.stringify(value)),
    { seed: 1, numRuns: 2000 },
  );
});
