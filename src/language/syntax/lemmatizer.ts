import { ensure } from '../../core/collections.js';
import type { WordVectors } from '../../learn/vectors.js';
import type { Lexicon, Pos } from '../../lexicon/lexicon.js';
import type { Token } from '../sentence.js';
import { normalize } from '../tokens/spelling.js';

const INFLECTED: Record<string, Pos | undefined> = {
  NNS: 'n',
  VBD: 'v',
  VBN: 'v',
  VBG: 'v',
  VBZ: 'v',
  JJR: 'a',
  JJS: 'a',
  RBR: 'r',
  RBS: 'r',
};
/** For each tag. */
const CACHED_LEMMAS = 30_000;

/** For a word that WordNet lacks, such as "emojis" or "microwaved". */
function guessStem(word: string, xpos: string): string {
  if (xpos === 'NNS' || xpos === 'VBZ')
    return word.replace(/(?<=..)ies$/, 'y').replace(/(?<=[cs]h|x|ss)es$|(?<=.[^su'])s$/, '');
  if (!xpos.startsWith('VB')) return word;
  return word
    .replace(/([bgmnpt])\1(ed|ing)$/, '$1')
    .replace(/(?<=[cvz]|[^aeiou]l|[aiu]t|[aeiou]s)(ed|ing)$/, 'e')
    .replace(/(?<=...)(ed|ing)$/, '');
}

/** The key of a token in the table of exceptions. */
export const lemmaKey = ({ form, xpos }: Pick<Token, 'form' | 'xpos'>): string => `${normalize(form)} ${xpos}`;

/** Finds lemmas by WordNet's morphology, and by a table learnt from treebanks where that fails: "n't", "me", "an". */
export class Lemmatizer {
  private readonly exceptions: Map<string, string>;
  /** By tag, and then by form. */
  private readonly cache = new Map<string, Map<string, string>>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly vectors: WordVectors,
    exceptions: Record<string, string>,
  ) {
    this.exceptions = new Map(Object.entries(exceptions));
  }

  lemma(token: Pick<Token, 'form' | 'upos' | 'xpos'>): string {
    const { form, upos, xpos } = token;
    if (upos === 'PROPN' || upos === 'NUM' || upos === 'PUNCT') return form;
    const known = ensure(this.cache, xpos, () => new Map<string, string>());
    let lemma = known.get(form);
    if (lemma === undefined) {
      if (known.size >= CACHED_LEMMAS) known.clear();
      lemma =
        this.exceptions.get(lemmaKey(token)) ??
        this.byRule(form.toLowerCase().replaceAll('’', "'").normalize('NFC'), xpos);
      known.set(form, lemma);
    }
    return lemma;
  }

  private byRule(word: string, xpos: string): string {
    const pos = INFLECTED[xpos];
    if (pos === undefined) return word;
    const bases = this.lexicon.baseForms(word, pos);
    // The tag says that the word is inflected, so "saw" is from "see" although it is a verb too.
    const stems = bases.filter((base) => base !== word);
    return stems.length > 0 ? this.likeliest(word, stems, pos) : (bases[0] ?? guessStem(word, xpos));
  }

  /** `stems` come in the order of WordNet's counts. */
  private likeliest(word: string, stems: readonly string[], pos: Pos): string {
    const { lexicon, vectors } = this;
    // A plain plural is commoner than a Greek one ("bases", "axes"), and "singed" is no past of "sing".
    const plain = word.slice(0, -1);
    if (/^(?:.+is|s[wp]?r?ing|ting)$/.test(stems[0]) && /e[sd]$/.test(word) && lexicon.has(plain, pos)) return plain;
    if (lexicon.frequency(stems[0], pos) > 1) return stems[0];
    // Such small counts cannot choose between "rout" and "route". The vectors come commonest first.
    const rank = (stem: string): number => (vectors.row(stem) < 0 ? Number.MAX_SAFE_INTEGER : vectors.row(stem));
    return stems.reduce((best, stem) => (rank(stem) < rank(best) ? stem : best));
  }
}
