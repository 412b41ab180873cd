// Compiles German lemmas, genders and irregular forms: node dist/train/german/lexicon.js DATA
// The table of forms has no parts of speech and many errors, so the corpus decides where they disagree.
import { writeFileSync } from 'node:fs';
import { compareText } from '../../src/core/fact.js';
import { GERMAN_FILES } from '../../src/language/german/files.js';
import { ADJECTIVE_ENDING, nounBases } from '../../src/language/german/inflection.js';
import { type Gender, GermanLexicon, type GermanWords } from '../../src/language/german/lexicon.js';
import { tokenizeGerman } from '../../src/language/german/tokenizer.js';
import { dataPath, readLines } from '../data.js';
import { germanParagraphs, trainingSentences } from './corpus.js';

/** Determiners after which a noun is singular and has no ending, but for weak nouns: "einen Studenten". */
const SINGULAR: [RegExp, Gender | 'either'][] = [
  [/^(?:eine|einer|zur|jede)$/, 'Fem'],
  [/^(?:das|ins)$/, 'Neut'],
  [/^(?:einen|jeden)$/, 'Masc'],
  [/^(?:ein|kein|einem|dem|im|am|vom)$/, 'either'],
];
/** After these a noun has no ending at all. */
const BARE = /^(?:[Kk]ein|[Ee]in|[MmDd]ein|Der|[Jj]eder|ins)$/;
/** A form is a lemma if this share of its uses follow such a determiner. */
const SINGULAR_SHARE = 0.08;
const PREFIXES = ['ab', 'an', 'auf', 'aus', 'ein', 'um', 'ver', 'be'];
const LONGEST_FORM = 24;
/** Participles with an adjective's ending, which the table lists under their verbs. */
const ADJECTIVAL = /[elr]nd$|..en(?:er|st)?e[mnrs]?$/;
/** Common forms that the table lacks. */
const MISSING_FORMS = Object.entries({
  wissen: 'weiß weißt wisst wusste wussten wusstest wüsste wüssten gewusst',
  messen: 'misst mißt',
  tun: 'taten',
  müssen: 'muss musst musste mussten musstest gemusst',
}).flatMap(([lemma, forms]) => forms.split(' ').map((form) => [form, lemma]));
const NOUN = /^\p{Lu}\p{Ll}+$/u;

const counts = new Map<string, number>();
const count = (key: string): number => counts.get(key) ?? 0;
const add = (key: string): void => void counts.set(key, count(key) + 1);
const frequency = (form: string): number => Math.round(2 * Math.log(1 + count(form)));

const table = new Map(
  readLines(dataPath('annotated', 'lexicon', 'de-lemma-lookup.tsv.gz')).map(
    (line) => line.split('\t') as [string, string],
  ),
);
const tableLemmas = new Set(table.values());
const isAdjective = (lemma: string): boolean =>
  ['em', 'er', 'm'].some((ending) => table.get(lemma + ending) === lemma) && /^\p{Ll}/u.test(lemma);
const isVerb = (lemma: string): boolean =>
  /^\p{Ll}+(?:en|[lr]n)$/u.test(lemma) &&
  ['t', 'et', 'st', 'est'].some((ending) => table.get(lemma.replace(/e?n$/, ending)) === lemma);

for (const paragraph of germanParagraphs()) {
  const forms = tokenizeGerman(paragraph).map(({ form }) => form);
  forms.forEach((form, at) => {
    add(form);
    if (forms[at - 1] === 'zu' && /^\p{Ll}+(?:en|[lr]n)$/u.test(form) && /^[.,]$/.test(forms[at + 1]))
      add(`zu ${form}`);
    if (!NOUN.test(form) || forms[at + 1] === '-') return;
    let before = at - 1;
    while (
      before > 0 &&
      /e[mnrs]?$/.test(forms[before]) &&
      isAdjective(table.get(forms[before]) ?? '') &&
      !/^k?ein|^jede/.test(forms[before])
    )
      before--;
    // After a comma, "das" and "dem" are relative pronouns.
    if (before < 0 || forms[before - 1] === ',') return;
    const gender = SINGULAR.find(([determiner]) => determiner.test(forms[before].toLowerCase()))?.[1];
    // At the start of a sentence, "Der" is nearly always a nominative.
    if (forms[before] === 'Der') add(`${form} Masc`);
    if (BARE.test(forms[before])) add(`${form} bare`);
    if (gender) for (const key of [gender, 'singular']) add(`${form} ${key}`);
  });
}

const words: GermanWords = {
  nouns: {},
  verbs: {},
  adjectives: {},
  genders: { Masc: [], Fem: [], Neut: [] },
  irregular: { nouns: {}, verbs: {}, adjectives: { hoh: 'hoch', höher: 'hoch' } },
  closed: {},
};
const tokens = trainingSentences().flatMap((sentence) => sentence.tokens);
for (const { form, upos } of tokens) add(`${form} ${upos}`);

function isNoun(form: string): boolean {
  const singular = count(`${form} singular`);
  if (count(`${form} bare`) > 0.04 * count(form)) return true;
  const listedAs = table.get(form) ?? '';
  const inflected = NOUN.test(listedAs) && listedAs !== form;
  const bases = nounBases(form).filter(
    (base) =>
      base !== form &&
      (count(`${base} singular`) > 0 || (form === `${base}n` && count(base) > 0)) &&
      (form !== `${base}er` || genderOf(base) === 'Neut'),
  );
  // "dem Menschen" and "im Jahre" are singular, but have an ending.
  const plain = count(`${form} Fem`) + count(`${form} Neut`);
  if (
    /[en]$/.test(form) &&
    plain <= SINGULAR_SHARE * count(form) &&
    bases.length > 0 &&
    (inflected || !tableLemmas.has(form))
  )
    return form.endsWith('en') && !inflected && singular > 0.2 * count(form);
  if (singular > SINGULAR_SHARE * count(form)) return singular > 1 || !inflected;
  // The table makes a noun of every adjective's every form.
  if (isAdjective(table.get(form.toLowerCase()) ?? '') && singular === 0) return false;
  const plural = bases.length > 0 && count(form) > 3 && singular < 0.03 * count(form);
  return !inflected && !plural && (tableLemmas.has(form) || (bases.length === 0 && count(`${form} NOUN`) > 1));
}

