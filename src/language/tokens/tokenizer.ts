import { makeToken, type Token } from '../sentence.js';
import { rejoinsEnglish } from './broken-words.js';
import { fold, type Rejoins } from './folding.js';

/** Abbreviations that are never words, so their full stop is theirs even in lower case. */
const ABBREVIATIONS =
  'mr mrs ms messrs dr prof st mt jr sr vs etc inc ltd corp co bros dept capt lt col sgt gov rev hon approx ave blvd ft oz lb lbs tsp tbsp pt qt ' +
  'jan feb apr aug sep sept oct nov dec tues thurs cf viz vol pp ph\\.d';

/** Universal Dependencies splits at hyphens, except after a prefix that is no word by itself. */
const PREFIXES =
  'e a x anti bi co counter de eco ex extra inter intra macro micro mid mini mis multi neo non over post pre pro pseudo re semi sub super tri ultra un uni vice';

export const either = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;
export const LETTER = '[\\p{L}\\p{M}\\p{N}]';
export const END = `(?!${LETTER})`;
export const POWER = '[⁺⁻]?[⁰¹²³⁴-⁹]+|\\^-?\\w{1,9}';
const CLITIC = `['’](?:s|re|ve|ll|d|m)${END}`;
const NOT = `n['’]t${END}`;

/** Links, email addresses and file names. */
export const ADDRESSES = [
  '(?:https?://|www\\.)[^\\s<>"]{0,2000}[^\\s<>".,;:!?)\\]\'’”]',
  '[a-z0-9][\\w.+-]{0,63}@[\\w-]{1,63}(?:\\.[\\w-]{1,63}){0,5}',
  `[a-z][\\w-]{0,63}\\.(?:com|org|net|edu|gov|doc|xls|pdf|html?|jpg|txt)${END}`,
];

/** Smileys, runs of punctuation, emoji, and at last any visible character. */
export const SYMBOLS = [
  `[:;]-?[()dp]${END}`,
  '[.!?]+|-+|[*=_~+#<>]+',
  '\\p{Extended_Pictographic}[\\p{Emoji_Modifier}\\u{fe0f}]?',
  '[^\\s\\p{Cc}\\p{Cf}]',
];

// Every repetition that can fail after a long scan is bounded, so that tokenising takes linear time.
const TOKEN = new RegExp(
  [
    ...ADDRESSES,
    `(?:[a-z]\\.){2,8}(?:[a-z]${END})?`,
    `${either(ABBREVIATIONS)}\\.(?!\\.)`,
    `\\d{3}-\\d{3}-\\d{4}|\\d{3}-\\d{4}${END}`,
    // "1990s" and "3rd" are one word, but "5kg" is two.
    `\\d+(?:[.,:/]\\d+)*(?:${POWER}|(?:st|nd|rd|th|['’]?s)${END})?`,
    `(?<=${LETTER})${CLITIC}|${NOT}`,
    // The halves of "don't", "cannot", "gonna" and "dont".
    `\\p{L}{1,6}(?=${NOT})|can(?=not${END})|(?:gon|wan)(?=na${END})|got(?=ta${END})`,
    `(?:do|does|did|is|was|were|are|would|could|should|have|has|ca|wo)(?=nt${END})|i(?=(?:m|ve)${END})|that(?=s${END})`,
    `[a-z]{1,2}&[a-z]{1,2}${END}|[bw]/[co]?${END}`,
    `(?:${either(PREFIXES)}-(?=\\p{L}))?${LETTER}+(?:(?!${CLITIC})['’]${LETTER}+)*`,
    ...SYMBOLS,
  ].join('|'),
  'giuy',
);

/** Words that the patterns above split although they are all letters. */
const FUSED = /^(?:cannot|gonna|wanna|gotta|im|ive|thats|[a-z]{2,6}nt)$/i;

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** Most tokens are plain letters before a space or a comma. This finds their end, or gives `start` for the others. */
export function plainWordEnd(text: string, start: number): number {
  let end = start;
  while (isLetter(text.charCodeAt(end))) end++;
  const next = text.charCodeAt(end);
  return next === 32 || next === 44 || next === 10 ? end : start;
}

/** An initial, as in "J. Smith", keeps its full stop. "I.", "A." and "350 degrees F." more often end a sentence. */
const INITIAL = /(?<![°º] ?|degrees |[Vv]itamin )[B-HJ-Z]\.(?=\s+\p{Lu})/uy;

/** These are abbreviations only before a number, a name or a word in lower case: "p. 12", "Gen. Lee", "E. coli". */
const BEFORE_NUMBER =
  'p pg nos? nr figs? eqn?s? ch chap sec sect art para? refs? tab tbl vols ca c est max min tel ext op ver v rm apt ste ed ex exh app reg cl ' +
  'mar jun jul rs ll';
export const TITLES =
  'Gen Sen Rep Pres Adm Maj Cpl Pvt Cmdr Cdr Brig Supt Insp Det Fr Msgr Amb Atty Asst Assoc Mme Mlle Drs Profs Ste v';
const BEFORE_LOWER_CASE =
  'spp? ssp subsp var cv al resp esp incl excl govt assn assoc univ misc wt avg max min mins hrs? yrs? wks? mo sq cu fl gal doz pkg tbs ' +
  'kg km cm mm ml mg temp eds? Rd Hwy Calif Fla Mass Conn Penn Esq Bldg Inst Natl Intl mfg [A-HJ-Z]';
/** The same as `either`, with or without a capital. */
export const eitherCase = (words: string): string =>
  either(words.replace(/(?<=^| )[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`));
const SHORTENED = new RegExp(
  [
    `${eitherCase(BEFORE_NUMBER)}\\.(?=\\s{0,9}\\d|\\s{1,9}(?:[A-Z]\\d|[IVX]{2,5}${END}))`,
    `${either(TITLES)}\\.(?=\\s{1,9}\\p{Lu})`,
    `(?<![°º] ?)${eitherCase(BEFORE_LOWER_CASE)}\\.(?=\\s{1,9}[\\p{Ll}(]|[,;])`,
  ].join('|'),
  'uy',
);

export function match(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** Splits `text`, which starts at `offset` in its document, into words. Their forms are folded, and their spans are not. */
export type Tokenizer = (text: string, offset?: number) => Token[];

/** `formAt` gives the token that starts at a place, or '' for a character that belongs to none. */
export function tokenizerOf(formAt: (text: string, at: number) => string, rejoins: Rejoins): Tokenizer {
  return (written, offset = 0) => {
    const { text, places } = fold(written, rejoins);
    const tokens: Token[] = [];
    for (let at = 0; at < text.length; ) {
      const form = text.charCodeAt(at) <= 32 ? '' : formAt(text, at);
      const end = at + form.length;
      if (form !== '')
        tokens.push(makeToken(form, offset + (places?.starts[at] ?? at), offset + (places?.ends[end - 1] ?? end)));
      at += form.length || 1;
    }
    return tokens;
  };
}

/** The English words of Universal Dependencies. */
export const tokenize = tokenizerOf((text, at) => {
  const form = text.slice(at, plainWordEnd(text, at));
  return form === '' || FUSED.test(form)
    ? match(INITIAL, text, at) || match(SHORTENED, text, at) || match(TOKEN, text, at)
    : form;
}, rejoinsEnglish);
