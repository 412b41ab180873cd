import { wordSet } from '../core/collections.js';
import { ENGLISH_GRAMMAR } from '../language/clauses/english.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { LanguageTable } from './table.js';

/** A word is no likely verb if WordNet counts it this many times as often as a noun: "sports", "arms". */
const MOSTLY_NOUN = 8;
const PLAIN_PRESENT = 'contains';

function plainVerb(word: string): string | undefined {
  const lexicon = loadLexicon();
  const [verb] = lexicon.baseForms(word, 'v');
  const [noun = word] = lexicon.baseForms(word, 'n');
  if (verb === undefined || word.endsWith('ing')) return undefined;
  if (lexicon.frequency(noun, 'n') > MOSTLY_NOUN * (1 + lexicon.frequency(verb, 'v'))) return undefined;
  if (verb === word) return 'contain';
  return word.endsWith('s') ? PLAIN_PRESENT : 'took';
}

export const ENGLISH: LanguageTable = {
  ...ENGLISH_GRAMMAR,
  is: 'is',
  verbFinal: false,
  uncertainModals: wordSet('may could should'),
  hearsay: wordSet('allegedly reportedly supposedly purportedly reputedly apparently'),
  hedges: wordSet('perhaps maybe possibly probably presumably almost nearly'),
  plainVerb,
  plainPresent: PLAIN_PRESENT,
  doubting: wordSet('deny doubt dispute pretend wish imagine dream'),
  isReflexive: () => false,
  isQuotative: () => false,
  between: wordSet('between'),
  of: wordSet('of'),
  linkingAdverbs: wordSet(
    'also however then thus therefore moreover furthermore nevertheless nonetheless instead meanwhile so yet too indeed hence though anyway besides',
  ),
  linkingPhrases: new Set(['for example', 'for instance', 'in addition', 'in fact', 'of course', 'as result']),
};
