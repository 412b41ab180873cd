/** The words that WordNet itself uses of each sense, for the overlap measure of Lesk (1986). */
import type { Lexicon } from '../../lexicon/lexicon.js';
import { hashText } from '../../lexicon/strings.js';
import type { Entry } from './inventory.js';

/** A synset such as `person.n.01` has hundreds of neighbours, which say little. */
const MAX_NEIGHBOURS = 16;
/** No entry has this many senses. */
const PLACES = 128;

export const hashLemma = (lemma: string): number => hashText(lemma) >>> 2;

/** A hash with its lowest bits cleared, to make room for the place of a sense. */
const keyOf = (lemma: number): number => lemma & -PLACES;

/** The signatures of all an entry's senses: sorted numbers, each a lemma's key plus the place of a sense. */
export type Signature = Int32Array;

/** Adds `amount` to `sums[first + step * place]`, for the place of each sense whose signature has a lemma's hash. */
export function creditSenses(
  signature: Signature,
  lemma: number,
  sums: number[],
  first: number,
  step: number,
  amount: number,
): void {
  const key = keyOf(lemma);
  let low = 0;
  for (let high = signature.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (signature[middle] < key) low = middle + 1;
    else high = middle;
  }
  for (; low < signature.length && keyOf(signature[low]) === key; low++)
    sums[first + step * (signature[low] - key)] += amount;
}

/** A sense's signature holds its gloss, its examples, and its own and its neighbours' lemmas. */
export class Signatures {
  private readonly ofEntry = new WeakMap<Entry, Signature>();
  private readonly ofForm = new Map<string, number[]>();

  constructor(private readonly lexicon: Lexicon) {}

  of(entry: Entry): Signature {
    let signature = this.ofEntry.get(entry);
    if (!signature) {
      const items = new Set<number>();
      entry.candidates.forEach(({ synset }, place) => {
        for (const form of this.textOf(synset).match(/[a-z]{3,}/g) ?? []) {
          for (const lemma of this.lemmasOf(form)) items.add(keyOf(lemma) + place);
        }
      });
      signature = Int32Array.from(items).sort();
      this.ofEntry.set(entry, signature);
    }
    return signature;
  }

  private textOf(synset: number): string {
    const { lexicon } = this;
    const { pointerStarts, pointerTargets } = lexicon.tables;
    const end = Math.min(pointerStarts[synset + 1], pointerStarts[synset] + MAX_NEIGHBOURS);
    const parts = [lexicon.gloss(synset), ...lexicon.examples(synset), ...lexicon.lemmas(synset)];
    for (let at = pointerStarts[synset]; at < end; at++) parts.push(...lexicon.lemmas(pointerTargets[at]));
    return parts.join(' ').toLowerCase();
  }

  private lemmasOf(form: string): number[] {
    let lemmas = this.ofForm.get(form);
    if (!lemmas) {
      const inflected = /(s|ed|ing)$/.test(form)
        ? [...this.lexicon.baseForms(form, 'n'), ...this.lexicon.baseForms(form, 'v')]
        : [];
      lemmas = [...new Set([form, ...inflected])].map(hashLemma);
      this.ofForm.set(form, lemmas);
    }
    return lemmas;
  }
}
