// The cases, genders and numbers that a noun phrase can have, as a set of 16 cells in one integer.
import { CONTRACTIONS } from './contractions.js';
import type { GermanLemmatizer } from './lemmatizer.js';
import type { GermanTree } from './tree.js';

const CASES = ['Nom', 'Acc', 'Dat', 'Gen'] as const;
const COLUMNS = ['Masc', 'Fem', 'Neut', 'Plur'] as const;

export const [NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE] = CASES.map((_, row) => 0xf << (4 * row));
export const [MASCULINE, FEMININE, NEUTER, PLURAL] = COLUMNS.map((_, column) => 0x1111 << column);
export const SINGULAR = MASCULINE | FEMININE | NEUTER;
const ANY = 0xffff;
const DIRECT = NOMINATIVE | ACCUSATIVE;

/** The endings of "dieser", which other determiners and adjectives without an article share. */
const STRONG: Record<string, number> = {
  er: (NOMINATIVE & MASCULINE) | ((DATIVE | GENITIVE) & FEMININE) | (GENITIVE & PLURAL),
  e: DIRECT & (FEMININE | PLURAL),
  es: (DIRECT & NEUTER) | (GENITIVE & (MASCULINE | NEUTER)),
  en: (ACCUSATIVE & MASCULINE) | (DATIVE & PLURAL),
  em: DATIVE & (MASCULINE | NEUTER),
};

const table = (rows: [words: string, cells: number][]): Map<string, number> =>
  new Map(rows.flatMap(([words, cells]) => words.split(' ').map((word) => [word, cells] as const)));

const ARTICLES = table([
  ['der', STRONG.er],
  ['die', STRONG.e],
  ['das', DIRECT & NEUTER],
  ['des', STRONG.es & GENITIVE],
  ['den', STRONG.en],
  ['dem', STRONG.em],
  ['ein kein mein dein sein ihr unser euer', (NOMINATIVE & MASCULINE) | (DIRECT & NEUTER)],
  ['eine jede', STRONG.e & SINGULAR],
  ['einen jeden', STRONG.en & SINGULAR],
  ['einer', STRONG.er & FEMININE],
  ['eines keines meines deines seines ihres unseres eures', STRONG.es & GENITIVE],
  ['keiner meiner deiner seiner ihrer unserer eurer', STRONG.er & ~NOMINATIVE],
  ['dessen deren', ANY],
]);
const PRONOUNS = table([
  ['ich du man', NOMINATIVE & SINGULAR],
  ['er wer', NOMINATIVE & MASCULINE],
  ['der', STRONG.er & ~GENITIVE],
  ['wir', NOMINATIVE & PLURAL],
  ['sie die', STRONG.e],
  ["es 's das dies was etwas nichts alles", DIRECT & NEUTER],
  ['mich dich', ACCUSATIVE & SINGULAR],
  ['ihn wen den', ACCUSATIVE & MASCULINE],
  ['mir dir', DATIVE & SINGULAR],
  ['ihm wem dem', STRONG.em],
  ['ihr', (DATIVE & FEMININE) | (NOMINATIVE & PLURAL)],
  ['ihnen denen', DATIVE & PLURAL],
  ['uns euch', (ACCUSATIVE | DATIVE) & PLURAL],
  ['sich einander', ACCUSATIVE | DATIVE],
  ['dessen deren wessen', GENITIVE],
]);
const PREPOSITIONS = table([
  ['durch für gegen ohne um wider', ACCUSATIVE],
  ['aus außer bei gegenüber gemäß mit nach seit von zu ab samt', DATIVE],
  ['an auf hinter in neben über unter vor zwischen', ACCUSATIVE | DATIVE],
  ['wegen während trotz statt aufgrund innerhalb außerhalb infolge angesichts mittels dank laut', GENITIVE | DATIVE],
]);
const GENDERS = { Masc: MASCULINE, Fem: FEMININE, Neut: NEUTER };

