import { resolve } from 'node:path';
import type { Term } from '../core/term.js';
import { type Lexicon, loadLexicon } from '../lexicon/lexicon.js';
import { perObject, RecentCache } from '../store/recent.js';
import { starterFolder } from '../store/starter.js';
import { Store } from '../store/store.js';

/** What every query reads: one generation of a KB, and WordNet. */
export interface Kb {
  readonly store: Store;
  readonly lexicon: Lexicon;
  /** Absolute. Undefined for the starter KB. */
  readonly folder?: string;
  /** For how many things to keep the lists that were worked out, if not the default. */
  readonly rememberedThings?: number;
}

/** Opens the current generation of a KB, or of the starter KB. `onUnpack` announces the starter's first use. */
export async function openKb(folder?: string, onUnpack?: () => void): Promise<Kb> {
  const lexicon = loadLexicon();
  return {
    store: await Store.open(folder ?? (await starterFolder(onUnpack))),
    lexicon,
    folder: folder && resolve(folder),
  };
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
