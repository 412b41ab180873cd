/** The terms by which text is searched: the stems of its content words. */

import english from 'natural/lib/natural/stemmers/porter_stemmer.js';
import german from 'natural/lib/natural/stemmers/porter_stemmer_de.js';
import type { Language } from '../language/languages.js';
import { loadLexicon } from '../lexicon/lexicon.js';

/** Function words. Those that are also nouns, as "can", "will" and "mine" are, can be searched for. */
const FUNCTION_WORDS: Record<Language, string> = {
  en: `a about above after again against all almost along already also although always am among an and another any
    are aren around as at be because been before being below between both but by cannot could couldn did didn do does
    doesn doing don during each either etc even ever every few for from had hadn has hasn have having he her here hers
    herself him himself his how however i if in into is isn it its itself just least less ll many me more most much
    must my myself neither never no nor not now of off often on once only onto or other others our ours ourselves out
    over per quite rather re s several shall she should shouldn since so some sometimes such t than that the their
    theirs them themselves then there therefore these they this those though through thus to too toward towards under
    until up upon us usually ve very via was wasn we were weren what when where whether which while who whom whose why
    with within without would wouldn yet you your yours yourself`,
  de: `ab aber alle allem allen aller alles als also am an andere anderem anderen anderer anderes auch auf aus bei beim
    bin bis bist da dabei dafür daher damit dann daran darauf daraus darf darin darum das dass davon dazu daß dein deine
    dem den denen denn der deren des deshalb dessen dich die dies diese diesem diesen dieser dieses dir doch dort du
    durch ein eine einem einen einer eines einige einigen er es etwa etwas euch für ganz gegen gibt hab habe haben hast
    hat hatte hatten hier hinter ich ihm ihn ihnen ihr ihre ihrem ihren ihrer ihres im immer in ins ist ja jede jedem
    jeden jeder jedes jetzt kann kein keine keinen konnte konnten können man manche manchen manchmal mehr mehrere mein
    meine meinem meinen meiner meist meisten meistens mich mir mit muss musste müssen nach neben nein nicht nichts noch
    nun nur ob oder oft ohne schon sehr sein seine seinem seinen seiner seines seit selbst sich sie sind so sogar solche
    soll sollen sondern um und uns unser unsere unter viel viele vielen vom von vor war waren warum was weil welche wenn
    wer werden wie wieder will wir wird wo wurde wurden während würde zu zum zur zwischen über`,
};

export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
/** Longer runs of letters are not words, and would cost the stemmers' patterns much time. */
const LONGEST_WORD = 48;
const REMEMBERED_WORDS = 200_000;

/** Porter's steps for inflection only: his others would make one term of "animal" and "animation". */
function stemEnglish(accented: string): string {
  const word = accented.normalize('NFD').replace(/\p{M}/gu, '');
  const lexicon = loadLexicon();
  // WordNet knows nouns better than any suffix does: "mice" is a plural, and "bus" and "news" are none.
  const nouns = lexicon.baseForms(word, 'n');
  const singular = nouns.find((noun) => noun !== word && lexicon.frequency(noun, 'n') >= lexicon.frequency(word, 'n'));
  const base = singular ?? nouns[0] ?? english.step1a(word);
  return base.length < 3 ? base : english.step5b(english.step5a(english.step1c(english.step1b(base))));
}

function termFinder(lang: Language, stem: (word: string) => string): (word: string) => string {
  const functionWords = new Set(FUNCTION_WORDS[lang].split(/\s+/));
  const known = new Map<string, string>();
  return (form) => {
    let term = known.get(form);
    if (term === undefined) {
      if (known.size >= REMEMBERED_WORDS) known.clear();
      const word = form.toLowerCase().normalize('NFKC');
      term = functionWords.has(word) || word.length > LONGEST_WORD ? '' : stem(word);
      known.set(form, term);
    }
    return term;
  };
}

/** By language, the term of one word, or the empty string for a function word. */
export const termOf: Record<Language, (word: string) => string> = {
  en: termFinder('en', stemEnglish),
  de: termFinder('de', (word) => german.stem(word)),
};

/** In the order of the text, with repeats. */
export function termsOf(text: string, lang: Language): string[] {
  return (text.match(WORD) ?? []).map(termOf[lang]).filter((term) => term !== '');
}
