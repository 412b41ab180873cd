// Triples where verbs bracket their clause, as in German: the relation is the verb group, and the object what it holds.
import { conjunctsOf, prepositionWords } from './coordination.js';
import type { Frame } from './frames.js';
import { type RelationTree, subtree } from './phrases.js';
import type { WordTriple } from './triples.js';
import { union, type Words } from './words.js';

type Predicate = Omit<WordTriple, 'subject'>;

/** "Hat gemäht Heu", "im Mai" becomes "hat gemäht", "Heu im Mai". */
export function withinBracket({ verb }: Frame, { relation, object }: Predicate): Predicate {
  const isVerbal = (words: Words): boolean => words.every((word) => verb.includes(word));
  return {
    relation: relation.filter(isVerbal),
    object: union(object, ...relation.filter((words) => !isVerbal(words))),
  };
}

/** A phrase once for each conjunct of the first list within it: "Futter für Hunde", "Futter für Katzen". */
export function splitInnerList(tree: RelationTree, head: number, words: Words): Words[] {
  const { tokens } = tree;
  const isList = (word: number): boolean =>
    word !== head &&
    /^(?:nmod|obl|amod)/.test(tokens[word].deprel) &&
    tree.children(word, 'conj').some((other) => words.includes(other)) &&
    conjunctsOf(tree, word).length > 1;
  const first = words.find(isList);
  if (first === undefined) return [words];
  const list = subtree(tree, first);
  const around = words.filter((word) => !list.includes(word));
  return conjunctsOf(tree, first).map((each) => {
    const own = subtree(tree, each, (word) => tokens[word].head === each && /^(?:conj|cc)$/.test(tokens[word].deprel));
    return union(
      around,
      prepositionWords(tree, each),
      own.filter((word) => words.includes(word)),
    );
  });
}
