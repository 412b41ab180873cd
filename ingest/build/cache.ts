import { basename, join } from 'node:path';
import { packagePath } from '../../src/core/paths.js';
import { digest } from '../../src/store/digest.js';
import { DRAFT, listFolder, pruneFolder, readIfThere, remove } from '../../src/store/files.js';
import type { Batch } from '../../src/store/manifest.js';
import { fingerprint, modulePath } from './fingerprint.js';
import type { Miner } from './miners.js';
import { type Count, type CountFolders, findCount, listCounts } from './tallies.js';

/** Where format 1 kept its counts, each a folder with an index of its batches. */
const OLD_COUNTS = 'tallies';

/** Digests of the code and models behind each layer. */
export interface CacheKeys {
  syntax: string;
  meaning: string;
  /** By the miner's name. */
  miners: Record<string, { observer: string; counter: string; inferrer: string }>;
}

export function cacheKeys(models: { syntax: string; meaning: string }, miners: readonly Miner[]): CacheKeys {
  // The number stands for the layout in layers.ts, whose every edit should not cost a new parse.
  const syntax = digest(['1', models.syntax]);
  const meaning = digest([syntax, models.meaning]);
  const of = (...modules: string[]): string => fingerprint(modules.map(modulePath));
  const observing = of('src/language/clauses', 'src/lexicon/lexicon.js', 'ingest/build/observe.js');
  const counting = of('ingest/build/tallies.js');
  const inferring = digest([
    of('ingest/build/own-miner.js'),
    fingerprint([packagePath('kb', 'seeds'), packagePath('kb', 'models')]),
  ]);
  const keys: CacheKeys = { syntax, meaning, miners: {} };
  for (const miner of miners) {
    const observer = digest([meaning, observing, fingerprint([miner.observer])]);
    const inferrer = digest([
      inferring,
      fingerprint([miner.inferrer]),
      ...miner.addresses.map((address) => basename(address)),
    ]);
    keys.miners[miner.name] = { observer, counter: digest([observer, counting]), inferrer };
  }
  return keys;
}

export function countFolders(cache: string, miner: string): CountFolders {
  return { counts: join(cache, 'counts', miner), rows: join(cache, 'rows', miner) };
}

/**
 * Names each intermediate result by a digest of all that it depends on. Nothing in the cache is ever changed, only
 * added by renaming, so builds may share it.
 */
export class Cache {
  constructor(
    readonly folder: string,
    readonly keys: CacheKeys,
  ) {}

  syntax(batch: Batch): string {
    return join(this.folder, 'syntax', digest([this.keys.syntax, batch.content]));
  }

  meaning(batch: Batch): string {
    return join(this.folder, 'meaning', digest([this.keys.meaning, batch.content]));
  }

  observations(miner: string, { id }: { id: string }): string {
    return join(this.folder, 'observations', miner, `${id}-${this.keys.miners[miner].observer}.tsv.gz`);
  }

  countFolders(miner: string): CountFolders {
    return countFolders(this.folder, miner);
  }

  shard(miner: string, name: string): string {
    return join(this.countFolders(miner).rows, name);
  }

  /** Those of a shard, or of a whole count. */
  findings(miner: string, of: string): string {
    return join(this.folder, 'findings', miner, `${of}-${this.keys.miners[miner].inferrer}`);
  }

  /** The outlines of all the findings of a count. */
  outlines(miner: string, count: string): string {
    return `${this.findings(miner, count)}.json`;
  }

  /** Removes a miner's other counts, with all the shards and findings that only they have. */
  private keepCounts(miner: string, kept: readonly Count[], inferrer = ''): void {
    const names = new Set(kept.flatMap(({ name, shards }) => [name, ...shards.map((shard) => shard.name)]));
    for (const layer of ['counts', 'findings', 'rows']) {
      const folder = join(this.folder, layer, miner);
      const isKept = (name: string): boolean =>
        names.has(name.split('-')[0]) && (layer !== 'findings' || name.includes(inferrer)) && !DRAFT.test(name);
      for (const name of listFolder(folder)) if (!isKept(name)) remove(join(folder, name));
    }
  }

  /** Removes all that these batches and miners do not need. Only for a cache that one KB owns. */
  prune(batches: readonly Batch[]): void {
    const miners = Object.keys(this.keys.miners);
    const keep = (layer: string, pathOf: (batch: Batch) => string): void =>
      pruneFolder(join(this.folder, layer), batches.map(pathOf));
    keep('syntax', (batch) => this.syntax(batch));
    keep('meaning', (batch) => this.meaning(batch));
    for (const layer of ['observations', 'counts', 'rows', 'findings']) {
      pruneFolder(
        join(this.folder, layer),
        miners.map((miner) => join(this.folder, layer, miner)),
      );
    }
    for (const miner of miners) {
      keep(join('observations', miner), (batch) => this.observations(miner, batch));
      const { counter, inferrer } = this.keys.miners[miner];
      const count = findCount(
        this.countFolders(miner),
        counter,
        batches.map(({ id }) => id),
      );
      this.keepCounts(miner, count ? [count] : [], inferrer);
    }
    remove(join(this.folder, OLD_COUNTS));
  }

  /** Removes what was made from the batches that are `gone`, and leaves other KBs the rest of a shared cache. */
  forget(gone: readonly Batch[], kept: readonly Batch[]): void {
    const needed = new Set(kept.map(({ content }) => content));
    for (const batch of gone) {
      if (!needed.has(batch.content)) [this.syntax(batch), this.meaning(batch)].forEach(remove);
    }
    const ids = new Set(gone.map(({ id }) => id));
    for (const miner of listFolder(join(this.folder, 'observations'))) {
      const folder = join(this.folder, 'observations', miner);
      for (const name of listFolder(folder)) if (ids.has(name.split('-')[0])) remove(join(folder, name));
    }
    const isClean = (count: Pick<Count, 'batches'>): boolean => !count.batches.some((id) => ids.has(id));
    for (const miner of ids.size > 0 ? listFolder(join(this.folder, 'rows')) : [])
      this.keepCounts(miner, listCounts(this.countFolders(miner)).filter(isClean));
    for (const miner of listFolder(join(this.folder, OLD_COUNTS))) {
      for (const name of listFolder(join(this.folder, OLD_COUNTS, miner))) {
        const folder = join(this.folder, OLD_COUNTS, miner, name);
        const index = readIfThere(join(folder, 'index.json'));
        if (index && !isClean(JSON.parse(`${index}`))) remove(folder);
      }
    }
  }
}
