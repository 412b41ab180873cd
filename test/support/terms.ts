/** Structured terms from their words, in the words' usual senses. */
import { quantityTerm, type StateForm, stateTerm, type Term } from '../../src/core/term.js';
import { readActivityPhrase } from '../../src/lexicon/activity-phrase.js';
import { activityOfParts, usualTerm } from '../../src/lexicon/activity-terms.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';

const lexicon = loadLexicon();

export const thing = (word: string): Term => usualTerm(lexicon, word, 'n');
export const adjective = (word: string): Term => usualTerm(lexicon, word, 'a');
export const doing = (phrase: string): Term => activityOfParts(lexicon, readActivityPhrase(lexicon, phrase)[0]);
export const minutes = (least: number, most = least): Term => quantityTerm(60 * least, 60 * most, 's');

export const state = (aspect: StateForm['aspect'], holder: string | null, value: Term | null, rest = {}): Term =>
  stateTerm({ aspect, holder: holder ? thing(holder) : null, preposition: '', value, negated: false, ...rest });
