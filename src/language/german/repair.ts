// Word order misleads the network where endings do not: these rules let the endings win.
import type { Token } from '../sentence.js';
import { ACCUSATIVE, DATIVE, NOMINATIVE, PLURAL, phraseCells, SINGULAR } from './agreement.js';
import { attachRelative, labelComplement, labelSecondSubject } from './clauses.js';
import type { GermanLemmatizer } from './lemmatizer.js';
import {
  flattenList,
  freeObject,
  isPerson,
  joinNor,
  joinRange,
  labelEs,
  labelObject,
  labelSource,
  labelTime,
} from './phrases.js';
import { GermanTree } from './tree.js';
import { AUXILIARY, finiteVerb, isPluralVerb, isVerb, type VerbForm, type VerbForms, verbForms } from './verbs.js';

/** Verbs of motion and change, which make their perfect with "sein": "ist gestorben" is no passive. */
const TAKES_SEIN =
  /(?:gehen|kommen|fahren|laufen|fliegen|fallen|sterben|bleiben|werden|sein|reisen|rennen|springen|steigen|sinken|wachsen|schwimmen|fliehen|fließen|wandern|landen|schehen|passieren|entstehen|aufstehen|scheinen|schwinden|wachen|einschlafen|folgen|lingen|begegnen|kehren|stürzen|tauchen|klettern|kriechen)$/;
/** These take a second nominative, and no object. */
const LINKING = /^(?:sein|werden|bleiben|heißen)$/;
const ROLES = ['nsubj', 'obj', 'obl:arg'];
const CASE_OF_ROLE = [NOMINATIVE, ACCUSATIVE, DATIVE];
const MOST_ARGUMENTS = 3;
/** The costs of an assignment of roles. A change of the network's label costs 1. */
const WRONG_CASE = 3;
const WRONG_NUMBER = 2.5;
const THING_ACTS = 2.2;
const DOUBLED = 2.5;
/** For each phrase, since a lone object is often right: "mich friert". */
const NO_SUBJECT = 0.6;

/** Gives the bare noun phrases of a clause the roles that their cases allow: "Den Mann beißt der Hund". */
function assignRoles(tree: GermanTree, predicate: number, finite: number, lemmatizer: GermanLemmatizer): void {
  const { tokens, words } = tree;
  const phrases = tree
    .all(predicate, /^(?:nsubj|obj|obl:arg|iobj)/)
    .filter((word) => /^(?:NOUN|PROPN|PRON)$/.test(tokens[word].upos) && tree.first(word, /^case$/) < 0);
  if (
    phrases.length === 0 ||
    phrases.length > MOST_ARGUMENTS ||
    LINKING.test(lemmatizer.lemma(tokens[predicate], true))
  )
    return;
  const given = phrases.map((word) =>
    tokens[word].deprel.startsWith('nsubj') ? 0 : tokens[word].deprel === 'obj' ? 1 : 2,
  );
  const cells = phrases.map((word) => phraseCells(tree, word, lemmatizer));
  const number = finite < 0 ? PLURAL | SINGULAR : isPluralVerb(words[finite]) ? PLURAL : SINGULAR;
  const needsSubject =
    finite >= 0 && tokens[predicate].deprel !== 'conj' && tree.first(predicate, /^(?:csubj|expl)/) < 0;

  // In "das Buch, das die Frau liest" no ending tells, but a relative clause seldom has a thing act on a person.
  const { deprel, head: antecedent } = tokens[predicate];
  const thingFirst =
    deprel === 'acl' &&
    /^(?:die|das)$/.test(words[phrases[0]]) &&
    phrases.length === 2 &&
    !isPerson(tree, antecedent, lemmatizer) &&
    isPerson(tree, phrases[1], lemmatizer) &&
    (cells[1] & NOMINATIVE & number) !== 0;

  function cost(roles: readonly number[]): number {
    let total = needsSubject && !roles.includes(0) ? NO_SUBJECT * roles.length : 0;
    if (thingFirst && roles[0] === 0) total += THING_ACTS;
    roles.forEach((role, at) => {
      const fitting = cells[at] & CASE_OF_ROLE[role];
      const agrees =
        role > 0 || fitting & number || words[phrases[at]] === 'ihr' || tree.first(phrases[at], /^conj$/) >= 0;
      total += Number(role !== given[at]) + (fitting === 0 ? WRONG_CASE : 0);
      // Number alone takes no subject away, unless another phrase can have the role.
      if (fitting && !agrees && phrases.length > 1) total += WRONG_NUMBER;
      if (roles.indexOf(role) < at) total += DOUBLED;
    });
    return total;
  }

  let best: number[] = given;
  let least = cost(given);
  // Of equal assignments the first wins, which is the usual order: subject, then object.
  for (let code = 0; least > 1 && code < ROLES.length ** phrases.length; code++) {
    const roles = phrases.map((_, at) => Math.floor(code / ROLES.length ** (phrases.length - 1 - at)) % ROLES.length);
    const total = cost(roles);
    if (total < least) [best, least] = [roles, total];
  }
  phrases.forEach((word, at) => {
    if (best[at] !== given[at]) tokens[word].deprel = ROLES[best[at]];
  });
}

