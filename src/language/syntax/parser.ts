import { readFileSync } from 'node:fs';
import type { Span } from '../../core/document.js';
import { readModel } from '../../learn/packed.js';
import { Ranker } from '../../learn/ranker.js';
import { loadVectors } from '../../learn/vectors.js';
import { loadLexicon } from '../../lexicon/lexicon.js';
import { ENGLISH_GRAMMAR } from '../clauses/english.js';
import { ClauseTree, type Grammar } from '../clauses/grammar.js';
import { relabelEnglish } from '../repairs/english-labels.js';
import { settlePasts } from '../repairs/english-tenses.js';
import { mend } from '../repairs/mend.js';
import { freeLabel } from '../repairs/set-aside.js';
import { freeSwallowedVerb } from '../repairs/swallowed-verb.js';
import { makeToken, type Sentence, type Token } from '../sentence.js';
import { blocksOf, type Wrapping } from '../tokens/blocks.js';
import { englishSentenceStart, pieceEnds, type SentenceStart, splitSentences } from '../tokens/splitter.js';
import { type Tokenizer, tokenize } from '../tokens/tokenizer.js';
import { SYNTAX_FILES } from './files.js';
import { Lemmatizer } from './lemmatizer.js';
import { TreeModel } from './tree-model.js';
import { englishVocabulary } from './word-features.js';

/** What is particular to a language in getting from its text to trees. */
export interface Conventions {
  tokenize: Tokenizer;
  startsSentence: SentenceStart;
  /** That of English by default. */
  wrapping?: Wrapping;
  /** The language's own tag for a given universal tag that overrules the network's pair of tags. */
  plainTags: ReadonlyMap<string, string>;
  /** Corrects the network's tree. `attach` gives other tokens the network's tree. */
  repair(tokens: Token[], attach: (tokens: Token[]) => void): void;
  /** Fills in the empty lemmas of a tree, and whatever else follows from it. */
  describe(tokens: Token[]): void;
  /** Parses again what only this language's parser misreads. */
  reparse?(sentence: Sentence, parser: Parser): void;
  /** Corrects the labels that a tree's lemmas rule out. */
  relabel?(tree: ClauseTree): void;
  grammar: Grammar;
}

const VISIBLE = /[^\s\p{Cc}\p{Cf}]/u;
const BLANK_END = /(?<![\s\p{Cc}\p{Cf}])[\s\p{Cc}\p{Cf}]*$/u;

const PLAIN_PENN_TAGS = new Map(Object.entries({ NOUN: 'NN', PROPN: 'NNP', VERB: 'VB', ADJ: 'JJ', ADV: 'RB' }));

/** From text to tagged, lemmatised dependency trees. */
export class Parser {
  constructor(
    private readonly model: TreeModel,
    readonly conventions: Conventions,
  ) {}

  /** The parser of English. */
  static load(files = SYNTAX_FILES): Parser {
    const lexicon = loadLexicon();
    const vectors = loadVectors(files.vectors);
    const vocabulary = englishVocabulary(vectors, lexicon);
    const lemmatizer = new Lemmatizer(lexicon, vectors, JSON.parse(readFileSync(files.lemmas, 'utf8')));
    return new Parser(new TreeModel(readModel(files.parser), vocabulary), {
      tokenize,
      startsSentence: englishSentenceStart(Ranker.unpack(readModel(files.splitter).matrices.weights)),
      plainTags: PLAIN_PENN_TAGS,
      repair(tokens, attach) {
        freeSwallowedVerb(tokens, attach);
        settlePasts(tokens);
      },
      reparse: freeLabel,
      relabel: relabelEnglish,
      grammar: ENGLISH_GRAMMAR,
      describe(tokens) {
        for (const token of tokens) token.lemma ||= lemmatizer.lemma(token);
      },
    });
  }

  /** The sentences of some passages of a text, or of all of it. */
  parse(text: string, passages: readonly Span[] = [{ start: 0, end: text.length }]): Sentence[] {
    const { conventions } = this;
    return passages
      .flatMap((passage) => blocksOf(text, passage, conventions.wrapping))
      .flatMap(({ start, end }) =>
        splitSentences(conventions.tokenize(text.slice(start, end), start), conventions.startsSentence).map(
          (tokens, at, all) => {
            const sentence = this.annotate(tokens);
            // The mark of a note is no token, but belongs to the sentence before it.
            sentence.end += text.slice(sentence.end, all[at + 1]?.[0].start ?? end).search(BLANK_END);
            if (at === 0) sentence.start = start + text.slice(start, end).search(VISIBLE);
            return sentence;
          },
        ),
      );
  }

  /** Takes some tokens, at least one, as a sentence, and gives copies of them tags, lemmas, heads and labels. */
  annotate(tokens: readonly Token[]): Sentence {
    const sentence = this.draft(tokens);
    mend(sentence, this);
    return sentence;
  }

  /** The same, before the tree is mended. */
  draft(words: readonly Token[]): Sentence {
    const tokens = words.map(({ form, start, end }) => makeToken(form, start, end));
    this.attach(tokens);
    this.conventions.describe(tokens);
    return { start: tokens[0].start, end: tokens[tokens.length - 1].end, tokens };
  }

  treeOf({ tokens }: Sentence): ClauseTree {
    return new ClauseTree(tokens, this.conventions.grammar);
  }

  /** Sets only the tags that the network gives, the heads and the labels. */
  attach(tokens: Token[]): void {
    this.runNetwork(tokens);
    this.conventions.repair(tokens, this.runNetwork);
  }

  private readonly runNetwork = (tokens: Token[]): void => {
    let start = 0;
    let root = -1;
    // An overlong sentence is parsed in pieces, so that time stays linear in its length.
    for (const end of pieceEnds(tokens, 0, tokens.length)) {
      const top = this.model.annotate(tokens, start, end);
      if (root < 0) root = top;
      else Object.assign(tokens[top], { head: root, deprel: 'parataxis' });
      start = end;
    }
  };
}
