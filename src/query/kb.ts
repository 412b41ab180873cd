import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Term } from '../core/term.js';
import { type Lexicon, loadLexicon } from '../lexicon/lexicon.js';
import { readManifest } from '../store/manifest.js';
import { perObject, RecentCache } from '../store/recent.js';
import { starterFolder } from '../store/starter.js';
import { Store } from '../store/store.js';

/** What every query reads: one generation of a KB, and WordNet. */
export interface Kb {
  readonly store: Store;
  readonly lexicon: Lexicon;
  /** Absolute. Undefined for the starter KB. */
  readonly folder?: string;
  /** That of its folder. */
  readonly format?: number;
  /** For how many things to keep the lists that were worked out, if not the default. */
  readonly rememberedThings?: number;
}

export interface OpenOptions {
  /** A file of corrections, which is laid over the KB and over its own `corrections.txt`. */
  corrections?: string;
  /** Hears of each correction that changes nothing or coins a term. By default it writes to standard error. */
  warn?: (message: string) => void;
  /** Announces the starter's first use. */
  onUnpack?: () => void;
}

export const ownCorrectionsPath = (folder: string): string => join(folder, 'corrections.txt');

/** Lays files of corrections over a KB. If one cannot be read, the KB is closed. */
export async function withCorrections(kb: Kb, files: readonly string[], warn: OpenOptions['warn']): Promise<Kb> {
  if (files.length === 0) return kb;
  try {
    const [{ readCorrections }, { correct }] = await Promise.all([
      import('./corrections/lines.js'),
      import('./corrections/correct.js'),
    ]);
    return correct(kb, files.flatMap(readCorrections), warn ?? console.error);
  } catch (error) {
    await kb.store.close();
    throw error;
  }
}

/** Opens the current generation of a KB, or of the starter KB. */
export async function openKb(folder?: string, { corrections, warn, onUnpack }: OpenOptions = {}): Promise<Kb> {
  const lexicon = loadLexicon();
  const format = folder === undefined ? undefined : readManifest(folder).format;
  // The builds of format 1 stored a KB's corrections with its facts.
  const own = folder !== undefined && format !== 1 ? [ownCorrectionsPath(folder)].filter(existsSync) : [];
  const files =
    corrections === undefined ? own : [...own.filter((path) => resolve(path) !== resolve(corrections)), corrections];
  const store = await Store.open(folder ?? (await starterFolder(onUnpack)));
  return withCorrections({ store, lexicon, format, folder: folder && resolve(folder) }, files, warn);
}

/** Computes something once for each open generation, when it is first asked for. */
export function perGeneration<Value>(compute: (kb: Kb) => Value): (kb: Kb) => Value {
  const values = new WeakMap<Store, Value>();
  return (kb) => {
    const known = values.get(kb.store);
    if (known !== undefined) return known;
    const value = compute(kb);
    values.set(kb.store, value);
    return value;
  };
}

const REMEMBERED_TERMS = 100_000;

/** Remembers what was computed for recent terms. */
export function perTerm<Value>(compute: (kb: Kb, term: Term) => Value): (kb: Kb, term: Term) => Value {
  const readerOf = perGeneration((kb) => {
    const cache = new RecentCache<string, Value>(REMEMBERED_TERMS);
    return perObject((term: Term) => {
      const key = `${term.id} ${term.name}`;
      return cache.get(key) ?? cache.set(key, compute(kb, term));
    });
  });
  return (kb, term) => readerOf(kb)(term);
}
