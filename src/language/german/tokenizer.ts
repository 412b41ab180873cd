import { rejoinsGerman } from '../tokens/broken-words.js';
import {
  ADDRESSES,
  END,
  either,
  eitherCase,
  LETTER,
  match,
  POWER,
  plainWordEnd,
  SYMBOLS,
  tokenizerOf,
} from '../tokens/tokenizer.js';
import { OPENERS } from './sentences.js';

/** Abbreviations that are never words, so their full stop is theirs. */
const ABBREVIATIONS =
  'abb abk abs allg anm aufl bd bspw bzgl bzw ca chr co corp dipl dr dt ehem eigtl einschl engl etc evtl exkl fa ff fr franz frz ' +
  'geb gegr gem gest ggf griech hbf hl hr hrsg inc ing inkl ital jh jhd jr kath lat lt ltd min mind mio mr mrd mrs ms nr pkt ' +
  'prof rd sog st std str tel tsd usw vgl vs zzgl feb febr apr aug sep sept okt nov dez';
const MONTHS = 'Januar Jänner Februar März April Mai Juni Juli August September Oktober November Dezember';

/** What is often counted, also as the end of a compound. */
const COUNTED =
  'geburtstag jahrestag todestag hochzeitstag spieltag jubiläum lebensjahr jahrtausend platz rang stock etage geschoss klasse semester ' +
  'auflage ausgabe kapitel liga runde minute etappe quartal halbjahr halbzeit weltkrieg bezirk armee division sinfonie symphonie advent kongress parteitag';

const TOKEN = new RegExp(
  [
    ...ADDRESSES,
    `[a-z][\\w-]{0,63}\\.(?:de|at|ch)${END}`,
    // "z.B.", "u.a.", "e.V."
    '(?:\\p{L}\\.){2,8}',
    `${either(ABBREVIATIONS)}\\.(?!\\.)|\\p{L}{2,30}str\\.`,
    // "1990er" and "32jährig" are one word, but "5kg" is two.
    `\\d+(?:[.,:/]\\d+)*(?:${POWER}|(?:er|\\p{L}{3})${LETTER}*)?`,
    // "geht's" is "geht es".
    `(?<=${LETTER})['’]s${END}`,
    // "Ein- und Ausgang", "Lehrer*innen", "O'Brien"
    `${LETTER}+(?:(?:['’](?!s${END})|[*:_](?=in(?:nen)?${END}))${LETTER}+)*(?:-(?=,|\\s{1,9}(?:und|oder|bzw|sowie|bis)${END}))?`,
    "``|''",
    ...SYMBOLS,
  ].join('|'),
  'giuy',
);

/** An ordinal keeps its full stop: "am 3. Mai", "der 2. große Krieg", "Ludwig XIV. starb". A year does not. */
const ORDINAL = new RegExp(
  [
    `(?:\\d{1,3}|[IVX]{1,5}|\\d{1,2}\\.\\d{1,2})\\.(?=[,/)–-]|\\s{1,9}(?:\\p{Ll}|${either(MONTHS)}|Jahrhundert))`,
    `(?<=(?<!${LETTER})(?:[Dd](?:e[mnrs]|ie|as)|[AaIi]m|[Zz]u[mr]|[Vv]om|[Bb]eim|ins|(?:sein|ihr|mein|jed)e[mnrs]?)\\s{1,9})\\d{1,3}\\.(?=\\s{1,9}\\p{L})`,
    `\\d{1,3}\\.(?=\\s{0,9}(?:Jh|\\p{L}{0,30}${eitherCase(COUNTED)}\\p{Ll}{0,2}${END}))`,
    // "Omas 90. Fest", "als 3. Kind", "der 2. und 3. Band"
    `(?<=(?<!${LETTER})(?:\\p{Lu}\\p{Ll}{1,30}[aeiouy]s|als|(?:[dk]?ein|unser|eur|dies)(?:e[mnrs]?)?|sein|ihr|mein|dessen|deren|\\d\\.(?:,| und| oder| bis))\\s{1,9})(?<!(?:Haus|Preis|Gleis|Kreis|[Mm]inus|[Pp]lus|Bus)\\s)\\d{1,3}\\.(?=\\s{1,9}(?!(?:${OPENERS})${END})\\p{L})`,
  ].join('|'),
  'uy',
);
/** "J. Gutenberg", "z. B.", "500 v. Chr."; but a unit after a number ends its sentence: "Er ist 2 m." */
const INITIAL = /(?<![°º'’-] ?|Vitamin )(?!(?<=\d ?)[mglhst])\p{L}\.(?=\s{1,9}[\p{L}\d]|,)/uy;

/** The German tokens of Universal Dependencies. A contraction such as "im" stays whole. */
export const tokenizeGerman = tokenizerOf(
  (text, at) =>
    text.slice(at, plainWordEnd(text, at)) ||
    match(ORDINAL, text, at) ||
    match(INITIAL, text, at) ||
    match(TOKEN, text, at),
  rejoinsGerman,
);
