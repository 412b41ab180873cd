import { ensure } from '../core/collections.js';
import type { Document } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { fold } from './tokens/folding.js';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

const TAGS: Record<Language, RegExp> = {
  en: /^(?:en|eng|english)(?:[-_]|$)/i,
  de: /^(?:de|deu|ger|german|deutsch)(?:[-_]|$)/i,
};

/** The language of a tag such as `de-AT`, if Tacit analyses it. */
export const knownLanguage = (tag: string): Language | undefined => LANGUAGES.find((lang) => TAGS[lang].test(tag));

type Tagged = Pick<Document, 'lang' | 'source' | 'id'>;

/** How the refusal of a document for its language begins. */
export const statedLanguage = ({ lang, source, id }: Tagged): string =>
  `${source}: ${id && id !== source ? `the document "${id}"` : 'the text'} is in the language "${lang}"`;

/** The document's language. Refuses one that Tacit does not analyse. */
export function languageOf(document: Tagged): Language {
  const known = knownLanguage(document.lang);
  if (known) return known;
  throw new TacitError(
    'BAD_INPUT',
    `${statedLanguage(document)}, and Tacit analyses only ` +
      'English ("en") and German ("de"). If that is wrong, state the language with --lang or in the document\'s "lang"',
  );
}

/** Common words, without those that English text often has in another sense, such as "a", "as", "do", "man" and "war". */
const FUNCTION_WORDS: Record<string, string> = {
  en: 'the a an and of to in is are was were be been it its that this with for on at by from as he she they we you i his her their my not has have had do does did will would can but or which who what there no so',
  de:
    'der die das den dem des ein eine einen einem einer eines kein keine keinen und ist sind waren wird werden wurde wurden hat haben hatte habe nicht ich du er sie es wir ihr ihre ihn ihm sein seine seinen mein meine mich mir dich dir uns sich mit von zu zum zur im vom beim auf aus bei nach für über auch aber oder dass weil wenn wie wer wo noch nur sehr kann gibt diese dieser dieses hier heute gestern guten ' +
    'bist hast kannst können muss müssen soll wollen um vor durch ohne gegen zwischen schon immer nie jetzt dann doch mal mehr viel viele alle alles nichts etwas niemand jemand warum diesem diesen meinem seinem seiner ihrem ihren dein deine unser ihnen euch bitte geht kommt macht',
  fr: 'le la les des du de un une et est sont était été ont pas ne je tu il elle nous vous ils elles ce cette ces qui que qu dans sur avec au aux en se sa ses mais ou où très à',
  es: 'el la los las del de un una y es está están fue que qué en se su sus por para con al lo pero más muy como yo él ella este esta',
  it: 'il lo la gli le di del della dei un una e è sono che non con nel nella sul alla si ha anche più questo questa da',
  pt: 'o os da das dos de um uma e é são foi que não em na com para por se ao mais muito ele ela eu você seu sua está',
  nl: 'de het een en van zijn niet dat die ik je hij zij ze wij op te voor aan ook maar naar heeft wordt werd er zich bij uit',
  sv: 'och är att det en ett som på av för inte jag han hon vi har med den till om',
  da: 'og er det en et som på af av ikke jeg han hun vi har med den til om',
  pl: 'w z na się nie jest że jak ale od po przez są był była dla oraz tego',
  cs: 'je se na v že jsou byl byla ale jako pro od které který není jsem',
  tr: 've bir bu için ile çok da de değil olarak daha gibi olan',
  fi: 'ja ei että hän oli ovat se mutta kun myös tämä joka minä',
  id: 'yang dan di ini itu dengan untuk tidak dari adalah saya ke pada',
};
/** Letters that English words lack, and the languages above that have them. */
const LETTERS = Object.entries({ de: /[äöüß]/, pl: /[ąęłśż]/, cs: /[ěřů]/, tr: /[ğış]/, pt: /[ãõ]/ });
/** A script stands for the language that most often uses it. Kana come first, as Japanese also has Han characters. */
const SCRIPTS = Object.entries({
  ja: 'Hiragana',
  zh: 'Han',
  ko: 'Hangul',
  ru: 'Cyrillic',
  el: 'Greek',
  ar: 'Arabic',
  he: 'Hebrew',
  hi: 'Devanagari',
  th: 'Thai',
}).map(([lang, script]) => [lang, new RegExp(`\\p{Script=${script}}`, 'u')] as const);

