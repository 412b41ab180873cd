/** Finds what a dictionary entry defines, and the nouns that stand for it. */
import { wordSet } from '../../src/core/collections.js';
import type { Document } from '../../src/core/document.js';
import type { Tree } from '../../src/language/clauses/tree.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { certainMention, type Mention } from './mentions.js';

/** "A kind of bird" is a bird. */
export const KIND_NOUNS = wordSet('kind type sort variety species form breed class any one several number genus');
/** "A slice of bread" is bread, but what is thin or square is the slice. */
export const PORTION_NOUNS = wordSet(
  'piece pair bit slice sheet strip lump chunk length lot couple amount quantity handful item article block mass loaf',
);
const MODIFIERS = wordSet('compound amod nmod:poss nummod flat');
/** The share of a definition's words that a gloss must have for the two to define the same sense. */
const MIN_OVERLAP = 0.4;

const contentWords = (text: string): string[] => text.toLowerCase().match(/[a-z]{4,}/g) ?? [];

/** The noun that `text`, one definition of a dictionary entry, defines. Without a sense id, WordNet's glosses choose. */
export function headwordOf({ sense, title = '' }: Document, text: string, lexicon: Lexicon): Mention | undefined {
  if (sense !== undefined) {
    const synset = lexicon.byId(sense);
    const isKind = synset >= 0 && lexicon.pos(synset) === 'n' && !lexicon.isInstance(synset);
    return isKind ? certainMention(lexicon, synset) : undefined;
  }
  const word = title.toLowerCase();
  const senses = lexicon.senses(word, 'n');
  const words = contentWords(text);
  const overlaps = senses.map((synset) => {
    const gloss = new Set(contentWords(lexicon.gloss(synset)));
    return words.filter((item) => gloss.has(item)).length / (words.length || 1);
  });
  const best = Math.max(...overlaps);
  if (best < MIN_OVERLAP && senses.length !== 1) return undefined;
  const synset = senses[overlaps.indexOf(best)];
  return lexicon.isInstance(synset) ? undefined : certainMention(lexicon, synset);
}

/** The noun after "of" that a word such as "kind" or "piece" leads to, or -1. */
export function contentOf(tree: Tree, head: number): number {
  const { lemma } = tree.tokens[head];
  if (!KIND_NOUNS.has(lemma) && !PORTION_NOUNS.has(lemma)) return -1;
  return tree.dependents[head].find((word) => word > head && tree.marking(word, 'case') === 'of') ?? -1;
}

/** A noun, the nouns that it leads to, and those joined by "or": "any of several trees or shrubs". */
export function genusChain(tree: Tree, head: number): number[] {
  const content = contentOf(tree, head);
  const alternatives = tree
    .children(head, 'conj')
    .filter((word) => tree.tokens[word].upos === 'NOUN' && tree.tokens[tree.child(word, 'cc')]?.lemma === 'or');
  return [head, ...alternatives, ...(content < 0 ? [] : genusChain(tree, content))];
}

/** The nouns of a definition that stand for its headword. A definition is a fragment, so word order is the best guide. */
export function genusOf(tree: Tree): number[] {
  const { tokens } = tree;
  const start = tokens[0]?.form === '(' ? tokens.findIndex(({ form }) => form === ')') + 1 : 0;
  for (let word = start; word < tokens.length; word++) {
    const { upos, deprel } = tokens[word];
    // The head of "a glass or plastic vessel" is the vessel.
    const sharesHead =
      /^(or|and)$/.test(tokens[word + 1]?.lemma) &&
      tokens[word + 3]?.upos === 'NOUN' &&
      /^(NOUN|ADJ)$/.test(tokens[word + 2].upos);
    const isHead = upos === 'NOUN' && !MODIFIERS.has(deprel) && tokens[word + 1]?.form !== '-' && !sharesHead;
    if (isHead || contentOf(tree, word) >= 0) return genusChain(tree, word);
    if (upos === 'ADP' && tokens[word - 1]?.form !== '-' && tokens[word].lemma !== 'of' && tokens[word].lemma !== 'to')
      break;
  }
  return [];
}
