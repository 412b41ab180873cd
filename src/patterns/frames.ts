// Reduces a document to what patterns are matched against (Yangarber et al. 2000), and to its words.

import { wordSet } from '../core/collections.js';
import type { Document, Span } from '../core/document.js';
import type { Argument, Clause, Context } from '../language/clause.js';
import { extractClauses } from '../language/clauses/extract.js';
import { Tree } from '../language/clauses/tree.js';
import type { Sentence, Token } from '../language/sentence.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import { ADVERBIAL_PARTICLES } from '../lexicon/word-classes.js';
import { kindsOf } from './classes.js';
import { canAct, type Filler, readFiller, readFillers } from './fillers.js';

/** A clause in the active voice, or a noun with its modifiers. */
export interface Frame {
  /** Its number in the document. */
  sentence: number;
  /** A lemma, with any particle: `take_over`. */
  predicate: string;
  nominal: boolean;
  negated: boolean;
  context: Context | null;
  fillers: Filler[];
  /** The verbs that "and" or "or" joins it to. */
  conjuncts: string[];
}

export interface FramedDocument {
  /** Each has the lemmas of its content words. */
  sentences: (Span & { words: string[] })[];
  titleWords: string[];
  frames: Frame[];
}

interface Reading {
  /** The document's. */
  text: string;
  sentence: number;
  tree: Tree;
  clauses: Clause[];
}

const CONTENT = wordSet('NOUN PROPN VERB ADJ');
/** These lend their arguments to an event noun: who "carried out the attack" is who attacked. */
const SUPPORT_VERBS = wordSet(
  'carry commit perpetrate launch stage conduct make complete undertake mount attempt plan order participate',
);
const ACCUSING = wordSet('accuse blame charge suspect convict');
export const PLAIN_WORD = /^\p{L}[\p{L}_-]+$/u;

/** "They claimed responsibility for the attack" and "they are responsible for killing him" say who did it. */
const isResponsibility = (token?: Token): boolean => /^responsib/.test(token?.lemma ?? '');

/** "Acme said it acquired Bolt" and "The board named Ann Lee" may be parsed as passives, but they have no "was". */
function isFalsePassive(tree: Tree, { passive, predicate, arguments: found }: Clause): boolean {
  const { deprel, head } = tree.tokens[predicate];
  const onlyVerb = deprel === 'acl' && tree.tokens[head].head < 0 && tree.child(head, 'cop') < 0;
  return (
    passive &&
    (deprel === 'ccomp' || onlyVerb) &&
    tree.children(predicate, 'aux:pass').length === 0 &&
    !found.some(({ role }) => role === 'subject')
  );
}

function roleOf(tree: Tree, clause: Clause, { role, head, preposition }: Argument): string {
  if (role === 'clause') return '';
  if (role === 'oblique') return preposition || (tree.tokens[head].ner.endsWith('TIME') ? 'on' : '');
  if (isFalsePassive(tree, clause)) return head < clause.predicate ? 'subject' : 'object';
  if (role === 'complement') return clause.copular ? 'object' : 'as';
  // "They named her president" is parsed like "they gave her a book", but says that they named her as president.
  const renames = clause.arguments.some(
    (other) => other.role === 'object' && kindsOf(tree.tokens[other.head].lemma).classes.includes('<person>'),
  );
  if (renames && clause.arguments.some((other) => other.role === 'indirect'))
    return { subject: 'subject', indirect: 'object', object: 'as' }[role];
  return role === 'indirect' ? 'to' : role;
}

/** In "Acme said it will sell", the seller is Acme. */
function speakerOr(tree: Tree, { claimant }: Clause, role: string, head: number): number {
  const { upos, lemma } = tree.tokens[head];
  return role === 'subject' && claimant >= 0 && upos === 'PRON' && /^(it|he|she)$/.test(lemma) ? claimant : head;
}

