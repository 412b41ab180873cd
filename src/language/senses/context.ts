import { mix } from '../../learn/ranker.js';
import type { WordVectors } from '../../learn/vectors.js';
import { LEXNAMES } from '../../lexicon/format.js';
import { hashText } from '../../lexicon/strings.js';
import { dependentsOf, type Token } from '../sentence.js';
import { normalize } from '../tokens/spelling.js';
import type { Entry, Inventory } from './inventory.js';
import { creditSenses, hashLemma } from './signatures.js';

/** Where a word stands to the one in question. Each slot's likeness to a sense has a weight of its own. */
export enum Slot {
  Topic,
  Sentence,
  Itself,
  Nearby,
  Subject,
  Object,
  Oblique,
  Modifier,
  Conjunct,
  Verb,
  Modified,
  Governor,
}
export const SLOT_COUNT = Slot.Governor + 1;

/** A word vector that bears on a sense. */
export interface Cue {
  slot: Slot;
  row: number;
  weight: number;
}

const DEPENDENT_SLOTS: Record<string, Slot | undefined> = {
  nsubj: Slot.Subject,
  'obl:agent': Slot.Subject,
  obj: Slot.Object,
  'nsubj:pass': Slot.Object,
  obl: Slot.Oblique,
  nmod: Slot.Oblique,
  'nmod:poss': Slot.Oblique,
  amod: Slot.Modifier,
  compound: Slot.Modifier,
  conj: Slot.Conjunct,
  appos: Slot.Conjunct,
};
const HEAD_SLOTS: Record<string, Slot | undefined> = {
  obj: Slot.Verb,
  'nsubj:pass': Slot.Verb,
  amod: Slot.Modified,
  compound: Slot.Modified,
  acl: Slot.Modified,
  conj: Slot.Conjunct,
  appos: Slot.Conjunct,
};
/** The dependents that tell a verb's frames apart, each as one bit. */
const FRAME_RELATIONS = ['obj', 'iobj', 'ccomp', 'xcomp', 'nsubj:pass', 'obl', 'expl'];
const SILENT_RELATIONS = new Set(['punct', 'cc', 'aux', 'aux:pass', 'mark', 'case', 'det', 'discourse', 'parataxis']);
export const PERSONAL_PRONOUNS = new Set(
  'i me you he him she her we us who someone somebody anyone everyone'.split(' '),
);
const PERSON = LEXNAMES.indexOf('noun.person');
/** A word of this rank by frequency counts half as much as a rare one (Arora et al. 2017). */
const HALF_WEIGHT_RANK = 300;
const NEARBY_WORDS = 3;
const OVERLAP_REACH = 12;
/** Overlap is counted apart for the word's neighbours in the tree, and for the rest. */
export const OVERLAP_COUNT = 2;
/** Dependents beyond this many, as in a long list, add nothing. */
const MAX_DEPENDENTS = 12;

export const rarity = (row: number): number => (row < 0 ? 0 : row / (row + HALF_WEIGHT_RANK));

/** Scales a vector to unit length, and returns the factor. */
export function toUnitLength(vector: Float32Array): number {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at] * vector[at];
  const factor = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let at = 0; at < vector.length; at++) vector[at] *= factor;
  return factor;
}

/** A parsed sentence, read once into the numbers that its words' features are made of. */
export class Context {
  readonly words: string[] = [];
  readonly hashes: number[] = [];
  readonly tags: number[] = [];
  /** Each word's entry when it is taken by itself. */
  readonly entries: (Entry | undefined)[] = [];
  /** The supersense of each word's first sense, or else its tag. */
  readonly kinds: number[] = [];
  readonly dependents: number[][];
  private readonly lemmas: number[] = [];
  /** Each word's relation to its head, with its preposition. */
  private readonly links: number[] = [];
  private readonly rows: number[] = [];
  private readonly gistScale: number;

  /** `gist` is a vector of zeros, which becomes the mean of the sentence's content words. */
  constructor(
    readonly tokens: readonly Token[],
    private readonly inventory: Inventory,
    vectors: WordVectors,
    readonly gist: Float32Array,
  ) {
    this.dependents = dependentsOf(tokens);
    for (const token of tokens) {
      const word = normalize(token.form);
      const entry = inventory.ofToken(token);
      const row = entry || token.upos === 'NOUN' ? vectors.row(word) : -1;
      const tag = hashText(token.xpos || token.upos) >>> 2;
      const named = token.upos === 'PROPN' || !entry;
      const supersense = named ? tag : inventory.lexicon.tables.synsetLexname[entry.candidates[0].synset];
      this.words.push(word);
      this.hashes.push(hashText(word) >>> 2);
      this.lemmas.push(hashLemma(token.lemma));
      this.tags.push(tag);
      this.entries.push(entry);
      this.kinds.push(token.upos === 'PRON' && PERSONAL_PRONOUNS.has(word) ? PERSON : supersense);
      // The object of an active verb and the subject of a passive one select the same senses.
      this.links.push(hashText(token.deprel === 'nsubj:pass' ? 'obj' : token.deprel) >>> 2);
      this.rows.push(row);
      if (row >= 0) vectors.matrix.addRow(row, gist, 0, rarity(row));
    }
    tokens.forEach(({ deprel, head }, index) => {
      if (head >= 0 && (deprel === 'case' || deprel === 'mark'))
        this.links[head] = mix(this.links[head], this.hashes[index]);
    });
    this.gistScale = toUnitLength(gist);
  }

