import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TacitError } from '../../src/core/errors.js';
import { compareText } from '../../src/core/fact.js';
import { RELATION_TABLE, RELATIONS } from '../../src/core/relations.js';
import type { Observe } from '../mining/miner.js';
import { modulePath } from './fingerprint.js';

/** The built-in miners share one reading of the text and one engine. Their names choose among its facts. */
const BUILT_IN: readonly string[] = [...new Set(RELATIONS.map((relation) => RELATION_TABLE[relation].miner))].sort();
const ENGINE = 'tacit';

export interface Miner {
  name: string;
  /** What `findMiners` finds it by, from any working folder. */
  addresses: string[];
  /** The paths of its two compiled modules. */
  observer: string;
  inferrer: string;
}

/** A name with a slash in it is the folder of a miner from outside this package. */
export function findMiners(names: readonly string[] = BUILT_IN): Miner[] {
  const wanted = [...new Set(names.flatMap((name) => (name === 'all' ? BUILT_IN : name)))].sort();
  const own = wanted.filter((name) => !/[\\/]/.test(name));
  const unknown = own.find((name) => !BUILT_IN.includes(name));
  if (unknown !== undefined)
    throw new TacitError('USAGE', `There is no miner "${unknown}". The miners are: ${BUILT_IN.join(', ')}`);
  const miners = wanted
    .filter((name) => !own.includes(name))
    .map((name): Miner => {
      const folder = resolve(name);
      return {
        name: basename(folder),
        addresses: [folder],
        observer: join(folder, 'observe.js'),
        inferrer: join(folder, 'infer.js'),
      };
    });
  if (own.length > 0)
    miners.push({
      name: ENGINE,
      addresses: own,
      observer: modulePath('ingest/extractors/observe.js'),
      inferrer: modulePath('ingest/build/weigh-shard.js'),
    });
  miners.sort((a, b) => compareText(a.name, b.name));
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

export const isEngine = ({ addresses }: Miner): boolean => BUILT_IN.includes(addresses[0]);