/** The clause's arguments, with the subject that only the meaning of the clause above can give. */
function argumentsOf({ tree, clauses }: Reading, clause: Clause): Argument[] {
  const own = clause.arguments;
  const parent = clauses.find(({ predicate }) => predicate === clause.parent);
  if (!parent || !clause.marker || clause.passive) return own;
  const lent = (from: Argument['role']): Argument[] =>
    parent.arguments.flatMap((argument) => (argument.role === from ? { ...argument, role: 'subject' } : []));
  const stated = own.filter(({ role, understood }) => role !== 'subject' || !understood);
  if (stated.some(({ role }) => role === 'subject')) return own;
  // In "they accused him of killing her", he is the killer. In "Acme signed an agreement to buy Bolt", Acme buys.
  if (ACCUSING.has(parent.verb)) return [...lent('object'), ...stated];
  const { deprel, head } = tree.tokens[clause.predicate];
  const agreed = clause.marker === 'to' && deprel === 'acl' && !parent.copular;
  return agreed || isResponsibility(tree.tokens[head]) ? [...lent('subject'), ...stated] : own;
}

/** In "kidnapped by rebels in Peru", the place is the clause's too, whichever word the tree hangs it on. */
function settingOf({ tree, text }: Reading, head: number): Filler[] {
  return tree.children(head, 'nmod').flatMap((word) => {
    const role = tree.marking(word, 'case');
    return /^(in|on|at|near)$/.test(role) && /LOC|TIME/.test(tree.tokens[word].ner)
      ? readFiller(tree, text, role, word)
      : [];
  });
}

/** "Named Ann Lee president" may be parsed with one object, but a full name before a post is a phrase of its own. */
function nameAndPost({ tree, text }: Reading, head: number): Filler[] | undefined {
  const name = tree
    .children(head, 'compound')
    .find((word) => tree.tokens[word].ner === 'B-PER' && tree.tokens[word + 1].ner === 'I-PER');
  if (name === undefined || tree.tokens[head].ner !== 'O') return undefined;
  const person = readFiller(tree, text, 'object', name);
  const post = readFiller(tree, text, 'as', head);
  return post.classes.includes('<person>')
    ? [person, { ...post, text: post.text.replace(person.text, '').trim() }]
    : undefined;
}

function clauseFillers(reading: Reading, clause: Clause): Filler[] {
  const { tree, text } = reading;
  return argumentsOf(reading, clause).flatMap((argument) => {
    const role = roleOf(tree, clause, argument);
    if (!role) return [];
    const split = role === 'object' && argument.head > clause.predicate && nameAndPost(reading, argument.head);
    if (split) return split;
    const setting = argument.understood ? [] : settingOf(reading, argument.head);
    return [...readFillers(tree, text, role, speakerOr(tree, clause, role, argument.head)), ...setting];
  });
}

/** "She denied that she had resigned", but not "she did not deny it". */
const isDenied = ({ tree, clauses }: Reading, { parent, predicate }: Clause): boolean =>
  /comp$/.test(tree.tokens[predicate].deprel) &&
  clauses.some((other) => other.predicate === parent && other.verb === 'deny' && !other.negated);

function clauseFrame(reading: Reading, clause: Clause): Frame {
  const { tree, sentence } = reading;
  const next = tree.tokens[clause.predicate + 1];
  // The parser takes the particle of "step down" for an adverb as often as not.
  const adverb = next?.head === clause.predicate && ADVERBIAL_PARTICLES.has(next.lemma) ? next.lemma : '';
  const particle = clause.particle || adverb;
  const { head, deprel } = tree.tokens[clause.predicate];
  const conjuncts = [...(deprel === 'conj' ? [head] : []), ...tree.children(clause.predicate, 'conj')];
  return {
    sentence,
    predicate: particle ? `${clause.verb}_${particle}` : clause.verb,
    nominal: false,
    negated: clause.negated || isDenied(reading, clause),
    context: clause.context,
    fillers: clauseFillers(reading, clause),
    conjuncts: conjuncts.map((word) => tree.tokens[word].lemma),
  };
}

