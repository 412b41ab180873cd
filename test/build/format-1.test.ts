/** `format-1/kb` was built by Tacit 0.1.0, with a base and corrections, and `format-1/export.jsonl` is its export. */
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { listSources, removeSources, verify } from '../../dist/ingest/index.js';
import { open } from '../../dist/src/index.js';
import { packagePath } from '../../src/core/paths.js';
import { readManifest } from '../../src/store/manifest.js';
import { kbDocuments } from '../../src/store/text-batches.js';
import { folderWith, parseLines } from '../support/folders.js';
import { exported, mine, newKb } from './support.js';

const FIXTURE = packagePath('test', 'build', 'format-1', 'kb');
const released = parseLines(readFileSync(join(FIXTURE, '..', 'export.jsonl'), 'utf8'));
const ofBase = released.filter(({ sources }) => `${sources}` === 'base.txt');

const names = (entries) => entries.map(({ name }) => name);
const build = (inputs, kb, options = {}) => mine(inputs, kb, { miners: undefined, warn: () => {}, ...options });

function copy() {
  const kb = newKb();
  cpSync(FIXTURE, kb, { recursive: true });
  return kb;
}

test('it opens whole, though its input is gone, and nothing in it is written', async () => {
  const state = () => readdirSync(FIXTURE, { recursive: true }).map((name) => statSync(join(FIXTURE, name)).mtimeMs);
  const before = state();
  expect(parseLines(await exported(FIXTURE))).toMatchObject(released);
  expect([...kbDocuments(FIXTURE)].map(({ id }) => id)).toEqual([7, 'notes.txt']);
  expect(names(listSources(FIXTURE))).toEqual(['starter', 'hund.jsonl', 'notes.txt']);
  expect((await verify(FIXTURE)).damage).toEqual([]);
  const kb = await open(FIXTURE);
  expect(names((await kb.activity('climbed the mountains')).next)).toEqual(['reach top']);
  expect(names((await kb.concept('birds')).abilities)).toEqual(['fly']);
  expect(names((await kb.concept('plum')).properties)).toEqual(['purple', 'sweet']);
  expect((await kb.statistics()).format).toBe(1);
  await kb.close();
  expect(state()).toEqual(before);
});

test('corrections lie over it, and take with them what it had inferred', async () => {
  const inferred = released.find(({ origin }) => origin === 'inferred');
  const premise = released.find(({ id }) => id === inferred.premises[0]);
  const lines = `- ${premise.subject.name} ${premise.relation} ${premise.object.name}\n+ wash the dishes hasTime evening`;
  const kb = await open(FIXTURE, { corrections: join(folderWith({ lines }), 'lines') });
  expect([await kb.fact(premise.id), await kb.fact(inferred.id)]).toEqual([null, null]);
  expect(names((await kb.activity('wash dishes')).times)).toEqual(['evening']);
  await kb.close();
});

test('it can be added to, and keeps its base, its documents and its corrections', async () => {
  const kb = copy();
  await build([folderWith({ 'new.txt': 'Bananas are yellow.' })], kb);
  expect(readManifest(kb).format).toBe(2);
  const facts = parseLines(await exported(kb));
  expect(ofBase.length).toBeGreaterThan(10);
  expect(ofBase.map(({ id }) => facts.find((fact) => fact.id === id))).toMatchObject(ofBase);
  const claims = facts.map(({ subject, object, origin }) => `${subject.name} ${object.name} ${origin}`);
  expect(claims).toEqual(
    expect.arrayContaining(['banana yellow mined', 'plum sweet mined', 'plum purple user', 'climb mountain map user']),
  );
  expect(claims).not.toContain('lime green mined');
  expect([...kbDocuments(kb)]).toHaveLength(3);
  expect((await verify(kb)).damage).toEqual([]);
  await build([], kb, { force: true });
  expect(parseLines(await exported(kb))).toEqual(facts);
});

test('a source can be removed from it', async () => {
  const kb = copy();
  await removeSources(['notes.txt'], { kb, warn: () => {} });
  expect(await exported(kb)).not.toContain('notes.txt');
  expect(await exported(kb)).toContain(ofBase[0].id);
});
