import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Document } from '../core/document.js';
import { lazy } from '../core/lazy.js';
import { TOPICAL_VECTORS } from '../learn/vectors.js';
import { VERBNET_PATH } from '../lexicon/verbnet.js';
import type { Analysis, AnalyzedSentence, Reading, Reference } from './analysis.js';
import type { Clause } from './clause.js';
import { extractClauses } from './clauses/extract.js';
import { NAMES_MODEL } from './names/files.js';
import { NameTagger } from './names/tagger.js';
import { parserFor } from './parse.js';
import { REFERENCE_FILES } from './references/files.js';
import type { Nouns } from './references/nouns.js';
import { ReferenceResolver } from './references/resolver.js';
import { ROLE_MODEL, RoleLabeller } from './roles/labeller.js';
import { SENSE_MODEL, SenseTagger } from './senses/tagger.js';
import type { Sentence, Token } from './sentence.js';
import { SYNTAX_FILES } from './syntax/files.js';
import type { Parser } from './syntax/parser.js';

/** Raise one when its code gives other results from the same models, so that cached analyses are made afresh. */
const REVISIONS = { syntax: 4, meaning: 3 };

const MEANING_FILES = [
  TOPICAL_VECTORS,
  NAMES_MODEL,
  SENSE_MODEL,
  ROLE_MODEL,
  VERBNET_PATH,
  ...Object.values(REFERENCE_FILES),
];

function fingerprint(seed: string, files: readonly string[]): string {
  return files.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256').update(seed)).digest('hex');
}

/** Runs the stages of English analysis in order. Each model is loaded when it is first needed. */
export class Analyzer {
  readonly parser = (): Parser => parserFor('en');
  private readonly names = lazy(() => NameTagger.load());
  private readonly senses = lazy(() => SenseTagger.load());
  private readonly roles = lazy(() => RoleLabeller.load());
  private readonly references = lazy(() => ReferenceResolver.load());

  /** What the results of `parse`, and those of `interpret`, depend on beside the document. */
  get fingerprints(): { syntax: string; meaning: string } {
    const syntax = fingerprint(`${REVISIONS.syntax}`, Object.values(SYNTAX_FILES));
    return { syntax, meaning: fingerprint(`${syntax} ${REVISIONS.meaning}`, MEANING_FILES) };
  }

  /** Tokens, tags, lemmas and trees. */
  parse({ text, passages }: Document): Sentence[] {
    return this.parser().parse(text, passages);
  }

  /** Fills in the tokens' names and senses, and adds clauses. Tokens in `lemmatized` are looked up by their lemma alone. */
  disambiguate(document: Document, sentences: Sentence[], lemmatized?: ReadonlySet<Token>): Analysis {
    this.names().tag(sentences);
    this.senses().tag(sentences, document, lemmatized);
    const analysis = this.assemble(document, sentences, []);
    for (const sentence of analysis.sentences) this.roles().refine(sentence, sentence.clauses);
    return analysis;
  }

  /** `disambiguate`, and then pronouns and repeated mentions. */
  interpret(document: Document, sentences: Sentence[], lemmatized?: ReadonlySet<Token>): Analysis {
    const analysis = this.disambiguate(document, sentences, lemmatized);
    this.references()
      .resolve(analysis.sentences)
      .forEach((references, number) => {
        analysis.sentences[number].references = references;
      });
    return analysis;
  }

  /** Rebuilds an analysis from its costly parts, which a cache may have kept. */
  assemble(document: Document, sentences: Sentence[], references: Reference[][]): Analysis {
    // "A dog catches a ball" is about one dog if it describes a picture or a scene.
    const depicts = document.kind === 'caption' || document.kind === 'screenplay';
    const analyzed = sentences.map(({ start, end, tokens }, number): AnalyzedSentence => {
      const clauses = extractClauses(tokens);
      if (depicts) for (const clause of clauses) clause.generic = false;
      return { start, end, tokens, clauses, references: references[number] ?? [] };
    });
    return { document, sentences: analyzed };
  }

  /** What nouns and names say of their referents' gender. */
  get nouns(): Nouns {
    return this.references().nouns;
  }

  /** The `count` likeliest readings of a clause. */
  read(sentence: Sentence, clause: Clause, count: number): Reading[] {
    return this.roles().read(sentence, clause, count);
  }
}
