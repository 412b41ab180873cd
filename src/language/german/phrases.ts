// Phrases whose role their words settle, before case is looked at.
import type { GermanLemmatizer } from './lemmatizer.js';
import type { GermanTree } from './tree.js';

const TIME =
  /^(?:\p{L}*(?:tag|morgen|abend|nacht|woche|wochenende|monat|jahr|stunde|minute|sommer|winter|herbst)|mittwoch|frühling|mal)$/u;
/** "Vertrag" and "Beitrag" are no days. */
const NO_TIME = /trag$|bundestag|landtag|reichstag|parteitag/;
const POINTS_IN_TIME = /^(?:jede|letzte|nächste|vorige|vergangene|kommende|diese)[mnrs]?$/;
const FOLLOWS_TIME = /^(?:später|früher|zuvor|danach|lang|vorher)$/;
const WEIGHS_TIME = /^(?:sein|werden|bleiben|beginnen|enden|dauern|vergehen|verbringen|genießen)$/;

/** "Jeden Morgen" and "drei Jahre später" say when, and are neither subject nor object. */
export function labelTime(tree: GermanTree, noun: number, lemmatizer: GermanLemmatizer): void {
  const { tokens, words } = tree;
  const token = tokens[noun];
  if (token.upos !== 'NOUN' || !/^(?:nsubj|obj|obl:arg)/.test(token.deprel) || tokens[token.head]?.upos !== 'VERB')
    return;
  const lemma = lemmatizer.lemma(token).toLowerCase();
  if (!TIME.test(lemma) || NO_TIME.test(lemma)) return;
  // "Dieses Jahr bringt Regen" has no other subject.
  const spare =
    tree.all(token.head, /^(?:nsubj|obj|obl:arg)/).length > (token.deprel === 'obj' ? 1 : 2) ||
    /^(?:jeden|diesen)$/.test(words[noun - 1] ?? '');
  const pointed =
    spare &&
    POINTS_IN_TIME.test(words[noun - 1] ?? '') &&
    !WEIGHS_TIME.test(lemmatizer.lemma(tokens[token.head], true));
  if (pointed || FOLLOWS_TIME.test(words[noun + 1] ?? '')) token.deprel = 'obl';
}

/** "Es" is the subject of "es gibt", and an object where it follows another subject and stands for no clause. */
export function labelEs(tree: GermanTree, word: number, lemmatizer: GermanLemmatizer): void {
  const { tokens, words } = tree;
  const token = tokens[word];
  const verb = token.head;
  if (words[word] !== 'es' || token.deprel !== 'expl' || tokens[verb]?.upos !== 'VERB') return;
  const subject = tree.first(verb, /^nsubj$/);
  // "Es regnet"
  if (tree.first(verb, /^(?:[nc]subj|[cx]comp|aux:pass)/) < 0) token.deprel = 'nsubj';
  const object = tree.first(verb, /^obj$/);
  if (
    lemmatizer.lemma(tokens[verb], true) === 'geben' &&
    (subject < 0 || object < 0) &&
    tree.first(verb, /^compound:prt$/) < 0
  ) {
    token.deprel = 'nsubj';
    if (subject >= 0) tokens[subject].deprel = 'obj';
  } else if (subject >= 0 && subject < word && object < 0 && tree.first(verb, /^(?:[cx]comp|csubj)/) < 0)
    token.deprel = 'obj';
}

/** "Von 2006 bis 2008" is one phrase. */
export function joinRange(tree: GermanTree, end: number): void {
  const { tokens, words } = tree;
  const until = tree.first(end, /^case$/);
  const start = until - 1;
  if (words[until] !== 'bis' || start < 0 || tokens[start].head !== tokens[end].head || tokens[end].head < 0) return;
  if (/^vo[nm]$/.test(words[tree.first(start, /^case$/)] ?? ''))
    Object.assign(tokens[end], { head: start, deprel: 'nmod' });
}

const PERSON =
  /(?:erin|istin|entin|[äö]\p{L}+in|chefin|freundin|nachbarin|kundin|frau|mutter|tochter|schwester|oma|tante|kind|mädchen|leute|eltern|firma|polizei|regierung|familie|mann|[^e]er|ist|ent|eur)$/u;

