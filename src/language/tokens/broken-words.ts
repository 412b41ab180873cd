import { loadVectors } from '../../learn/vectors.js';
import { PARTS_OF_SPEECH } from '../../lexicon/format.js';
import { loadLexicon } from '../../lexicon/lexicon.js';
import type { Rejoins } from './folding.js';

/** The corpus has "without" and "themselves", which WordNet lacks, but also "ing" and "tion" among its rare words. */
const COMMON_WORDS = 5000;

function isWord(form: string): boolean {
  const word = form.toLowerCase();
  const row = loadVectors().row(word);
  if (row >= 0 && row < COMMON_WORDS) return true;
  return PARTS_OF_SPEECH.some((pos) => loadLexicon().baseForms(word, pos).length > 0);
}

const isCapitalized = (word: string): boolean => /^\p{Lu}\p{Ll}/u.test(word);

/** "Ap- plies" is one word, but "well- known", "pre- and post-war" and "anti- French" are not. */
export const rejoinsEnglish: Rejoins = (first, second, wrapped) => {
  if (isCapitalized(second)) return false;
  const areWords = isWord(first) && isWord(second);
  if (!wrapped) return !areWords && isWord(first + second);
  return isWord(first + second) || !(areWords || /^(?:and|or|to)$/.test(second));
};

/** In "Ein- und Ausgang" the hyphen stands for a part that is left out. */
export const rejoinsGerman: Rejoins = (first, second, wrapped) =>
  wrapped &&
  (/^\p{Ll}/u.test(second) || !/\p{Ll}/u.test(first + second)) &&
  !/^(?:und|oder|bzw|sowie|bis|als|noch|wie)$/i.test(second);
