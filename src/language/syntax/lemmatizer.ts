import { ensure } from '../../core/collections.js';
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
    return bases.find((base) => base !== word) ?? bases[0] ?? guessStem(word, xpos);
  }
}
