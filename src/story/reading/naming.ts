// The ways in which a story gives one thing two descriptions.
import { ENGLISH_GRAMMAR } from '../../language/clauses/english.js';
import { renamed } from '../../language/references/apposition.js';
import type { Line } from './text.js';

const isProper = ({ tokens }: Line, word: number): boolean =>
  tokens[word].upos === 'PROPN' && !tokens[word].ner.endsWith('TIME');

/** The phrase that a word describes anew, or -1: "his friend Lucy", "a dog called Rex", "her name was Sue". */
export function describedBy(line: Line, word: number): number {
  const { tokens, tree, clauses } = line;
  const { head, xpos } = tokens[word];
  const twin = renamed(tokens, word);
  // The parser takes the items of a list for appositions, and one name does not rename a crowd.
  if (twin >= 0) {
    const isList = tree.child(word, 'conj') >= 0 && !isProper(line, word);
    const agrees = isProper(line, word) ? tokens[twin].xpos !== 'NNS' : xpos !== 'NNS' && isProper(line, twin);
    return agrees && !isList && /^(NOUN|PROPN)$/.test(tokens[twin].upos) ? twin : -1;
  }
  // "Becky the cat".
  if (tokens[word].upos === 'NOUN' && tokens[word - 1]?.lemma === 'the' && word > 1 && isProper(line, word - 2))
    return tokens[word - 2].head === head &&
      tokens[word - 2].deprel === tokens[word].deprel &&
      /^nsubj/.test(tokens[word].deprel)
      ? word - 2
      : -1;
  if (!isProper(line, word)) return -1;
  // The parser may take "her dog, Boots." for the end of a list.
  const isSetOff =
    tokens[word - 1]?.form === ',' &&
    /^[.,!]$/.test(tokens[word + 1]?.form) &&
    !/^(CCONJ|PROPN)$/.test(tokens[word + 2]?.upos);
  if (
    isSetOff &&
    tokens[word - 2]?.xpos === 'NN' &&
    tree.child(word - 2, 'nmod:poss') >= 0 &&
    tokens[word].deprel === 'conj'
  )
    return word - 2;
  // The parser may take "his cousin Meena" for two objects.
  const before = tokens[word - 1];
  if (
    before?.xpos === 'NN' &&
    before.head === head &&
    before.deprel === tokens[word].deprel &&
    before.deprel !== 'compound'
  )
    return word - 1;
  const subject = tree.child(word, 'nsubj');
  if (tokens[subject]?.lemma === 'name') return tree.children(subject, 'nmod')[0] ?? -1;
  const naming = clauses.find(({ predicate, verb }) => predicate === head && /^(name|call)$/.test(verb));
  if (!naming || !/^(obj|xcomp)$/.test(tokens[word].deprel)) return -1;
  return naming.arguments.find((each) => /^(object|indirect)$/.test(each.role) && each.head < word)?.head ?? -1;
}

/** What a word is a part or a portion of, or -1: "a slice of cake", "some of the pizza", "two of them". */
export function portionOf({ tree, tokens }: Line, word: number): number {
  if (!/^(DET|NUM|PRON)$/.test(tokens[word].upos)) return ENGLISH_GRAMMAR.substanceOf(tree, word);
  return tree.children(word, 'nmod').find((each) => tree.marking(each, 'case') === 'of') ?? -1;
}