/** A name, a personal pronoun, or a noun whose ending is mostly that of people. */
export function isPerson({ tokens, words }: GermanTree, word: number, lemmatizer: GermanLemmatizer): boolean {
  const token = tokens[word];
  if (token.upos !== 'NOUN') return token.upos === 'PROPN' || /^(?:ich|du|sie|wir)$/.test(words[word]);
  const lemma = lemmatizer.lemma(token).toLowerCase();
  // "Fenster" and "Mauer" are no agents.
  return (
    PERSON.test(lemma) &&
    (/(?:mutter|tochter|schwester)$|[^r]$/.test(lemma) || lemmatizer.lexicon.gender(lemma) === 'Masc')
  );
}

/** In "weil der Bäcker Brezeln backt", the second noun is the verb's object, and no name of the first. */
export function freeObject(tree: GermanTree, noun: number, lemmatizer: GermanLemmatizer): void {
  const { tokens, words } = tree;
  const token = tokens[noun];
  if (token.upos !== 'NOUN' || token.deprel !== 'appos' || token.head !== noun - 1) return;
  const { upos, deprel, head: verb } = tokens[token.head];
  if (
    upos !== 'NOUN' ||
    !/^(?:nsubj|obl:arg)$/.test(deprel) ||
    tokens[verb]?.upos !== 'VERB' ||
    words[token.head] === 'frau'
  )
    return;
  if (
    tree.first(verb, /^(?:obj|ccomp)$/) < 0 &&
    isPerson(tree, token.head, lemmatizer) &&
    lemmatizer.lexicon.noun(words[noun])
  )
    Object.assign(token, { head: verb, deprel: 'obj' });
}

/** A noun is no conjunct or name of a verb, but its object: "verkauft weder Bier noch Wein", "umfasst: Kost und Logis". */
export function labelObject(tree: GermanTree, noun: number): void {
  const { tokens, words } = tree;
  const token = tokens[noun];
  if (token.upos !== 'NOUN' || !/^(?:conj|appos)$/.test(token.deprel) || tokens[token.head].upos !== 'VERB') return;
  const opens = /^(?:weder|sowohl|entweder|:)$/.test(words[token.head + 1]);
  if (opens && tree.first(token.head, /^obj$/) < 0 && tree.first(noun, /^(?:cop|nsubj|case)/) < 0) token.deprel = 'obj';
}

/** ", so die Polizei" names who says all the rest. */
export function labelSource(tree: GermanTree, so: number): void {
  const { tokens, words } = tree;
  const source = tokens[so].head;
  if (words[so] !== 'so' || words[so - 1] !== ',' || source < so || !/^(?:NOUN|PROPN)$/.test(tokens[source].upos))
    return;
  if (!/^(?:appos|conj|parataxis)$/.test(tokens[source].deprel) || tree.first(source, /^(?:cop|case)/) >= 0) return;
  Object.assign(tokens[source], { head: tokens.findIndex(({ head }) => head < 0), deprel: 'obl' });
  tokens[so].deprel = 'case';
}

/** The first conjunct heads all the others, where the network makes a chain of them. */
export function flattenList({ tokens }: GermanTree, word: number): void {
  const token = tokens[word];
  const previous = tokens[token.head];
  if (token.deprel === 'conj' && previous.deprel === 'conj' && previous.upos === token.upos) token.head = previous.head;
}

/** "Weder Fisch noch Fleisch" is a coordination. */
export function joinNor(tree: GermanTree, nor: number): void {
  const { tokens, words } = tree;
  const second = tokens[nor].head;
  const neither = words[nor] === 'noch' && second > nor ? words.lastIndexOf('weder', nor) : -1;
  const first = tokens[neither]?.head ?? -1;
  if (first < 0 || first > nor || tokens[first].upos !== tokens[second].upos || tree.isWithin(first, second)) return;
  if (tokens[first].deprel === 'conj' && tokens[first].head === tokens[second].head)
    tokens[first].deprel = tokens[second].deprel;
  Object.assign(tokens[second], { head: first, deprel: 'conj' });
  Object.assign(tokens[nor], { upos: 'CCONJ', deprel: 'cc' });
}
