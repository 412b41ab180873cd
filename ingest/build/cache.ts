import { join } from 'node:path';
import { digest } from '../../src/store/digest.js';
import { pruneFolder } from '../../src/store/files.js';
import type { Batch } from '../../src/store/manifest.js';
import { fingerprint, modulePath } from './fingerprint.js';
import type { Miner } from './miners.js';

/**
 * Names each intermediate result by a digest of all that it depends on. Nothing in the cache is ever changed, only
 * added by renaming, so builds may share it.
 */
export class Cache {
  private readonly syntaxKey: string;
  private readonly meaningKey: string;
  private readonly observerKeys = new Map<Miner, string>();

  constructor(
    readonly folder: string,
    models: { syntax: string; meaning: string },
    private readonly miners: readonly Miner[],
  ) {
    // The number stands for the layout in layers.ts, whose every edit should not cost a new parse.
    this.syntaxKey = digest(['1', models.syntax]);
    this.meaningKey = digest([this.syntaxKey, models.meaning]);
    const shared = ['src/language/clauses', 'src/lexicon/lexicon.js', 'ingest/build/rows.js'].map(modulePath);
    for (const miner of miners)
      this.observerKeys.set(miner, digest([this.meaningKey, fingerprint([miner.observer, ...shared])]));
  }

  syntax(batch: Batch): string {
    return join(this.folder, 'syntax', digest([this.syntaxKey, batch.content]));
  }

  meaning(batch: Batch): string {
    return join(this.folder, 'meaning', digest([this.meaningKey, batch.content]));
  }

  observations(miner: Miner, batch: Batch): string {
    return join(this.folder, 'observations', miner.name, `${digest([this.observerKey(miner), batch.id])}.tsv.gz`);
  }

  tallies(miner: Miner, batches: readonly Batch[]): string {
    return join(this.folder, 'tallies', miner.name, this.talliesKey(miner, batches));
  }

  talliesKey(miner: Miner, batches: readonly Batch[]): string {
    const counter = fingerprint([modulePath('ingest/build/tallies.js')]);
    return digest([this.observerKey(miner), counter, ...batches.map((batch) => batch.id)]);
  }

  /** Removes what these batches no longer need. Only for a cache that one KB owns. */
  prune(batches: readonly Batch[]): void {
    const keep = (layer: string, pathOf: (batch: Batch) => string): void =>
      pruneFolder(join(this.folder, layer), batches.map(pathOf));
    keep('syntax', (batch) => this.syntax(batch));
    keep('meaning', (batch) => this.meaning(batch));
    for (const miner of this.miners) {
      keep(join('observations', miner.name), (batch) => this.observations(miner, batch));
      pruneFolder(join(this.folder, 'tallies', miner.name), [this.tallies(miner, batches)]);
    }
  }

  private observerKey(miner: Miner): string {
    return this.observerKeys.get(miner) as string;
  }
}
