import type { Token } from '../sentence.js';
import { CONTRACTIONS } from './contractions.js';
import { ADJECTIVE_ENDING, infinitiveOf, participleBases, SEPARABLE } from './inflection.js';
import { capitalize, type GermanLexicon } from './lexicon.js';

/** A participle of a verb this frequent is not taken for one of a verb in ge-. */
const COMMON_VERB = 11;
const CACHED_LEMMAS = 100_000;
const PARTICIPLE = new RegExp(`^(${SEPARABLE}?)ge(?=.{4})`);
const INFINITIVE_WITH_ZU = new RegExp(`^(${SEPARABLE})zu(?=.{3,}n$)`);
/** The plurals and genitives that a suffix gives away. */
const NOUN_ENDING =
  /(?<=ung|heit|keit|schaft|ion|tät|ist|[ae]nt|[^e]or)en$|(?<=[^s]in)nen$|(?<=[^i]e[lr])[ns]$|(?<=ling|ment|eur)(?:e[ns]?|s)$/;

/** For a verb that the lexicon lacks, such as "gegoogelt". */
function guessInfinitive(word: string, participle: boolean): string {
  const bare = participle ? word.replace(PARTICIPLE, '$1') : word.replace(INFINITIVE_WITH_ZU, '$1');
  if (/(?:[^t]|(?:[aiou]|ch|[fls])t)en$|[^e]n$/.test(bare) || bare.length < 4) return bare;
  return infinitiveOf(bare.replace(/(?<=[dt])e(?:te[nt]?|s?t)$|te[nt]?$|(?<![aeiou])s?t$|e$/, ''));
}

/** Texts from before 1996 have "daß" and "Fluß", and Swiss ones "gross". */
const spellings = (word: string): string[] => [word, word.replaceAll('ß', 'ss'), word.replaceAll('ss', 'ß')];

export class GermanLemmatizer {
  private readonly cache = new Map<string, string>();

  constructor(readonly lexicon: GermanLexicon) {}

  /** `participle` tells "gehört", heard, from "gehört", belongs. */
  lemma({ form, upos }: Pick<Token, 'form' | 'upos'>, participle = false): string {
    if (upos === 'PROPN' || upos === 'NUM' || upos === 'PUNCT' || upos === 'X') return form;
    const key = `${form} ${upos}${participle ? '+' : ''}`;
    let lemma = this.cache.get(key);
    if (lemma === undefined) {
      if (this.cache.size >= CACHED_LEMMAS) this.cache.clear();
      lemma = this.byRule(form.normalize('NFC'), upos, participle);
      this.cache.set(key, lemma);
    }
    return lemma;
  }

  private byRule(form: string, upos: string, participle: boolean): string {
    const { lexicon } = this;
    const word = form.toLowerCase();
    const find = (look: (spelling: string) => string | undefined): string | undefined =>
      spellings(word).reduce<string | undefined>((found, spelling) => found ?? look(spelling), undefined);
    if (upos === 'NOUN') return this.noun(form);
    if (upos === 'ADJ') {
      // An -er may belong to the word: "lecker", "Berliner".
      const declined = /e[mns]?$|(?:isch|lich|ig|bar|sam|haft|los|voll|end|iv|al|ell|ge.+t|iert)er$/.test(word);
      return find((spelling) => lexicon.adjective(spelling)) ?? (declined ? word.replace(ADJECTIVE_ENDING, '') : word);
    }
    const plain = participle
      ? participleBases(word).find((base) => (lexicon.verbs.get(base) ?? 0) >= COMMON_VERB)
      : undefined;
    if (plain) return plain;
    if (upos === 'VERB' || upos === 'AUX')
      return (
        find((spelling) => lexicon.verb(spelling, participle) ?? lexicon.verb(spelling, true)) ??
        lexicon.closed.get(`${word} AUX`) ??
        guessInfinitive(word, participle)
      );
    if (word === 'daß') return 'dass';
    if (upos === 'DET' && /^[kmds]eine[mnrs]?$/.test(word)) return word.slice(0, 4);
    if (upos === 'PRON' && /^['’]s$/.test(word)) return 'es';
    return lexicon.closed.get(`${word} ${upos}`) ?? CONTRACTIONS.get(word)?.[0] ?? word;
  }

  private noun(form: string): string {
    const start = form.lastIndexOf('-', form.length - 2) + 1;
    const last = form.slice(start);
    // "LKWs", "GmbH"
    if (/.\p{Lu}/u.test(last) && (last.length < 5 || /\p{Ll}/u.test(last))) return form.replace(/(?<=\p{Lu})s$/u, '');
    const word = last.toLowerCase();
    const modern = word.replace(/(?<=[^aeiou][aeiouü])ß$/, 'ss');
    const lemma = this.lexicon.noun(word) ?? this.lexicon.noun(modern) ?? word.replace(NOUN_ENDING, '');
    return form.slice(0, start) + capitalize(lemma);
  }
}
