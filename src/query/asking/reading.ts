/** Reads a question or a statement as a few propositions. Only the parser is needed: the KB settles the senses. */
import { wordSet } from '../../core/collections.js';
import { TacitError } from '../../core/errors.js';
import type { Argument, Clause } from '../../language/clause.js';
import { extractClauses } from '../../language/clauses/extract.js';
import { Tree } from '../../language/clauses/tree.js';
import { detectLanguage } from '../../language/languages.js';
import { parserFor } from '../../language/parse.js';
import { type Restated, restateQuestion } from '../../language/questions.js';
import type { Token } from '../../language/sentence.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { namesOfNoun } from '../../lexicon/noun-phrase.js';
import { numberOf } from '../../lexicon/quantities.js';

export const MAX_LENGTH = 500;

/** A noun phrase. */
export interface Mention {
  role: Argument['role'];
  preposition: string;
  /** What the KB may call it, fullest first. Empty for a pronoun. */
  names: string[];
  /** `anyone` is "you" or "people", `earlier` is "it", and `gap` is what a question asks for. */
  kind: 'thing' | 'anyone' | 'earlier' | 'gap';
  adjectives: string[];
  count?: number;
}

export interface Proposition extends Pick<Clause, 'verb' | 'particle' | 'negated' | 'modal' | 'passive' | 'marker'> {
  mentions: Mention[];
  /** The adjective of "is sour", "tastes sour" or "makes you tired". */
  attribute: string;
  /** Whether it stands on its own, and not under or beside another. */
  isMain: boolean;
}

export interface Reading extends Pick<Restated, 'asks' | 'focus'> {
  /** As it was put. */
  asked: Token[];
  /** Its lemmas in lower case, from the question word on if it has one. */
  lemmas: string;
  /** In the order of a statement. */
  tokens: Token[];
  propositions: Proposition[];
}

const ANYONE = wordSet('i you we he she one someone somebody anyone everyone people person human');

function parse(text: string): Token[][] {
  const sentences = parserFor('en').parse(text);
  return sentences.map(({ tokens }) => tokens);
}

function mentionOf(lexicon: Lexicon, tree: Tree, { role, preposition, head }: Argument, gapEnd: number): Mention {
  const { tokens } = tree;
  const { lemma, end, upos } = tokens[head];
  const words = [...tree.children(head, 'compound'), ...tree.children(head, 'amod'), head]
    .sort((a, b) => a - b)
    .map((at) => tokens[at].form.toLowerCase());
  const kind =
    end === gapEnd ? 'gap' : ANYONE.has(lemma.toLowerCase()) ? 'anyone' : upos === 'PRON' ? 'earlier' : 'thing';
  const [count] = tree.children(head, 'nummod').map((at) => numberOf(tokens[at].form.toLowerCase()));
  const listed = kind === 'thing' ? namesOfNoun(lexicon, words) : [];
  const names = kind === 'thing' && listed.length === 0 ? words.slice(-1) : listed;
  const adjectives = tree.children(head, 'amod').map((at) => tokens[at].lemma);
  return { role, preposition, kind, count, adjectives, names };
}

function propositionOf(lexicon: Lexicon, tree: Tree, clause: Clause, gapEnd: number): Proposition {
  const { verb, particle, negated, modal, passive, marker } = clause;
  const adjective = clause.arguments.find(({ head }) => tree.tokens[head].upos === 'ADJ');
  const mentions = clause.arguments
    .filter((argument) => argument !== adjective && argument.role !== 'clause')
    .map((argument) => mentionOf(lexicon, tree, argument, gapEnd));
  const attribute = adjective ? tree.tokens[adjective.head].lemma : '';
  return { verb, particle, negated, modal, passive, marker, mentions, attribute, isMain: clause.parent < 0 };
}

/** Refuses what is too long or not English. `what` names the text in a message. */
export function read(lexicon: Lexicon, text: string, what: 'question' | 'statement'): Reading {
  if (typeof text !== 'string' || text.trim() === '') throw new TacitError('USAGE', `Give a ${what}`);
  if (text.length > MAX_LENGTH) throw new TacitError('LIMIT', `The ${what} has more than ${MAX_LENGTH} characters`);
  const language = detectLanguage(text);
  if (language !== 'en')
    throw new TacitError('BAD_INPUT', `The ${what} seems to be in the language "${language}". Put it in English`);
  const asked = parse(text).at(-1) ?? [];
  const { asks, focus, statement, gapEnd } = restateQuestion(asked);
  const [tokens = []] = parse(statement);
  const clauses = extractClauses(tokens);
  const tree = new Tree(tokens);
  const propositions = clauses.map((clause) => propositionOf(lexicon, tree, clause, gapEnd));
  const words = asked.flatMap(({ upos, lemma }) =>
    upos === 'PUNCT' ? [] : lemma.toLowerCase().replace(/^['’]s$/, 'be'),
  );
  const start = asks === 'whether' ? 0 : words.findIndex((word) => /^(wh(o|om|ose|at|ich|ere|en|y)|how)$/.test(word));
  const lemmas = [...words.slice(start), ...(start === 1 ? words.slice(0, 1) : [])].join(' ');
  return { asks, focus, asked, lemmas, tokens, propositions };
}
