/** Which words may stand in a label. */
import type { Language } from '../language/languages.js';
import { loadLexicon, type Pos } from '../lexicon/lexicon.js';
import { termOf, WORD } from '../store/text-terms.js';

/** Words that fit any topic: general nouns, measures, and adjectives that only point or count. */
const VAGUE_WORDS: Record<Language, string> = {
  en: `thing something anything nothing everything someone somebody anyone everyone everybody nobody none one two three
    four five six seven eight nine ten half hundred thousand million billion dozen way kind sort type form variety
    example instance case number amount lot bit couple part piece pair side end place area time day week month year
    today people person name term word use fact result order addition reason purpose matter rest course point level range
    group series member majority percent total genus species act state quality can may might will like well back
    call make made said say see seen know known get got go take include become became found mr mrs sir ref
    means lbs inch metre meter kilometre kilometer
    first second third last next same different various certain similar particular whole entire own main major
    new old good best better great large small little big long short high low common typical usual popular famous
    important early late later former latter single numerous additional recent current original especially`,
  de: `ding sache art sorte beispiel teil stück seite ende anfang stelle ort zeit tag woche monat jahr mal leute mensch
    name wort ausdruck grund fall zahl menge paar hälfte prozent million milliarde rest form weise herr jemand eins zwei drei
    vier fünf zehn hundert tausend erste zweite letzte nächste gleiche selbe verschiedene bestimmte eigene weitere
    neu alt gut beste groß größte klein lang kurz hoch wichtig wichtigste bekannt bekannteste früher später heute heutige
    meter kilometer zentimeter nennt heißt heißen sagt macht machen kommt kommen geht besonders`,
};

const vagueTerms: Partial<Record<Language, Set<string>>> = {};

/** Whether a word says something by itself: it is no function word, number, single letter or vague word. */
export function isTelling(word: string, lang: Language): boolean {
  vagueTerms[lang] ??= new Set(['', ...VAGUE_WORDS[lang].split(/\s+/).map(termOf[lang])]);
  return word.length > 2 && /^\p{L}/u.test(word) && !vagueTerms[lang].has(termOf[lang](word));
}

/** The same for all spellings and inflections of a phrase. */
export function phraseId(phrase: string, lang: Language): string {
  return (phrase.match(WORD) ?? []).map((word) => termOf[lang](word) || word.toLowerCase()).join(' ');
}

/** Without parsing. An English word that WordNet lacks is most often a name. */
export function mayBeNoun(word: string, lang: Language): boolean {
  if (lang === 'de') return /^\p{Lu}/u.test(word);
  const isA = (pos: Pos): boolean => loadLexicon().baseForms(word, pos).length > 0;
  return isA('n') || !(['v', 'a', 'r'] as const).some(isA);
}
