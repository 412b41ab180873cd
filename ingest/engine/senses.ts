/** Chooses senses by label propagation over the graph of a word, its senses and the statements about it. */
import { maxBy } from '../../src/core/collections.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import { dot, vectorOfName, vectorOfSense } from '../../src/lexicon/affinity.js';
import { glossWords } from '../../src/lexicon/gloss-words.js';
import type { Lexicon, Pos } from '../../src/lexicon/lexicon.js';
import { headOf } from '../../src/lexicon/noun-phrase.js';
import { normalized, usualSenses } from '../../src/lexicon/usual-senses.js';
import { SENSES } from './settings.js';

const CERTAIN = 0.999;
const MAX_SENSES = 8;

/** What a word may mean before the other end of its fact is heard. */
export function priorOf(lexicon: Lexicon, word: string, pos: Pos, context: readonly WeightedSense[]): WeightedSense[] {
  const named = word.includes('.') ? lexicon.byId(word) : -1;
  if (named >= 0) return [{ synset: named, probability: 1 }];
  const usual =
    pos === 'n'
      ? usualSenses(lexicon, word)
      : lexicon.senses(word, pos).map((synset) => ({ synset, probability: lexicon.prior(word, synset) }));
  const suggested = (synset: number): number => context.find((sense) => sense.synset === synset)?.probability ?? 0;
  const sure = usual.find(({ synset }) => suggested(synset) >= CERTAIN);
  if (sure && pos === 'n') return [{ synset: sure.synset, probability: 1 }];
  const senses = usual.map(({ synset, probability }) => ({
    synset,
    probability: (suggested(synset) + SENSES.unsuggested) ** SENSES.context * probability ** SENSES.usual,
  }));
  return normalized(senses).slice(0, pos === 'n' ? MAX_SENSES : undefined);
}

/** Reweighs a noun's senses by how well each goes with the words at the other end of a fact. */
export function beside(
  lexicon: Lexicon,
  senses: readonly WeightedSense[],
  other: string,
  suits: (synset: number) => number,
): WeightedSense[] {
  const vector = senses.length > 1 ? vectorOfName(other) : undefined;
  return normalized(
    senses.map(({ synset, probability }) => {
      const affinity = vector ? Math.exp(SENSES.affinity * dot(vector, vectorOfSense(lexicon, synset))) : 1;
      const glossed = vector && glossWords(lexicon)(synset).has(headOf(other)) ? SENSES.glossed : 1;
      return { synset, probability: probability * suits(synset) * affinity * glossed };
    }),
  );
}

/** A statement about an ambiguous word: what it suggests by itself, its value's name, and what it weighs. */
export interface Node {
  seed: readonly WeightedSense[];
  value: string;
  weight: number;
}

/**
 * The sense of each statement about one word. Statements are neighbours as far as their values are alike, so "keeps
 * money" draws "has a vault" to the same bank. Each sense's labels are summed as one vector, which makes a round linear.
 */
export function propagate(nodes: readonly Node[]): WeightedSense[] {
  let labels = nodes.map(({ seed }) => seed);
  const isOpen = nodes.length > 1 && labels.some((senses) => senses.length > 1);
  const vectors = isOpen ? nodes.map(({ value }) => vectorOfName(value)) : [];
  for (let round = 0; isOpen && round < SENSES.rounds; round++) {
    const sums = new Map<number, { vector: Float32Array; mass: number }>();
    labels.forEach((senses, at) => {
      for (const { synset, probability } of senses) {
        const sum = sums.get(synset) ?? { vector: new Float32Array(vectors[at].length), mass: 0 };
        const share = probability * Math.sqrt(nodes[at].weight);
        for (let place = 0; place < sum.vector.length; place++) sum.vector[place] += share * vectors[at][place];
        sum.mass += share;
        sums.set(synset, sum);
      }
    });
    labels = nodes.map(({ seed, weight }, at) => {
      if (seed.length === 1) return seed;
      const heard = seed.map(({ synset, probability }) => {
        const { vector, mass } = sums.get(synset) ?? { vector: vectors[at], mass: 0 };
        // A statement is not its own neighbour.
        const own = (labels[at].find((sense) => sense.synset === synset)?.probability ?? 0) * Math.sqrt(weight);
        const others = Math.max(0, mass - own);
        const likeness = (dot(vector, vectors[at]) - own) / (others + 1);
        return {
          synset,
          probability: probability * Math.sqrt(others + 1) * Math.exp(SENSES.neighbours * Math.max(0, likeness)),
        };
      });
      return normalized(heard);
    });
  }
  return labels.map((senses) => maxBy(senses, ({ probability }) => probability) as WeightedSense);
}