/** "The oil price" is the price of oil. "Acme's takeover" and "a rebel attack" are by Acme and by rebels. */
function nounFillers(tree: Tree, text: string, noun: number, event: boolean): Filler[] {
  return tree.dependents[noun].flatMap((word) => {
    const { deprel } = tree.tokens[word];
    if (deprel === 'nmod') {
      const role = tree.marking(word, 'case');
      const conjuncts = [word, ...tree.children(word, 'conj')];
      return role ? conjuncts.flatMap((head) => readFillers(tree, text, role, head)) : [];
    }
    if (deprel !== 'compound' && deprel !== 'nmod:poss') return [];
    const filler = readFiller(tree, text, 'of', word);
    const compound = deprel === 'compound' && filler.noun ? `${filler.words[0]} ${tree.tokens[noun].lemma}` : undefined;
    return { ...filler, role: event && canAct(filler) ? 'by' : 'of', compound };
  });
}

/** The clause that says who did what an event noun names, or when and where it happened. */
function supportOf({ tree, clauses }: Reading, noun: number): Clause | undefined {
  const { head } = tree.tokens[noun];
  const owned = isResponsibility(tree.tokens[head]);
  return clauses.find(({ verb, arguments: found }) =>
    found.some(({ role, head: word }) =>
      owned
        ? word === head
        : word === noun && (role === 'subject' ? /^(occur|happen)$/.test(verb) : SUPPORT_VERBS.has(verb)),
    ),
  );
}

function nounFrame(reading: Reading, noun: number): Frame {
  const { tree, text, sentence } = reading;
  const predicate = tree.tokens[noun].lemma;
  const { event } = kindsOf(predicate);
  const support = event ? supportOf(reading, noun) : undefined;
  const lent = (support ? clauseFillers(reading, support) : [])
    .filter((filler) => filler.role !== 'object' && filler.noun !== predicate)
    .map((filler) => (filler.role === 'subject' ? { ...filler, role: 'by' } : filler));
  return {
    sentence,
    predicate,
    nominal: true,
    negated: support?.negated || tree.dependents[noun].some((word) => tree.tokens[word].lemma === 'no'),
    context: support?.context ?? null,
    fillers: [...nounFillers(tree, text, noun, event), ...lent],
    conjuncts: [],
  };
}

function wordsOfTitle(title: string): string[] {
  const lexicon = loadLexicon();
  return (title.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .map((word) => lexicon.baseForms(word, 'n')[0] ?? lexicon.baseForms(word, 'v')[0] ?? word)
    .filter((word) => PLAIN_WORD.test(word));
}

/** The names of people, places, days and months tell of one event, and not of its kind. */
const contentWords = ({ tokens }: Sentence): string[] =>
  tokens
    .filter(
      ({ upos, lemma, ner }) =>
        CONTENT.has(upos) &&
        !/PER|LOC/.test(ner) &&
        !(ner.endsWith('TIME') && upos === 'PROPN') &&
        PLAIN_WORD.test(lemma),
    )
    .map(({ lemma }) => lemma.toLowerCase());

/** The sentences have their trees and names. */
export function frameDocument(
  { text, title = '' }: Pick<Document, 'text' | 'title'>,
  sentences: readonly Sentence[],
): FramedDocument {
  const frames = sentences.flatMap(({ tokens }, sentence) => {
    const reading = { text, sentence, tree: new Tree(tokens), clauses: extractClauses(tokens) };
    const nouns = tokens.flatMap(({ upos }, noun) => (upos === 'NOUN' ? nounFrame(reading, noun) : []));
    return [...reading.clauses.map((clause) => clauseFrame(reading, clause)), ...nouns];
  });
  return {
    sentences: sentences.map((each) => ({ start: each.start, end: each.end, words: contentWords(each) })),
    titleWords: wordsOfTitle(title),
    frames,
  };
}
