// Constructions that settle a connective's reading, and are too rare in the corpus for the models to learn.
import { wordSet } from '../../core/collections.js';
import type { Tree } from '../clauses/tree.js';
import { opensSentence } from './candidates.js';
import type { Connective } from './connectives.js';

const RESULTING = wordSet('so therefore thus hence consequently');
const STATES = wordSet('be have');

type Reader = (offset: number) => string;

function isIdiom({ tokens }: Tree, { entry, start }: Connective, word: Reader): boolean {
  switch (entry.text) {
    case 'as':
      return word(-2) === 'as' && word(1) === 'possible';
    case 'then':
      return /^(back|even)$/.test(word(-1)) || (word(-2) === 'now' && word(-1) === 'and');
    case 'and':
      return word(-1) === 'now' && word(1) === 'then';
    // "Okay, so I bought it" opens a story, and follows from nothing.
    case 'so':
      return opensSentence(tokens, start) && tokens.slice(0, start).some(({ upos }) => upos === 'INTJ');
    default:
      return false;
  }
}

function settledSense(
  { tokens }: Tree,
  { entry, start, host, governor }: Connective,
  word: Reader,
): string | undefined {
  const { xpos, lemma } = tokens[host];
  // A clause of reason or contrast that follows its main clause is set off from it.
  const setOff = host > governor && word(-1) === ',';
  switch (entry.text) {
    case 'and':
      if (RESULTING.has(word(1))) return 'Contingency.Cause.Result';
      return word(1) === 'yet' ? 'Comparison.Concession.Arg2-as-denier' : undefined;
    // "As fast as she could", and "he smiled as she came in".
    case 'as':
      if (word(-2) === 'as' || word(-3) === 'as') return 'Comparison.Similarity';
      return !setOff && xpos === 'VBD' && !STATES.has(lemma) ? 'Temporal.Synchronous' : undefined;
    // "We watched while they played", and "while walking, she fell".
    case 'while':
      return !setOff && (xpos === 'VBG' || (governor >= 0 && host > governor)) ? 'Temporal.Synchronous' : undefined;
    // "It is cheap, though" is "but it is cheap".
    case 'though':
      return start > host ? 'Comparison.Concession.Arg2-as-denier' : undefined;
    default:
      return undefined;
  }
}

/** Drops the connectives that are parts of idioms, and gives others the sense that their construction has. */
export function readConstructions(tree: Tree, connectives: readonly Connective[]): Connective[] {
  return connectives.flatMap((connective) => {
    const word: Reader = (offset) => tree.tokens[connective.start + offset]?.form.toLowerCase() ?? '';
    if (isIdiom(tree, connective, word)) return [];
    const sense = settledSense(tree, connective, word);
    return sense ? { ...connective, senses: [sense] } : connective;
  });
}
