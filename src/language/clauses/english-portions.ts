import { PORTIONS } from '../../lexicon/word-classes.js';
import type { Tree } from './tree.js';

/** The cake of "a slice of cake", or -1. "The bar of the hotel" is no portion of it. */
export function substanceOf(tree: Tree, noun: number): number {
  const { tokens } = tree;
  const { lemma, upos } = tokens[noun];
  if (upos === 'PROPN' || !(PORTIONS.has(lemma) || (upos === 'NOUN' && lemma.endsWith('ful')))) return -1;
  const substance = tree.dependents[noun].find((word) => word > noun && tokens[word].deprel === 'nmod');
  if (substance === undefined || tokens[substance].upos !== 'NOUN' || tree.marking(substance, 'case') !== 'of')
    return -1;
  const isDetermined = tree.child(substance, 'det') >= 0 || tree.child(substance, 'nmod:poss') >= 0;
  return isDetermined && lemma !== 'rest' && tokens[tree.child(noun, 'det')]?.lemma === 'the' ? -1 : substance;
}
