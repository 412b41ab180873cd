import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from '../../dist/ingest/index.js';
import { open } from '../../dist/src/index.js';
import { packagePath } from '../../src/core/paths.js';
import { folderWith, parseLines } from '../support/folders.js';

export const MINER = packagePath('test', 'build', 'word-miner');

const cache = folderWith();

export const newKb = () => join(folderWith(), 'kb');

export const mine = (inputs, kb, options = {}) => build(inputs, { kb, cache, miners: [MINER], workers: 1, ...options });

export async function exported(folder) {
  const kb = await open(folder, { warn: () => {} });
  return text(kb.export('jsonl')).finally(() => kb.close());
}

export const claims = async (kb) =>
  parseLines(await exported(kb)).map((fact) => `${fact.object.name} ${fact.subject.name} ${fact.support}`);
