import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TacitError } from '../../src/core/errors.js';
import { compareText } from '../../src/core/fact.js';
import type { Infer, Observe } from '../mining/miner.js';
import { modulePath } from './fingerprint.js';

/** Each is a folder of `ingest/` whose `observe.ts` exports `observe` and whose `infer.ts` exports `infer`. */
const MINERS: readonly string[] = ['activities', 'affordances', 'comparisons', 'parts', 'properties'];

export interface Miner {
  name: string;
  /** What `findMiner` finds it by, from any working folder. */
  address: string;
  /** The paths of its two compiled modules. */
  observer: string;
  inferrer: string;
}

/** A name with a slash in it is the folder of a miner from outside this package. */
export function findMiner(name: string): Miner {
  const outside = /[\\/]/.test(name);
  if (!outside && !MINERS.includes(name)) {
    throw new TacitError('USAGE', `There is no miner "${name}". The miners are: ${MINERS.join(', ')}`);
  }
  const folder = outside ? resolve(name) : modulePath(`ingest/${name}`);
  return {
    name: basename(folder),
    address: outside ? folder : name,
    observer: join(folder, 'observe.js'),
    inferrer: join(folder, 'infer.js'),
  };
}

export function findMiners(names: readonly string[] = MINERS): Miner[] {
  const miners = [...new Set(names.flatMap((name) => (name === 'all' ? MINERS : name)))]
    .map(findMiner)
    .sort((a, b) => compareText(a.name, b.name));
  miners.forEach(({ name, observer, inferrer }, index) => {
    if (name === miners[index - 1]?.name) throw new TacitError('USAGE', `Two miners are called "${name}"`);
    const missing = [observer, inferrer].find((path) => !existsSync(path));
    if (missing) throw new TacitError('USAGE', `The miner "${name}" has no ${missing}`);
  });
  return miners;
}

export async function loadObserve(miner: Miner): Promise<Observe> {
  return (await import(pathToFileURL(miner.observer).href)).observe;
}

export async function loadInfer(miner: Miner): Promise<Infer> {
  return (await import(pathToFileURL(miner.inferrer).href)).infer;
}
