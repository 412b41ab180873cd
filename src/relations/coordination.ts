import { conjuncts, isPredicate } from '../language/clauses/arguments.js';
import { type Cut, markerWords, nominal, type RelationTree, subtree } from './phrases.js';
import { union, type Words } from './words.js';

/** A noun phrase as one conjunct. In "maps and books of Rome" the tree gives "of Rome" to the first, and both have it. */
export function conjunctWords(tree: RelationTree, head: number, cut?: Cut): Words {
  const { tokens } = tree;
  const whole = isCollective(tree, head);
  const own = nominal(tree, head, (word) => {
    const { deprel, head: above } = tokens[word];
    return (above === head && deprel === 'conj' && !whole) || (cut?.(word) ?? false);
  });
  const first = tokens[head].head;
  if (tokens[head].deprel !== 'conj') return own;
  const shared = tree.children(first, 'nmod').filter((word) => word > head && !cut?.(word));
  // "Her hat and coat".
  const bare =
    tokens[head].upos === 'NOUN' &&
    !tree.dependents[head].some((word) => /^(det|nmod:poss|nummod|case)/.test(tokens[word].deprel));
  if (bare) shared.push(...tree.dependents[first].filter((word) => tokens[word].deprel.endsWith(':poss')));
  return shared.length === 0 ? own : union(own, ...shared.map((word) => subtree(tree, word)));
}

/** "Between Rome and Milan" and "Marks & Spencer" are not two things each. */
export function isCollective(tree: RelationTree, head: number): boolean {
  const second = tree.child(head, 'conj');
  if (second < 0) return false;
  // "Ein- und Ausgang"
  if (/.-$/.test(tree.tokens[head].form) && tree.tokens[head].upos !== 'PUNCT') return true;
  if (tree.children(second, 'cc').some((word) => tree.tokens[word].form === '&')) return true;
  return tree.grammar.isOneName(tree, head) || tree.grammar.between.has(tree.marking(head, 'case'));
}

/** The preposition of a conjunct, its own or that of the first. */
export function prepositionWords(tree: RelationTree, head: number): Words {
  const own = markerWords(tree, head, 'case');
  const { deprel, head: first } = tree.tokens[head];
  if (own.length > 0 || deprel !== 'conj') return own;
  // A parser may hang a conjunct's own preposition on another of its words.
  return tree.tokens[nominal(tree, head)[0]].upos === 'ADP' ? [] : markerWords(tree, first, 'case');
}

/** The conjuncts that are denied in the coordination that a word belongs to: "bread but not cheese". */
export function deniedConjuncts(tree: RelationTree, word: number): number[] {
  const first = tree.tokens[word].deprel === 'conj' ? tree.tokens[word].head : word;
  const others = tree.children(first, 'conj').filter((each) => !isPredicate(tree, each));
  if (others.length === 0 || isCollective(tree, first)) return [];
  const affirmed = conjunctsOf(tree, first);
  return [first, ...others].filter((each) => !affirmed.includes(each));
}

/** The heads of the phrases that a coordination is split into. */
export function conjunctsOf(tree: RelationTree, first: number): number[] {
  return isCollective(tree, first) ? [first] : conjuncts(tree, 'oblique', first, '').map(({ head }) => head);
}

/** Whether a conjunct escapes the denial of another: the greens of "no fish but greens", the bread of "bread but no milk". */
export function isAffirmed(tree: RelationTree, head: number): boolean {
  const { tokens, grammar } = tree;
  const first = tokens[head].deprel === 'conj' ? tokens[head].head : head;
  const denies = (word: number): boolean => tree.hasWord(word, grammar.negativeDeterminers);
  const contrast = tree.children(first, 'conj').find((word) => tree.hasWord(word, grammar.but));
  if (contrast === undefined || isPredicate(tree, contrast) || denies(head)) return false;
  return denies(contrast) ? head < contrast : head >= contrast;
}
