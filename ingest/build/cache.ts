import { basename, join } from 'node:path';
import { packagePath } from '../../src/core/paths.js';
import { digest } from '../../src/store/digest.js';
import { listFolder, pruneFolder, remove } from '../../src/store/files.js';
import type { Batch } from '../../src/store/manifest.js';
import { fingerprint, modulePath } from './fingerprint.js';
import type { Miner } from './miners.js';
import { listCounts } from './tallies.js';

const FINDINGS = 'findings-';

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
    of('ingest/build/counts.js', 'ingest/build/findings.js'),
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

  tallies(miner: string, batches: readonly Batch[]): string {
    const key = digest([this.keys.miners[miner].counter, ...batches.map((batch) => batch.id)]);
    return join(this.folder, 'tallies', miner, key);
  }

  findings(miner: string, batches: readonly Batch[]): string {
    return join(this.tallies(miner, batches), FINDINGS + this.keys.miners[miner].inferrer);
  }

  /** Removes all that these batches and miners do not need. Only for a cache that one KB owns. */
  prune(batches: readonly Batch[]): void {
    const miners = Object.keys(this.keys.miners);
    const keep = (layer: string, pathOf: (batch: Batch) => string): void =>
      pruneFolder(join(this.folder, layer), batches.map(pathOf));
    keep('syntax', (batch) => this.syntax(batch));
    keep('meaning', (batch) => this.meaning(batch));
    for (const layer of ['observations', 'tallies']) {
      pruneFolder(
        join(this.folder, layer),
        miners.map((miner) => join(this.folder, layer, miner)),
      );
    }
    for (const miner of miners) {
      keep(join('observations', miner), (batch) => this.observations(miner, batch));
      const [tallies, findings] = [this.tallies(miner, batches), this.findings(miner, batches)];
      pruneFolder(join(this.folder, 'tallies', miner), [tallies]);
      for (const name of listFolder(tallies)) {
        if (name.startsWith(FINDINGS) && join(tallies, name) !== findings) remove(join(tallies, name));
      }
    }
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
    for (const miner of listFolder(join(this.folder, 'tallies'))) {
      for (const { folder, index } of listCounts(join(this.folder, 'tallies', miner))) {
        if (index.batches.some((id) => ids.has(id))) remove(folder);
      }
    }
  }
}
