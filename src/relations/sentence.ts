// The relations of one parsed sentence. Nothing here loads a parser.
import { ClauseTree } from '../language/clauses/grammar.js';
import type { Language } from '../language/languages.js';
import type { Sentence } from '../language/sentence.js';
import { contextOf } from './context.js';
import { ENGLISH } from './english.js';
import type { ExtractedSentence, Extraction, Phrase, RelationArgument, Triple } from './extraction.js';
import { type Frame, framesOf } from './frames.js';
import { GERMAN } from './german.js';
import type { RelationTree } from './phrases.js';
import { scoreOf } from './score.js';
import type { LanguageTable } from './table.js';
import { triplesOf } from './triples.js';
import { type Tuple, type TupleArgument, tuplesOf } from './tuples.js';
import { phraseOf, plainText, type Words } from './words.js';

/** A longer sentence is a table or a list whose breaks were lost, and is skipped. */
const MAX_SENTENCE_TOKENS = 400;

const SPACE = /\s+/g;
/** An object that is put together from several phrases would keep only some of their commas and quotation marks. */
const SPACE_OR_MARKS = /(?:\s[–-](?=\s)|[,;:](?=\s)|["„“”«»]|``|''|\s)+/g;

const TABLES: Record<Language, LanguageTable> = { en: ENGLISH, de: GERMAN };

export interface SentenceOptions {
  /** What the pronoun at this token stands for. */
  referentOf?: (token: number) => RelationArgument['referent'];
  /** False saves the time of making triples. */
  triples?: boolean;
}

type Wording = (words: Words) => Phrase;

export const treeOf = ({ tokens }: Sentence, language: Language): RelationTree =>
  new ClauseTree(tokens, TABLES[language]);

function lemmasOf({ tokens, grammar }: RelationTree, { clause, arguments: parts }: Tuple): Extraction['lemmas'] {
  const lemma = (role: TupleArgument['role']): string | null => {
    const part = parts.find((each) => each.role === role);
    return part ? tokens[part.substance ?? part.head].lemma : null;
  };
  const verb = clause?.verb ?? grammar.be;
  return {
    subject: lemma('subject'),
    relation: clause?.particle ? grammar.joinParticle(verb, clause.particle) : verb,
    object: lemma('object') ?? lemma('complement') ?? lemma('indirect'),
  };
}

function relationsOf(
  tree: RelationTree,
  frames: Frame[],
  language: Language,
  phrase: Wording,
  { referentOf }: SentenceOptions,
): Extraction[] {
  const { tokens, grammar } = tree;
  const tuples = tuplesOf(tree, frames);
  const numbers = new Map<number, number>();
  for (const { predicate } of tuples) if (!numbers.has(predicate)) numbers.set(predicate, numbers.size + 1);
  const parentOf = (predicate: number): number | null => {
    // "To win" is within "the aim is", though the tree hangs the copula on it.
    const outer = numbers.get(tree.child(predicate, 'cop'));
    if (outer) return outer;
    let word = tokens[predicate].deprel === 'cop' ? tokens[predicate].head : predicate;
    // A conjoined clause stands beside the first, and not within it.
    while (tokens[word].deprel === 'conj' && tokens[word].head >= 0) word = tokens[word].head;
    do word = tokens[word].head;
    while (word >= 0 && !numbers.has(word));
    return numbers.get(word) ?? null;
  };
  const argumentOf = ({ role, head, preposition, words }: TupleArgument): RelationArgument => {
    const { text, spans } = phrase(words);
    const argument: RelationArgument = { role, text, spans, lemma: tokens[head].lemma };
    const referent = referentOf?.(head);
    const marker = preposition || (role === 'subject' && tree.marking(head, 'case'));
    if (marker && (preposition || grammar.agentMarkers.has(marker))) argument.preposition = marker;
    if (referent) argument.referent = referent;
    return argument;
  };
  return tuples.map((tuple) => ({
    clause: numbers.get(tuple.predicate) as number,
    parent: parentOf(tuple.predicate),
    relation: tuple.clause ? phrase(tuple.relation) : { text: grammar.is, spans: [] },
    arguments: tuple.arguments.map(argumentOf),
    lemmas: lemmasOf(tree, tuple),
    negated: tuple.negated,
    context: tuple.clause ? contextOf(tree, tuple.clause, phrase) : null,
    score: scoreOf(tree, tuple, language),
  }));
}

function distinctTriples(tree: RelationTree, frames: Frame[], text: string): Triple[] {
  const say = (...stretches: Words[]): string =>
    stretches
      .map((words) => plainText(tree.tokens, words, text))
      .join(' ')
      .replace(tree.grammar.verbFinal ? SPACE_OR_MARKS : SPACE, ' ')
      .trim();
  const triples = triplesOf(tree, frames).map(
    ({ subject, relation, object }): Triple => [say(subject), say(...relation), say(...object)],
  );
  return [
    ...new Map(triples.filter((triple) => triple.every(Boolean)).map((triple) => [triple.join('\t'), triple])).values(),
  ];
}

/** `text` is what the sentence's offsets index. */
export function extractSentence(
  text: string,
  sentence: Sentence,
  language: Language,
  options: SentenceOptions = {},
): Pick<ExtractedSentence, 'relations' | 'triples' | 'skipped'> {
  const { tokens } = sentence;
  if (tokens.length > MAX_SENTENCE_TOKENS)
    return {
      relations: [],
      triples: [],
      skipped: `it has ${tokens.length} tokens, and the limit is ${MAX_SENTENCE_TOKENS}`,
    };
  const tree = treeOf(sentence, language);
  const frames = framesOf(tree);
  const phrase: Wording = (words) => phraseOf(tokens, words, text);
  return {
    relations: relationsOf(tree, frames, language, phrase, options),
    triples: options.triples === false ? [] : distinctTriples(tree, frames, text),
  };
}
