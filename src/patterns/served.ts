// Finding patterns for GraphQL: on one core, in a bounded amount of text.
import { readManifest } from '../store/manifest.js';
import { kbDocuments, searchedBatches } from '../store/text-batches.js';
import { collect } from './collect.js';
import type { Collection } from './collection.js';
import { makePlan, type PatternOptions } from './plan.js';
import type { Discovery } from './results.js';
import { study } from './study.js';

/** About a minute's parsing. */
const MAX_KB_CHARACTERS = 10_000_000;

/** The last KB stays parsed, since a user who has seen the rounds will veto a pattern and ask again. */
let last: { key: string; collection: Collection } | undefined;

async function collectKb(folder: string): Promise<Collection> {
  const key = JSON.stringify([folder, searchedBatches(readManifest(folder))]);
  if (last?.key !== key) last = { key, collection: await collect(kbDocuments(folder), 1, MAX_KB_CHARACTERS) };
  return last.collection;
}

/** `source` is some texts, or the folder of a KB. */
export async function discoverIn(source: readonly string[] | string, options: PatternOptions): Promise<Discovery> {
  const plan = makePlan(options);
  return study(await (typeof source === 'string' ? collectKb(source) : collect(source, 1)), plan);
}
