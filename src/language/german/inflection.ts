// Regular German inflection, undone. Each function lists what a word could be a form of; the lexicon says which exist.

const UMLAUTS: Record<string, string> = { ä: 'a', ö: 'o', ü: 'u' };

/** "häus" gives "haus". */
export const withoutUmlaut = (stem: string): string =>
  stem.replace(/[äöü](?=u?[^aeiouäöü]*(?:e[lnr])?$)/, (vowel) => UMLAUTS[vowel]);

const stems = (word: string, endings: readonly string[]): string[] =>
  endings
    .filter((ending) => word.endsWith(ending) && word.length > ending.length + 1)
    .map((ending) => word.slice(0, word.length - ending.length));

/** "Ergebnisse", "Lehrerinnen", "Museen", "Themen", "Praktika", "Organismen" */
const LEARNED_PLURALS: [RegExp, string][] = [
  [/(?<=[iu]s)se[ns]?$|(?<=in)nen$/, ''],
  [/(?:en|a)$/, 'um'],
  [/en$/, 'a'],
  [/en$/, 'us'],
];

export function nounBases(word: string): string[] {
  return [
    ...stems(word, ['n', 's', 'e', 'en', 'es', 'er', 'ern', 'ns']),
    ...stems(word, ['e', 'en', 'er', 'ern']).map(withoutUmlaut),
    // "Äpfel", "Müttern", "Gärten"
    ...(/e[lr]n?$|en$/.test(word) ? [withoutUmlaut(word.replace(/(?<=e[lr])n$/, ''))] : []),
    ...LEARNED_PLURALS.filter(([ending]) => ending.test(word)).map(([ending, base]) => word.replace(ending, base)),
  ];
}

export const ADJECTIVE_ENDING = /(?<=..)e[mnrs]?$/;

export function adjectiveBases(word: string): string[] {
  const bare = word.replace(ADJECTIVE_ENDING, '');
  const positives = stems(bare, ['er', 'st', 'est']);
  // "leisen" is from "leise", and "dunkle" from "dunkel".
  const declined = bare === word ? [] : [bare, `${bare}e`, bare.replace(/[lr]$/, 'e$&')];
  return [...declined, ...positives, ...[...positives, ...stems(word, ['er'])].map(withoutUmlaut)];
}

/** "sag" gives "sagen", "wander" "wandern", and "samml" "sammeln". */
export const infinitiveOf = (stem: string): string =>
  /[^i]e[lr]$/.test(stem) && /[aeiouäöü].*[^aeiou]e[lr]$|[ae]uer$|eier$/.test(stem)
    ? `${stem}n`
    : `${stem.replace(/(?<=[bcdfgkmpstz])l$/, 'el')}${/[bcdfgkmpstz]l$/.test(stem) ? '' : 'e'}n`;

const PERSONAL_ENDINGS = ['', 'e', 't', 'et', 'st', 'est', 'en', 'te', 'ten', 'test', 'tet'];
/** Only stems in d, t, m and n put an e before the past tense: "redete", "atmete". */
const LONG_PAST = /(?<=[dtmn])ete(?:n|t|st)?$/;

export const verbBases = (word: string): string[] =>
  stems(word, [...PERSONAL_ENDINGS, ...(LONG_PAST.exec(word) ?? [])]).flatMap((stem) => [
    infinitiveOf(stem),
    `${stem}en`,
  ]);

/** "gesagt", "gearbeitet", "gefahren" */
export const participleBases = (word: string): string[] =>
  word.startsWith('ge') ? stems(word.slice(2), ['t', 'et', 'en']).map(infinitiveOf) : [];

/** The prefixes that part from their verb. Any verb can take one, so no lexicon lists all that they make. */
export const SEPARABLE =
  '(?:(?:he?r|hin|r|dar|vor)?(?:ab|an|auf|aus|bei|ein|über|um|unter|vor|zu)|her|hin|durch|mit|nach|weg|los|zurück|zusammen|' +
  'weiter|wieder|fort|fest|frei|fern|heim|hoch|nieder|empor|entgegen|auseinander|statt|teil|dazu|davon|fertig|kaputt|leer|bereit)';
