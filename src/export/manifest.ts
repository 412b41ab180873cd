import { createHash } from 'node:crypto';
import { addCount } from '../core/collections.js';
import { compareText, type Fact } from '../core/fact.js';
import { PACKAGE } from '../core/version.js';
import { WORDNET_VERSION } from '../lexicon/format.js';
import type { Kb } from '../query/kb.js';
import type { FactFilter } from '../query/selection.js';
import type { Licence } from '../store/manifest.js';
import type { Format } from './formats.js';

/** What an export holds. The same export always has the same manifest. */
export interface ExportManifest {
  /** The versions of Tacit, of WordNet's sense ids, and of the KB. */
  tacit: string;
  wordnet: string;
  generation: string;
  format: Format;
  filter: FactFilter;
  bytes: number;
  sha256: string;
  facts: number;
  relations: Record<string, number>;
  origins: Record<string, number>;
  /** Those that support some of the facts, with how many. */
  sources: { name: string; licence: Licence; facts: number }[];
  /** What each class of licence among the sources means. */
  licences: Partial<Record<Licence, string>>;
}

const TERMS: Record<Licence, string> = {
  open: "CC BY-SA 4.0. Tacit's NOTICE credits each source, and gives its own licence",
  unclear: "The source may not allow redistribution or derived works. Tacit's NOTICE names it",
  unstated: "The KB's own input, whose terms Tacit does not know",
};

const sorted = (counts: Map<string, number>): Record<string, number> =>
  Object.fromEntries([...counts].sort(([a], [b]) => compareText(a, b)));

/** Follows an export's facts and bytes as they go by. */
export class ExportTally {
  private readonly hash = createHash('sha256');
  private readonly relations = new Map<string, number>();
  private readonly origins = new Map<string, number>();
  private readonly sources = new Map<string, number>();
  private facts = 0;
  private bytes = 0;

  addFact({ relation, origin, sources }: Fact): void {
    this.facts++;
    addCount(this.relations, relation);
    addCount(this.origins, origin);
    for (const source of sources) addCount(this.sources, source);
  }

  addBytes(chunk: Uint8Array): void {
    this.bytes += chunk.length;
    this.hash.update(chunk);
  }

  finish({ store }: Kb, format: Format, filter: FactFilter): ExportManifest {
    const sources = store.summary.sources
      .map(({ name, licence }) => ({ name, licence, facts: this.sources.get(name) ?? 0 }))
      .filter(({ facts }) => facts > 0);
    return {
      tacit: PACKAGE.version,
      wordnet: WORDNET_VERSION,
      generation: store.generation,
      format,
      filter,
      bytes: this.bytes,
      sha256: this.hash.digest('hex'),
      facts: this.facts,
      relations: sorted(this.relations),
      origins: sorted(this.origins),
      sources,
      licences: Object.fromEntries(sources.map(({ licence }) => [licence, TERMS[licence]])),
    };
  }
}
