import { wordSet } from '../core/collections.js';
import { ENGLISH_GRAMMAR } from '../language/clauses/english.js';
import type { LanguageTable } from './table.js';

export const ENGLISH: LanguageTable = {
  ...ENGLISH_GRAMMAR,
  is: 'is',
  verbFinal: false,
  uncertainModals: wordSet('may could should'),
  isReflexive: () => false,
  between: wordSet('between'),
  of: wordSet('of'),
  linkingAdverbs: wordSet(
    'also however then thus therefore moreover furthermore nevertheless nonetheless instead meanwhile so yet too indeed hence though anyway besides',
  ),
  linkingPhrases: new Set(['for example', 'for instance', 'in addition', 'in fact', 'of course', 'as result']),
};