/** "Wird gebaut" is a passive, and "wird bauen" and "hat gebaut" are none. */
function settleVoice(
  tree: GermanTree,
  predicate: number,
  form: VerbForm | undefined,
  lemmatizer: GermanLemmatizer,
): void {
  const { tokens } = tree;
  let passive = false;
  for (const word of tree.all(predicate, form === 'PP' ? AUXILIARY : /^aux/)) {
    const lemma = lemmatizer.lemma(tokens[word], true);
    // With any other verb, whether "ist" makes a perfect or a passive of state is the network's to say.
    if (lemma === 'sein' && form === 'PP' && TAKES_SEIN.test(lemmatizer.lemma(tokens[predicate], true)))
      tokens[word].deprel = 'aux';
    if (lemma !== 'sein') tokens[word].deprel = lemma === 'werden' && form === 'PP' ? 'aux:pass' : 'aux';
    passive ||= tokens[word].deprel === 'aux:pass';
  }
  if (form === 'PP' && tree.first(predicate, AUXILIARY) < 0) return;
  for (const word of tree.all(predicate, /^nsubj/)) tokens[word].deprel = passive ? 'nsubj:pass' : 'nsubj';
}

/** A preposition that ends its clause is the prefix of the last verb in second place, if the two make a verb: "rief ihn an". */
function attachPrefix(tree: GermanTree, word: number, forms: VerbForms, lemmatizer: GermanLemmatizer): void {
  const { tokens, words } = tree;
  const token = tokens[word];
  const closes = /^(?:PUNCT|CCONJ)$/.test(tokens[word + 1]?.upos ?? 'PUNCT');
  const mayBePrefix = token.deprel === 'compound:prt' || (token.upos === 'ADP' && closes && token.head < word);
  if (!mayBePrefix || token.head < 0 || tree.dependents[word].length > 0) return;
  const isSecond = (verb: number): boolean =>
    /^(?:FIN|IMP)$/.test(forms[verb] ?? '') && !tokens[verb].deprel.startsWith('acl') && tree.first(verb, /^mark$/) < 0;
  let verb = word - 1;
  while (verb >= 0 && !isSecond(verb)) verb--;
  if (verb < 0 || AUXILIARY.test(tokens[verb].deprel)) return;
  const hasPrefix = (head: number): boolean => tree.all(head, /^compound:prt$/).some((other) => other < word);
  const isListed = lemmatizer.lexicon.verbs.has(words[word] + lemmatizer.lemma(tokens[verb]));
  if (!hasPrefix(verb) && (isListed || hasPrefix(token.head)))
    Object.assign(token, { head: verb, deprel: 'compound:prt' });
}

/** Corrects the roles, the voice, the separated prefixes and the clauses of the network's tree. */
export function repairGerman(tokens: Token[], lemmatizer: GermanLemmatizer): void {
  const guessed = new GermanTree(tokens);
  for (const word of tokens.keys()) {
    // The "um" and "zu" of an infinitive are no auxiliaries.
    if (tokens[word].deprel.startsWith('aux') && /^(?:um|zu|ohne|statt)$/.test(guessed.words[word]))
      tokens[word].deprel = 'mark';
    labelTime(guessed, word, lemmatizer);
    labelEs(guessed, word, lemmatizer);
    freeObject(guessed, word, lemmatizer);
    joinNor(guessed, word);
    joinRange(guessed, word);
    labelObject(guessed, word);
    flattenList(guessed, word);
    labelSource(guessed, word);
  }
  const tree = new GermanTree(tokens);
  const forms = verbForms(tree, lemmatizer);
  tokens.forEach((token, word) => {
    labelSecondSubject(tree, word, forms);
    if (isVerb(token) && !AUXILIARY.test(token.deprel))
      assignRoles(tree, word, finiteVerb(tree, forms, word), lemmatizer);
    settleVoice(tree, word, forms[word], lemmatizer);
    attachPrefix(tree, word, forms, lemmatizer);
    attachRelative(tree, word, forms, lemmatizer);
    labelComplement(tree, word, forms, lemmatizer);
  });
}
