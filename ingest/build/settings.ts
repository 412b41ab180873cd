/** What a build takes over from the last one, where it is not told otherwise. */
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Settings } from '../../src/store/manifest.js';
import { ownCachePath } from './folder.js';
import { findMiners } from './miners.js';

/** Manifests without a `folder` list these when no miner was chosen. */
const FIRST_MINERS = 'activities,affordances,comparisons,parts,properties';

interface Choices {
  miners?: readonly string[];
  cache?: string;
  unfiltered?: boolean;
}

function chooseMiners(names: readonly string[] | undefined, last?: Settings): string[] | undefined {
  if (!names) return last?.folder === undefined && `${last?.miners}` === FIRST_MINERS ? undefined : last?.miners;
  return `${names}` === 'all' ? undefined : findMiners(names).flatMap(({ addresses }) => addresses);
}

export function settle(kb: string, choices: Choices, last?: Settings): Settings {
  const lastCache = last?.cache !== undefined && existsSync(last.cache) ? last.cache : undefined;
  const named = choices.cache === undefined ? lastCache : resolve(choices.cache);
  const cache = named === resolve(ownCachePath(kb)) ? undefined : named;
  const used = new Set([...(last?.formerCaches ?? []), ...(lastCache ? [lastCache] : [])]);
  const formerCaches = [...used].filter((folder) => folder !== cache && existsSync(folder));
  const miners = chooseMiners(choices.miners, last);
  return { folder: realpathSync(kb), miners, unfiltered: choices.unfiltered ?? false, cache, formerCaches };
}