  /** The words around a word and its neighbours in the tree (after Zhong and Ng 2010). */
  features(index: number): number[] {
    const { tokens, hashes, tags, lemmas, links, kinds } = this;
    const features = [
      mix(tags[index], 1),
      mix(hashes[index - 1] ?? 0, 2),
      mix(hashes[index + 1] ?? 0, 3),
      mix(tags[index - 1] ?? 0, 4),
      mix(tags[index + 1] ?? 0, 5),
      mix(mix(hashes[index + 1] ?? 0, hashes[index + 2] ?? 0), 6),
      mix(mix(hashes[index - 1] ?? 0, hashes[index - 2] ?? 0), 7),
      mix(links[index], 8),
    ];
    const { head, deprel } = tokens[index];
    if (head >= 0) features.push(mix(mix(links[index], lemmas[head]), 9), mix(mix(links[index], kinds[head]), 10));
    if (head >= 0 && deprel === 'cop') features.push(mix(links[head], 11));
    for (const dependent of this.dependentsAt(index)) {
      if (SILENT_RELATIONS.has(tokens[dependent].deprel)) continue;
      const link = links[dependent];
      features.push(mix(link, 12), mix(mix(link, lemmas[dependent]), 13), mix(mix(link, kinds[dependent]), 14));
    }
    return features;
  }

  /** What WordNet's frames and spellings speak of: the word's capital, and the kinds of its complements. */
  shape(index: number): number[] {
    const { tokens, kinds } = this;
    const { form, xpos } = tokens[index];
    const capital = index > 0 && form[0] !== this.words[index][0] ? 1 : 0;
    const shape = [mix(2 * capital + (xpos === 'NNS' ? 1 : 0), 15)];
    if (tokens[index].upos !== 'VERB') return shape;
    let frame = 0;
    for (const dependent of this.dependentsAt(index)) {
      const { deprel } = tokens[dependent];
      const bit = FRAME_RELATIONS.indexOf(deprel);
      if (bit >= 0) frame |= 1 << bit;
      if (deprel === 'obl') shape.push(mix(this.links[dependent], 16));
      else if (bit >= 0 || deprel === 'nsubj') shape.push(mix(mix(this.links[dependent], kinds[dependent]), 17));
    }
    shape.push(mix(mix(frame, xpos === 'VBN' ? 1 : 0), 18));
    return shape;
  }

  cues(index: number): Cue[] {
    const { tokens, rows } = this;
    const cues: Cue[] = [];
    const add = (slot: Slot | undefined, word: number, weight = 1): void => {
      if (slot !== undefined && rows[word] >= 0) cues.push({ slot, row: rows[word], weight });
    };
    add(Slot.Itself, index);
    // The word is no evidence about itself, so its share of the gist is taken out again.
    add(Slot.Sentence, index, -rarity(rows[index]) * this.gistScale);
    for (let other = Math.max(0, index - NEARBY_WORDS); other <= index + NEARBY_WORDS && other < rows.length; other++) {
      if (other !== index) add(Slot.Nearby, other, rarity(rows[other]));
    }
    const { head, deprel } = tokens[index];
    if (head >= 0) add(HEAD_SLOTS[deprel] ?? Slot.Governor, head);
    for (const dependent of this.dependentsAt(index)) add(DEPENDENT_SLOTS[tokens[dependent].deprel], dependent);
    return cues;
  }

  /** For each sense of an entry, `OVERLAP_COUNT` sums over the words nearby that its signature has. */
  overlaps(index: number, entry: Entry): number[] {
    const { tokens, lemmas, rows } = this;
    const signature = this.inventory.signatures.of(entry);
    const overlaps = new Array<number>(OVERLAP_COUNT * entry.candidates.length).fill(0);
    for (
      let other = Math.max(0, index - OVERLAP_REACH);
      other <= index + OVERLAP_REACH && other < rows.length;
      other++
    ) {
      if (rows[other] < 0 || lemmas[other] === lemmas[index]) continue;
      const kind = tokens[other].head === index || tokens[index].head === other ? 0 : 1;
      creditSenses(signature, lemmas[other], overlaps, kind, OVERLAP_COUNT, rarity(rows[other]));
    }
    return overlaps;
  }

  private dependentsAt(index: number): number[] {
    const dependents = this.dependents[index];
    return dependents.length > MAX_DEPENDENTS ? dependents.slice(0, MAX_DEPENDENTS) : dependents;
  }
}
