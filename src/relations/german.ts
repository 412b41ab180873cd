import { wordSet } from '../core/collections.js';
import { GERMAN_GRAMMAR } from '../language/german/grammar.js';
import type { LanguageTable } from './table.js';

export const GERMAN: LanguageTable = {
  ...GERMAN_GRAMMAR,
  is: 'ist',
  verbFinal: true,
  uncertainModals: wordSet('wollen mögen sollen'),
  isReflexive: ({ xpos }) => xpos === 'PRF',
  between: wordSet('zwischen'),
  of: wordSet('von vom of'),
  linkingAdverbs: wordSet('auch jedoch aber doch allerdings außerdem zudem daher deshalb also dennoch'),
  linkingPhrases: new Set(['zum Beispiel', 'in Regel', 'im Gegenteil', 'in Tat']),
};