/** Keeps the cells that are `allowed`, unless none would be left: writers and parsers both make mistakes. */
export const narrow = (cells: number, allowed: number): number => cells & allowed || cells;

const byEnding = (word: string): number => STRONG[/e[mnrs]?$/.exec(word)?.[0] ?? ''] ?? ANY;

/** What a noun's own ending and gender allow. */
function nounCells(word: string, lemma: string, lemmatizer: GermanLemmatizer): number {
  const gender = lemmatizer.lexicon.gender(lemma);
  const singular = gender ? GENDERS[gender] : SINGULAR;
  // "der Lehrer, die Lehrer"; and a noun that is not known may be a plural.
  if (word === lemma) return !gender || (gender !== 'Fem' && /e[lnr]$|lein$/.test(word)) ? singular | PLURAL : singular;
  const ending = word.startsWith(lemma) ? word.slice(lemma.length) : '';
  if (/^e?s$|ses$|ns$/.test(ending)) return (GENITIVE & singular & ~FEMININE) | (ending === 's' ? PLURAL : 0);
  // "den Studenten", "im Jahre"
  if (/^e?n$/.test(ending)) return PLURAL | (singular & MASCULINE & ~NOMINATIVE);
  return PLURAL | (ending === 'e' ? DATIVE & singular & ~FEMININE : 0);
}

/** What the words of the phrase that `head` heads allow, whatever its role. */
export function phraseCells(tree: GermanTree, head: number, lemmatizer: GermanLemmatizer): number {
  const { tokens, words } = tree;
  const token = tokens[head];
  if (token.upos === 'PRON' || token.upos === 'DET') return PRONOUNS.get(words[head]) ?? byEnding(words[head]);
  let cells = ANY;
  let determined = false;
  for (const word of tree.dependents[head]) {
    const { deprel, upos } = tokens[word];
    const fused = deprel === 'case' ? CONTRACTIONS.get(words[word])?.[1] : undefined;
    if (fused || deprel.startsWith('det')) {
      cells = narrow(cells, ARTICLES.get(fused ?? words[word]) ?? (determined ? ANY : byEnding(words[word])));
      determined = true;
    } else if (deprel === 'amod' && upos === 'ADJ' && !determined && tokens[word].form === words[word])
      cells = narrow(cells, byEnding(words[word]) | (words[word].endsWith('en') ? STRONG.es & GENITIVE : 0));
  }
  if (token.upos !== 'NOUN') return cells;
  const lemma = (token.lemma || lemmatizer.lemma(token)).toLowerCase();
  // "Der" before a singular that is not known to be feminine marks a subject.
  if (
    cells === STRONG.er &&
    words[head] === lemma &&
    /^(?:nsubj|obj|obl:arg)/.test(token.deprel) &&
    lemmatizer.lexicon.gender(lemma) !== 'Fem'
  )
    return NOMINATIVE & MASCULINE;
  return narrow(cells, nounCells(words[head], lemma, lemmatizer));
}

/** The cases that a preposition governs. */
export const governedBy = (preposition: string): number =>
  PREPOSITIONS.get(CONTRACTIONS.get(preposition)?.[0] ?? preposition) ?? ANY;

/** Case, gender and number in the notation of CoNLL-U. What is still open is left out, but a singular beats a plural. */
export function cellFeatures(cells: number): string[] {
  const only = (masks: number[], of: number): number => masks.findIndex((mask) => (of & ~mask) === 0);
  const singular = cells & SINGULAR;
  const grammaticalCase = CASES[only([NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE], cells)];
  const gender = singular ? COLUMNS[only([MASCULINE, FEMININE, NEUTER], singular)] : undefined;
  return [
    ...(grammaticalCase ? [`Case=${grammaticalCase}`] : []),
    ...(gender ? [`Gender=${gender}`] : []),
    `Number=${singular ? 'Sing' : 'Plur'}`,
  ];
}