function genderOf(noun: string): Gender | undefined {
  const [feminine, neuter, masculine, either] = ['Fem', 'Neut', 'Masc', 'either'].map((key) => count(`${noun} ${key}`));
  if (feminine > neuter + masculine + either) return 'Fem';
  if (neuter !== masculine) return neuter > masculine ? 'Neut' : 'Masc';
  // A neuter would have come with "das" by now.
  return either > 2 ? 'Masc' : undefined;
}

for (const word of [...new Set([...tableLemmas, ...counts.keys()])].sort(compareText)) {
  if (NOUN.test(word) && isNoun(word)) {
    words.nouns[word.toLowerCase()] = frequency(word);
    const gender = genderOf(word);
    if (gender) words.genders[gender].push(word.toLowerCase());
  }
  // The table lacks some verbs, which the corpus shows after "zu", or which it has only behind a prefix.
  const conjugated = ['t', 'et', 'te', 'ete'].some((ending) => count(word.replace(/e?n$/, ending)) > 0);
  const prefixed = word.length > 5 && PREFIXES.filter((prefix) => isVerb(prefix + word)).length > 1;
  if (conjugated && (count(`zu ${word}`) > 0 || prefixed)) words.verbs[word] = frequency(word);
  if (!tableLemmas.has(word)) continue;
  const tagged = count(`${word} AUX`) + count(`${word} VERB`) > 0 && /(?:en|[lr]n|sein|tun)$/.test(word);
  if (isVerb(word) || (tagged && !isAdjective(word)) || word === 'sein') words.verbs[word] = frequency(word);
  const uses = count(word) + count(`${word}e`) + count(`${word}en`);
  // Participles that no text uses as adjectives are left to the rules.
  const listedAdjective = isAdjective(word) || (count(`${word} ADJ`) > 1 && /^\p{Ll}+(?:e[lr]|ch)$/u.test(word));
  if (listedAdjective && (uses > 0 || !/end$|ge.*(?:t|en)$|iert$/.test(word)))
    words.adjectives[word] = Math.round(2 * Math.log(1 + uses));
}

/** The table lacks some common forms, but has them behind a prefix: "gaben" is in "nachgaben". */
function withoutPrefix([form, lemma]: string[]): string[][] {
  const found: string[][] = [];
  for (let start = 2; start < form.length - 2 && lemma.startsWith(form.slice(0, start)); start++)
    if (
      isVerb(lemma) &&
      count(lemma.slice(start)) > 2 &&
      lemma.slice(start) in words.verbs &&
      count(form.slice(start)) > 0
    )
      found.push([form.slice(start), lemma.slice(start)]);
  return found.filter(([rest]) => !(rest in words.verbs) && !rest.startsWith('zu'));
}

const verbs = tokens.filter(({ upos }) => /^(?:VERB|AUX)$/.test(upos));
// The table has the spelling of before 1996: "ißt", "schloß".
const respelt = [...table].flatMap(([form, lemma]) =>
  form.includes('ß') ? [[form.replaceAll('ß', 'ss'), lemma]] : [],
);
const listed = [
  ...table,
  ...respelt.filter(([form]) => count(form) > 0 && !table.has(form)),
  ...MISSING_FORMS,
  ...verbs.map(({ form, lemma }) => [form.toLowerCase(), lemma]),
];
const pairs = [...listed, ...listed.flatMap(withoutPrefix)];
// Short forms go first, so that "ging" accounts for "ausging".
for (let length = 2; length <= LONGEST_FORM; length++) {
  const lexicon = new GermanLexicon(words);
  const { irregular } = words;
  for (const [form, lemma] of pairs.filter((pair) => pair[0].length === length && pair[0] !== pair[1])) {
    const word = form.toLowerCase();
    if (NOUN.test(lemma)) {
      if (lexicon.nouns.has(lemma.toLowerCase()) && count(form) > 0 && !lexicon.noun(word))
        irregular.nouns[word] = lemma.toLowerCase();
    } else if (form === word && lexicon.verbs.has(lemma) && !ADJECTIVAL.test(form)) {
      const regular = [true, false].some((participle) => lexicon.verb(form, participle) === lemma);
      if (!regular && count(lemma) >= count(irregular.verbs[form])) irregular.verbs[form] = lemma;
    } else if (form === word && lexicon.adjectives.has(lemma) && count(form) > 0 && !lexicon.adjective(form))
      irregular.adjectives[form.replace(ADJECTIVE_ENDING, '')] = lemma;
  }
}

for (const { form, upos, lemma } of tokens) {
  const key = `${form.toLowerCase()} ${upos}`;
  if (!/^(?:DET|PRON|AUX)$/.test(upos) || /^(?:beid|mehrer)$/.test(lemma)) continue;
  add(`${key} ${lemma}`);
  if (count(`${key} ${lemma}`) > Math.max(1, count(`${key} ${words.closed[key]}`))) words.closed[key] = lemma;
}

writeFileSync(GERMAN_FILES.lexicon, `${JSON.stringify(words)}\n`);
