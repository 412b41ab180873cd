/** Gathers tallies into pairs of words, before any sense is chosen. */

import { ensure } from '../../../src/core/collections.js';
import type { WeightedSense } from '../../../src/language/sentence.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Mention } from '../mentions.js';
import type { Tally } from '../miner.js';
import type { Cue } from '../registers.js';
import { Support } from './support.js';

/** Weights by synset. */
export type SenseMass = Map<number, number>;

export function addSenses(mass: SenseMass, senses: readonly WeightedSense[], weight: number): SenseMass {
  for (const { synset, probability } of senses) mass.set(synset, (mass.get(synset) ?? 0) + weight * probability);
  return mass;
}

/** Whether a mention's word is a sense id, as a definition's headword is. */
export const isSenseId = (word: string): boolean => /\.[nav]\.\d+$/.test(word);

export interface Pair {
  /** With the senses that context gave them, averaged over the sightings. */
  thing: Mention;
  value: Mention;
  negated: boolean;
  support: Support;
}

/** How a miner reads one tally. */
export interface Reading {
  cue: Cue;
  /** The kind of construction, which becomes a feature. */
  name: string;
  /** How surely the construction means the relation. */
  trust: number;
  /** The tally's object is the thing, and its subject the value: "the wheel of a car". */
  reversed?: boolean;
}

function blend(known: Mention, share: number, senses: readonly WeightedSense[]): void {
  if (known.senses.length === 1 && senses.length === 1 && known.senses[0].synset === senses[0].synset) return;
  const mass = addSenses(addSenses(new Map(), known.senses, 1 - share), senses, share);
  known.senses = Array.from(mass, ([synset, probability]) => ({ synset, probability }));
}

export class Pairs {
  private readonly pairs = new Map<string, Pair>();

  add(tally: Tally, { cue, name, trust, reversed }: Reading): Pair {
    const subject = { word: tally.subject, senses: tally.subjectSenses };
    const object = { word: tally.object, senses: tally.objectSenses };
    const [thing, value] = reversed ? [object, subject] : [subject, object];
    const key = `${thing.word}|${value.word}|${tally.negated}`;
    const known = this.pairs.get(key);
    const pair = known ?? { thing, value, negated: tally.negated, support: new Support() };
    const before = pair.support.strength;
    pair.support.addTally(tally, cue, name, trust);
    if (known) {
      const share = 1 - before / pair.support.strength;
      blend(pair.thing, share, thing.senses);
      blend(pair.value, share, value.senses);
    } else this.pairs.set(key, pair);
    return pair;
  }

  all(): Pair[] {
    return [...this.pairs.values()];
  }
}

/** How often the text mentions each noun sense, and by which word. */
export class Census {
  private readonly words = new Map<string, SenseMass>();
  private readonly verdicts = new Map<unknown, Map<string, boolean>>();
  private senses?: Map<number, { mentions: number; name: string; named: number }>;
  /** The size of the whole input, in sightings. */
  total = 0;

  constructor(private readonly lexicon: Lexicon) {}

  notice(word: string, senses: readonly WeightedSense[], documents: number): void {
    this.total += documents;
    addSenses(
      ensure(this.words, word, () => new Map()),
      senses,
      documents,
    );
  }

  /** What a word means all over the input. */
  usage(word: string): SenseMass {
    return this.words.get(word) ?? new Map();
  }

  /** Whether any noun sense of a word passes a test. */
  mayBe(word: string, test: (synset: number) => boolean): boolean {
    const verdicts = ensure(this.verdicts, test, () => new Map<string, boolean>());
    return ensure(verdicts, word, () =>
      (isSenseId(word) ? [this.lexicon.byId(word)] : this.lexicon.senses(word, 'n')).some(test),
    );
  }

  mentions(synset: number): number {
    return this.bySense().get(synset)?.mentions ?? 0;
  }

  name(synset: number): string {
    return this.bySense().get(synset)?.name || this.lexicon.lemmas(synset)[0];
  }

  /** The share of the uses of its name that have the sense. */
  share(synset: number): number {
    let all = 0;
    for (const mass of this.usage(this.name(synset)).values()) all += mass;
    return all > 0 ? this.mentions(synset) / all : 1;
  }

  synsets(): number[] {
    return [...this.bySense().keys()];
  }

  private bySense(): NonNullable<Census['senses']> {
    if (this.senses) return this.senses;
    this.senses = new Map();
    for (const [word, mass] of this.words) {
      for (const [synset, amount] of mass) {
        const sense = this.senses.get(synset) ?? { mentions: 0, name: '', named: 0 };
        sense.mentions += amount;
        if (amount > sense.named && !isSenseId(word)) Object.assign(sense, { name: word, named: amount });
        this.senses.set(synset, sense);
      }
    }
    return this.senses;
  }
}
