// German verb groups: which word is finite, and in what tense and mood.
import { wordSet } from '../../core/collections.js';
import type { Token } from '../sentence.js';
import { withoutUmlaut } from './inflection.js';
import type { GermanLemmatizer } from './lemmatizer.js';
import type { GermanTree } from './tree.js';

export type VerbForm = 'FIN' | 'INF' | 'IZU' | 'PP' | 'IMP';
/** By token. */
export type VerbForms = readonly (VerbForm | undefined)[];

export const AUXILIARY = /^(?:aux|cop)/;
export const SUBJECT = /^[nc]subj/;
/** Verbs whose complement is what someone says or thinks. */
export const SAYING = wordSet(
  'sagen meinen erklären behaupten berichten betonen glauben denken fragen antworten vermuten erzählen rufen schreiben ' +
    'dementieren versichern warnen klagen flüstern schreien erwidern entgegnen äußern melden verkünden erläutern bestätigen hoffen fürchten ' +
    'schätzen argumentieren beteuern bemerken prognostizieren versprechen befürchten kritisieren bekräftigen ergänzen ' +
    'mitteilen hinzufügen zugeben angeben bekanntgeben ankündigen einräumen feststellen annehmen vorhersagen voraussagen',
);
/** These have no "ge" in their participle: "verkauft", "repariert". */
const INSEPARABLE =
  /^(?:\p{L}{2,8}?)??(?:be|emp|ent|er|ge|miss|ver|zer|über|unter|um|durch|wider|wieder|hinter|voll)..|ieren$/u;
/** Behind such a prefix, the participles of these verbs are spelt like their infinitives. */
const LIKE_INFINITIVE =
  /(?:be|emp|ent|er|ge|miss|ver|zer|über|unter|um|durch|wider|hinter)(?:kommen|geben|fallen|halten|lassen|raten|gessen|messen|fahren|tragen|schlagen|sehen|lesen|treten|rufen|laufen|fangen|graben|laden|wachsen|stoßen|schlafen|schehen)$/;
const PAST_SUBJUNCTIVE = /^(?:wär|hätt|würd|könnt|müsst|müßt|dürft|möcht|wüsst|bräucht)e?(?:n|s?t)?$/;
const IRREGULAR_PRESENT = /^(?:bin|bist|ist|sind|seid|sei(?:en)?|wird|kann|muss|muß|darf|mag|will|weiß)$/;

export const isVerb = ({ upos }: Token): boolean => upos === 'VERB' || upos === 'AUX';

const count = (word: string, part: string): number => word.split(part).length;

