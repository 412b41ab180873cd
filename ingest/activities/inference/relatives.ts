// The words that WordNet relates to an activity's verb or object, among those that the catalogue uses.

import { ensure } from '../../../src/core/collections.js';
import type { WeightedSense } from '../../../src/language/sentence.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';

const MIN_SENSE = 0.1;
/** In hypernym links. */
const MAX_STEPS: Record<'n' | 'v', number> = { n: 4, v: 2 };
const MAX_SIBLINGS = 30;

/** How another word stands to this one, each as a probability over its senses. */
export interface Kinship {
  same: number;
  /** It is more general. Each step up counts for less. */
  above: number;
  /** They have a hypernym in common, or one is part of the other. */
  beside: number;
}

export const NO_KIN: Kinship = { same: 0, above: 0, beside: 0 };
const ITSELF: Kinship = { same: 1, above: 0, beside: 0 };

function addTo(relatives: Map<string, Kinship>, name: string, { same, above, beside }: Kinship, share: number): void {
  const known = relatives.get(name);
  if (!known) relatives.set(name, { same: same * share, above: above * share, beside: beside * share });
  else {
    known.same += same * share;
    known.above += above * share;
    known.beside += beside * share;
  }
}

export class Relatives {
  private readonly ofSense = new Map<number, Map<string, Kinship>>();
  private readonly names = new Map<number, [name: string, share: number][]>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly pos: 'n' | 'v',
    private readonly vocabulary: ReadonlySet<string>,
  ) {}

  of(word: string, senses: readonly WeightedSense[]): Map<string, Kinship> {
    const relatives = new Map<string, Kinship>();
    for (const { synset, probability } of senses) {
      if (probability < MIN_SENSE) continue;
      for (const [name, kinship] of ensure(this.ofSense, synset, () => this.around(synset)))
        addTo(relatives, name, kinship, probability);
    }
    return relatives.set(word, ITSELF);
  }

  private around(synset: number): Map<string, Kinship> {
    const { lexicon } = this;
    const relatives = new Map<string, Kinship>();
    const add = (others: readonly number[], kinship: Kinship): void => {
      for (const other of others)
        for (const [name, share] of this.namesOf(other)) addTo(relatives, name, kinship, share);
    };
    add([synset], ITSELF);
    let level = [synset];
    for (let steps = 1; steps <= MAX_STEPS[this.pos]; steps++) {
      level = level.flatMap((lower) => lexicon.related(lower, 'hypernym'));
      add(level, { ...NO_KIN, above: 1 / Math.sqrt(steps) });
    }
    const siblings = lexicon
      .related(synset, 'hypernym')
      .flatMap((higher) => lexicon.related(higher, 'hyponym').slice(0, MAX_SIBLINGS));
    add([...siblings, ...lexicon.related(synset, 'partMeronym')], { ...NO_KIN, beside: 1 });
    return relatives;
  }

  /** "Can" is a synonym of "toilet", but seldom, so each name has a share. */
  private namesOf(synset: number): [string, number][] {
    return ensure(this.names, synset, () =>
      this.lexicon
        .lemmas(synset)
        .map((lemma) => lemma.toLowerCase())
        .filter((name) => this.vocabulary.has(name))
        .map((name) => [name, Math.sqrt(this.lexicon.prior(name, synset))]),
    );
  }
}
