// A question as the words to look for, and the role that it asks about.
import { wordSet } from '../../core/collections.js';
import { PERSON, pronounOf } from '../../language/references/pronouns.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import type { Uninverted } from '../reading/inversion.js';
import { CONTENT, type Occurrence, type StoryRecord } from './record.js';
import { deprelOf, type Part, partsWith, type Role, type Statement, statementsOf, wordsUnder } from './statement.js';
import { SAME, type Word, wordOf } from './words.js';

export interface Term {
  word: Word;
  /** Its token in the question, or -1. */
  token: number;
  /** Undefined if it stands outside the clause that is asked about. */
  role?: Role;
  weight: number;
  /** "He" or "they", which in a question may be anybody. */
  isOpen: boolean;
  occurrences: Occurrence[];
}

export interface Query extends Uninverted {
  /** The clause that is asked about. */
  main: Statement;
  /** The role of the question word there. */
  sought?: Part;
  terms: Term[];
  negated: boolean;
  /** "After she swam", "before lunch". */
  anchor?: { side: 'before' | 'after' | 'when'; terms: Term[] };
}

const WEIGHTS: Record<string, number> = { VERB: 1.5, NOUN: 1, PROPN: 1, ADJ: 0.8, NUM: 0.8, ADV: 0.4 };
const LIGHT = 0.5;
const PRONOUN = 0.35;
/** What a word counts for if the story has nothing like it. It is then a paraphrase as often as not. */
const ABSENT = 0.7;
/** How much less a word tells for each time that the sentences with it multiply by e. */
const COMMONNESS = 0.3;
const IDLE = wordSet(
  'be not ever still already really actually just also too very so now then there here yet even else again story likely probably exactly much many kind type sort thing accord base passage total altogether own',
);
/** These leave the event to the infinitive that follows them. */
const CATENATIVES = wordSet('want have need go decide start begin get try like choose plan manage end keep able');
const TELLERS = wordSet('author narrator writer speaker storyteller person');
export const KIND_WORDS = wordSet('kind type sort breed brand flavor flavour variety');

function termAt(record: StoryRecord, { line }: Uninverted, token: number, role?: Role): Term[] {
  const { upos, lemma } = line.tokens[token];
  const person = pronounOf(line.tokens[token])?.person;
  const isTeller = TELLERS.has(lemma) && record.narrator && (lemma !== 'person' || role === 'subject');
  if (
    person === PERSON.I ||
    (isTeller && !record.find(wordOf(line.tokens[token])).some(({ weight }) => weight === 1))
  ) {
    const word = { lemma: record.narrator?.words.has('i') ? 'i' : 'we' };
    return [{ word, token, role, weight: PRONOUN, isOpen: false, occurrences: record.find(word) }];
  }
  if (person !== undefined) {
    const isOpen = person !== PERSON.it && role === 'subject';
    return isOpen ? [{ word: { lemma }, token, role, weight: PRONOUN, isOpen, occurrences: [] }] : [];
  }
  if (!CONTENT.test(upos) || IDLE.has(lemma)) return [];
  const isLight = upos === 'VERB' && (LIGHT_VERBS.has(lemma) || CATENATIVES.has(lemma) || lemma === 'use');
  return [termOf(record, wordOf(line.tokens[token]), isLight ? LIGHT : WEIGHTS[upos], token, role)];
}

export function termOf(record: StoryRecord, word: Word, base: number, token = -1, role?: Role): Term {
  const occurrences = record.find(word);
  const sentences = new Set(occurrences.filter(({ weight }) => weight >= SAME).map(({ line }) => line)).size;
  const weight = base * (sentences === 0 ? ABSENT : 1 / (1 + COMMONNESS * Math.log(sentences)));
  return { word, token, role, weight, isOpen: false, occurrences };
}

function mainOf(statements: Statement[], gap: number): Statement {
  let main = statements.find(({ clause }) => clause.parent < 0) ?? statements[0];
  const holder = statements.findLast(({ line, clause }) => wordsUnder(line, clause.predicate).includes(gap));
  if (holder && !partsWith(holder, 'subject').some(({ head }) => head === gap)) return holder;
  for (const each of statements) {
    const { lemma } = main.line.tokens[main.clause.predicate];
    if (each.clause.parent === main.clause.predicate && deprelOf(each) === 'xcomp' && CATENATIVES.has(lemma))
      main = each;
  }
  return main;
}

/** The words of the clause or phrase that says when, and its side. */
function anchorOf(main: Statement, statements: Statement[]): { side: string; words: number[] } | undefined {
  const { line } = main;
  const isUnder = (word: number, head: number): boolean =>
    word === head || (word >= 0 && isUnder(line.tokens[word].head, head));
  const under = (head: number): number[] => [...line.tokens.keys()].filter((word) => isUnder(word, head));
  const clause = statements.find(
    (each) => each !== main && /^(before|after|when|while|once)$/.test(each.clause.marker),
  );
  const phrase = main.parts.find(({ preposition }) => /^(before|after)$/.test(preposition));
  const head = clause?.clause.predicate ?? phrase?.head;
  if (head === undefined || isUnder(main.clause.predicate, head)) return undefined;
  return { side: clause?.clause.marker ?? phrase?.preposition ?? '', words: under(head) };
}

/** The parser may take a preposition that was left behind for an adverb: "the book was about something". */
function soughtIn({ parts, line }: Statement, gap: number): Part | undefined {
  const before = line.tokens[gap - 1]?.form ?? '';
  const part = parts.find(({ head }) => head === gap);
  return !part?.preposition && /^(about|with|from|for|of)$/.test(before)
    ? { role: 'oblique', head: gap, preposition: before }
    : part;
}

export function queryOf(record: StoryRecord, asked: Uninverted): Query {
  const { line, gap } = asked;
  const statements = statementsOf(line);
  const main = mainOf(statements, gap);
  const anchored = anchorOf(main, statements);
  const terms = [...line.tokens.keys()]
    .filter((token) => token !== gap && !anchored?.words.includes(token))
    .flatMap((token) => termAt(record, asked, token, main.roles.get(token)));
  const dates = line.times
    .filter(({ edge }) => !edge)
    .flatMap(({ text }) => text.split(' ').filter((word) => !/^(on|in|at|the|this|that|all|during|for)$/.test(word)))
    .map((lemma) => termOf(record, { lemma }, WEIGHTS.ADJ));
  const inner = statements.find(({ clause }) => anchored?.words.includes(clause.predicate));
  const anchor = anchored && {
    side: /^(before|after)$/.test(anchored.side) ? (anchored.side as 'before' | 'after') : ('when' as const),
    terms: anchored.words.flatMap((token) => termAt(record, asked, token, inner?.roles.get(token) ?? 'modifier')),
  };
  return {
    ...asked,
    main,
    sought: soughtIn(main, gap),
    terms: [...terms, ...dates],
    negated: statements.some(({ clause }) => clause.negated && (clause === main.clause || clause.parent < 0)),
    anchor,
  };
}