/** English and German share these, so they count for neither once there is a sign of German. */
const SHARED = /^(?:in|an|so|was|will|her)$/;
/** German words that English has too. */
const HOMOGRAPH = /^(?:die|den|des|hat|hast|mit|mal|um|er|es|du|im|wo|nur|mir)$/;

const SAMPLE = 1500;
/** Another language needs this many different signs, twice as many uses as English has, and this share of the words. */
const LEAST_SIGNS = 2;
const LEAST_SHARE = 0.12;

const languagesOfWord = new Map<string, string[]>();
for (const [lang, words] of Object.entries(FUNCTION_WORDS))
  for (const word of words.split(' ')) ensure(languagesOfWord, word, () => []).push(lang);

const CONLLU_FORM = /^\d+\t([^\t\n]+)(?:\t[^\t\n]+){8}$/gm;

/** A long text is judged by three stretches, since books often open and close with an English licence. */
function sampleOf(text: string): string {
  const forms = Array.from(text.slice(0, 30 * SAMPLE).matchAll(CONLLU_FORM), ([, form]) => form);
  if (forms.length > 0) return forms.join(' ');
  if (text.length <= 3 * SAMPLE) return text;
  return [1, 2, 3].map((quarter) => text.slice((quarter * text.length) / 4).slice(0, SAMPLE)).join(' ');
}

/** The ISO 639-1 code of a text's language: "en" unless its script or its commonest words clearly say otherwise. */
export function detectLanguage(text: string): string {
  const sample = fold(sampleOf(text), (_first, _second, wrapped) => wrapped).text;
  const foreign = sample.match(/[^\P{L}\p{Script=Latin}]/gu)?.join('') ?? '';
  if (foreign.length > 2 && foreign.length > (sample.match(/[a-z]/gi)?.length ?? 0))
    return SCRIPTS.find(([, script]) => script.test(foreign))?.[0] ?? 'und';
  const words = sample.match(/\p{L}+/gu) ?? [];
  const signs = new Map(Object.keys(FUNCTION_WORDS).map((lang): [string, string[]] => [lang, []]));
  words.forEach((form, at) => {
    const word = form.toLowerCase();
    // A capital marks a name, as in "Los Angeles", unless it opens the text or belongs to a German noun.
    const plain = form === word || at === 0 || form === form.toUpperCase();
    const spelt = form === word || signs.get('de')?.length ? LETTERS.filter(([, letter]) => letter.test(word)) : [];
    for (const lang of (plain && languagesOfWord.get(word)) || spelt.map(([lang]) => lang)) signs.get(lang)?.push(word);
  });
  const german = signs.get('de') ?? [];
  const english = (signs.get('en') ?? []).filter((word) => german.length === 0 || !SHARED.test(word));
  let best = 'en';
  let most = Math.max(2 * english.length - 1, LEAST_SHARE * words.length);
  for (const [lang, found] of signs)
    if (lang !== 'en' && found.length > most && new Set(found).size >= LEAST_SIGNS) [best, most] = [lang, found.length];
  // One sign is enough in "Der Hund bellt" and "Die Katze frisst", with nothing against it.
  const telling =
    german.some((word) => !HOMOGRAPH.test(word)) || /^\P{L}*D(?:ie|en) \p{Lu}\p{Ll}+ \p{Ll}/u.test(sample);
  return best === 'en' && english.length === 0 && german.length > most && telling ? 'de' : best;
}
