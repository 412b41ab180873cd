import { ENGLISH_GRAMMAR } from '../language/clauses/english.js';
import { wordSet } from '../language/clauses/tree.js';
import type { LanguageTable } from './table.js';

export const ENGLISH: LanguageTable = {
  ...ENGLISH_GRAMMAR,
  is: 'is',
  verbFinal: false,
  wholePhrases: false,
  uncertainModals: wordSet('may could should'),
  doubting: wordSet('deny doubt dispute pretend wish imagine dream'),
  isReflexive: () => false,
  isQuotative: () => false,
  between: wordSet('between'),
  of: wordSet('of'),
  linkingAdverbs: wordSet(
    'also however then thus therefore moreover furthermore nevertheless nonetheless instead meanwhile so yet too indeed hence though anyway besides',
  ),
};