/** The form of each verb of a tree. */
export function verbForms(tree: GermanTree, lemmatizer: GermanLemmatizer): VerbForms {
  const { tokens, words } = tree;
  const forms: (VerbForm | undefined)[] = tokens.map(() => undefined);
  const infinitive = (word: number): string => lemmatizer.lemma(tokens[word]);
  const isInfinitive = (word: number): boolean => infinitive(word) === words[word];
  const hasInfix = (word: number): boolean =>
    words[word] === 'worden' ||
    (/[nt]$/.test(words[word]) && count(words[word], 'ge') > count(lemmatizer.lemma(tokens[word], true), 'ge'));
  const mayBeParticiple = (word: number): boolean =>
    hasInfix(word) ||
    (/(?:[^t]en|t|[ai]tten|[lor]ten)$/.test(words[word]) &&
      INSEPARABLE.test(infinitive(word)) &&
      (!isInfinitive(word) || LIKE_INFINITIVE.test(words[word])));

  /** A verb under an auxiliary. "Bekommen" is a participle under "haben", and an infinitive under "können" or "wird es". */
  function governed(word: number, auxiliaries: readonly number[]): VerbForm {
    if (!isInfinitive(word) || hasInfix(word)) return 'PP';
    const perfect = (other: number): boolean =>
      (tokens[other].deprel === 'aux:pass' && tree.first(word, /^obj$/) < 0) ||
      /^(?:haben|sein)$/.test(infinitive(other));
    return mayBeParticiple(word) && auxiliaries.some(perfect) ? 'PP' : 'INF';
  }

  /** A verb with no auxiliary of its own. */
  function alone(word: number): VerbForm {
    const { head, deprel } = tokens[word];
    const hasSubject = tree.first(word, SUBJECT) >= 0;
    // "Sie hat gekocht und das Essen verkauft": the second verb is last in its clause, and shares "hat".
    const last = !tree.dependents[word].some(
      (other) => other > word && /^(?:nsubj|obj|obl|advmod|compound)/.test(tokens[other].deprel),
    );
    if (deprel === 'conj' && last && forms[head] === 'PP' && mayBeParticiple(word)) return 'PP';
    if (deprel === 'conj' && last && /^I[NZ]/.test(forms[head] ?? '') && isInfinitive(word) && !hasSubject)
      return 'INF';
    // "Gehört" and "gelangt" can be finite; "gesagt" cannot.
    if (hasInfix(word) && (!hasSubject || lemmatizer.lexicon.verb(words[word], false) === undefined)) return 'PP';
    if (hasSubject || (deprel === 'conj' && forms[head] !== 'IMP') || AUXILIARY.test(deprel)) return 'FIN';
    if (isInfinitive(word)) return last ? 'INF' : 'FIN';
    if (head >= 0 && deprel !== 'conj' && mayBeParticiple(word) && last) return 'PP';
    const opens = word === 0 || words[word - 1] === 'bitte' || deprel === 'conj';
    return opens && !/(?:te|st|n)$/.test(words[word]) && words.at(-1) !== '?' && tree.first(word, /^expl/) < 0
      ? 'IMP'
      : 'FIN';
  }

  tokens.forEach((token, head) => {
    const auxiliaries = tree.all(head, AUXILIARY).filter((word) => isVerb(tokens[word]));
    const verbal = isVerb(token) && !AUXILIARY.test(token.deprel);
    if (!verbal && auxiliaries.length === 0) return;
    const afterZu = (word: number): boolean =>
      words[word - 1] === 'zu' && tokens[word - 1].upos === 'PART' && isInfinitive(word);
    const open = auxiliaries.filter((word) => !hasInfix(word) && !afterZu(word) && words[word] !== 'sein');
    // The finite verb stands second in a main clause and last in a subordinate one.
    const finite = open.find((word) => !isInfinitive(word)) ?? open.find((word) => word < head) ?? open.at(-1);
    for (const word of auxiliaries)
      forms[word] = hasInfix(word) ? 'PP' : word === finite || !isInfinitive(word) ? 'FIN' : 'INF';
    if (!verbal) return;
    if (/zu.+n$/.test(words[head]) && count(words[head], 'zu') > count(infinitive(head), 'zu')) forms[head] = 'IZU';
    else if (afterZu(head)) forms[head] = 'INF';
    else forms[head] = auxiliaries.length > 0 ? governed(head, auxiliaries) : alone(head);
  });
  return forms;
}

/** The finite verb of the clause that `predicate` heads, or -1. */
export const finiteVerb = (tree: GermanTree, forms: VerbForms, predicate: number): number =>
  [predicate, ...tree.all(predicate, AUXILIARY)].find((word) => forms[word] === 'FIN') ?? -1;

/** A finite verb is plural if it ends in -n. One in -t is singular, or goes with "ihr". */
export const isPluralVerb = (word: string): boolean => /(?:[eu]n|[lr]n|sind)$/.test(word);

/** Mood, number, person and tense. `subject` is the subject's word, or empty. */
export function finiteFeatures(word: string, lemma: string, subject: string): string[] {
  const person = /^(?:ich|wir)$/.test(subject) ? 1 : /^(?:du|ihr)$/.test(subject) ? 2 : 3;
  const stem = lemma.replace(/e?n$/, '').replaceAll('ß', 'ss');
  const spelt = word.replaceAll('ß', 'ss');
  const regular = spelt.startsWith(stem);
  let past = /^e?te/.test(spelt.slice(stem.length));
  // Of the strong forms in -t, "gibt" and "hält" are present, and "hielt" and "bat" past.
  if (!regular && !IRREGULAR_PRESENT.test(word))
    past = !word.endsWith('t') || (stem.endsWith('t') && !/ä|tritt$|ilt$|icht$/.test(word)) || /^w[au]r/.test(word);
  // "Er sagt, sie habe keine Zeit" and "es gäbe".
  const subjunctive =
    /^sei(?:en)?$/.test(word) ||
    PAST_SUBJUNCTIVE.test(word) ||
    (person === 3 && subject !== '' && spelt === `${stem}e`) ||
    (past && !regular && /[äöü][^aeiou]*en?$/.test(word) && withoutUmlaut(lemma) === lemma);
  return [
    `Mood=${subjunctive ? 'Sub' : 'Ind'}`,
    `Number=${isPluralVerb(word) || subject === 'ihr' ? 'Plur' : 'Sing'}`,
    `Person=${person}`,
    `Tense=${past ? 'Past' : 'Pres'}`,
    'VerbForm=Fin',
  ];
}

/** The verb with its separated prefix: "abschließen" for "schließt die Tür ab". */
export function verbLemma(tokens: readonly Token[], verb: number): string {
  const prefix = tokens.find(({ head, deprel }) => head === verb && deprel === 'compound:prt');
  return (prefix?.form.toLowerCase() ?? '') + tokens[verb].lemma;
}
