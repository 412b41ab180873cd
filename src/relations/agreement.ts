// Where nouns have grammatical gender, as in German, agreement alone finds most antecedents.
import type { Sentence, Token } from '../language/sentence.js';

export interface Position {
  sentence: number;
  token: number;
}

/** For each sentence, the antecedents of its pronouns, by token. */
export type Antecedents = Map<number, Position>[];

/** How many sentences back an antecedent may stand. */
const REACH = 2;
/** "Es" is left out: it is more often a dummy than not. */
const PRONOUNS = new Map([
  ['er', /Gender=Masc.*Number=Sing/],
  ['ihn', /Gender=Masc.*Number=Sing/],
  ['ihm', /Gender=(Masc|Neut).*Number=Sing/],
  ['sie', /Gender=Fem.*Number=Sing|Number=Plur/],
  ['ihr', /Gender=Fem.*Number=Sing/],
  ['ihnen', /Number=Plur/],
]);
const FUNCTIONS = ['nsubj', 'obj', 'obl'];

const numberOf = ({ feats }: Token): string | undefined => feats?.match(/Number=(\w+)/)?.[1];

/** The nouns of a sentence that agree with a pronoun: subjects first, then objects, and the later before the earlier. */
function candidates(tokens: readonly Token[], end: number, pronoun: Token, agrees: RegExp): number[] {
  const rank = (word: number): number => FUNCTIONS.findIndex((label) => tokens[word].deprel.startsWith(label));
  const fits = (word: number): boolean => {
    const noun = tokens[word];
    if (rank(word) < 0 || (noun.upos !== 'NOUN' && noun.upos !== 'PROPN')) return false;
    return agrees.test(noun.feats ?? '') && (numberOf(pronoun) ?? numberOf(noun)) === numberOf(noun);
  };
  return Array.from({ length: end }, (_, word) => word)
    .filter(fits)
    .sort((a, b) => rank(a) - rank(b) || b - a);
}

export function agreeingAntecedents(sentences: readonly Sentence[]): Antecedents {
  return sentences.map(({ tokens }, number) => {
    const found = new Map<number, Position>();
    tokens.forEach((pronoun, word) => {
      // Within a sentence, "Sie" with a capital is the reader.
      const agrees = pronoun.upos === 'PRON' && PRONOUNS.get(word === 0 ? pronoun.form.toLowerCase() : pronoun.form);
      for (let sentence = number; agrees && sentence >= Math.max(0, number - REACH) && !found.has(word); sentence--) {
        const earlier = sentences[sentence].tokens;
        const token = candidates(earlier, sentence === number ? word : earlier.length, pronoun, agrees).find(
          // In "der Mann sah ihn", he saw another.
          (noun) => sentence < number || earlier[noun].head !== pronoun.head,
        );
        if (token !== undefined) found.set(word, { sentence, token });
      }
    });
    return found;
  });
}
