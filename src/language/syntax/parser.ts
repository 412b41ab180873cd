import { readFileSync } from 'node:fs';
import type { Span } from '../../core/document.js';
import { readModel } from '../../learn/packed.js';
import { Ranker } from '../../learn/ranker.js';
import { WordVectors } from '../../learn/vectors.js';
import { loadLexicon } from '../../lexicon/lexicon.js';
import type { Sentence, Token } from '../sentence.js';
import { blocksOf } from '../tokens/blocks.js';
import { pieceEnds, splitSentences } from '../tokens/splitter.js';
import { tokenize } from '../tokens/tokenizer.js';
import { SYNTAX_FILES } from './files.js';
import { Lemmatizer } from './lemmatizer.js';
import { TreeModel } from './tree-model.js';

/** From English text to tagged, lemmatised dependency trees. */
export class Parser {
  constructor(
    private readonly splitter: Ranker,
    private readonly model: TreeModel,
    readonly lemmatizer: Lemmatizer,
  ) {}

  static load(files = SYNTAX_FILES): Parser {
    const lexicon = loadLexicon();
    return new Parser(
      Ranker.unpack(readModel(files.splitter).matrices.weights),
      new TreeModel(readModel(files.parser), WordVectors.read(files.vectors), lexicon),
      new Lemmatizer(lexicon, JSON.parse(readFileSync(files.lemmas, 'utf8'))),
    );
  }

  /** The sentences of some passages of a text, or of all of it. */
  parse(text: string, passages: readonly Span[] = [{ start: 0, end: text.length }]): Sentence[] {
    return passages
      .flatMap((passage) => blocksOf(text, passage))
      .flatMap(({ start, end }) => splitSentences(tokenize(text.slice(start, end), start), this.splitter))
      .map((tokens) => this.annotate(tokens));
  }

  /** Takes the tokens, at least one, as a sentence, and sets their tags, lemmas, heads and labels. */
  annotate(tokens: Token[]): Sentence {
    let start = 0;
    let root = -1;
    // An overlong sentence is parsed in pieces, so that time stays linear in its length.
    for (const end of pieceEnds(tokens, 0, tokens.length)) {
      const top = this.model.annotate(tokens, start, end);
      if (root < 0) root = top;
      else Object.assign(tokens[top], { head: root, deprel: 'parataxis' });
      start = end;
    }
    for (const token of tokens) token.lemma = this.lemmatizer.lemma(token);
    return { start: tokens[0].start, end: tokens[tokens.length - 1].end, tokens };
  }
}
