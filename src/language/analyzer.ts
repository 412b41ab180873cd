import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Document } from '../core/document.js';
import type { Analysis, Reference } from './analysis.js';
import { extractClauses } from './clauses/extract.js';
import type { Sentence } from './sentence.js';
import { SYNTAX_FILES } from './syntax/files.js';
import { Parser } from './syntax/parser.js';

export class Analyzer {
  readonly fingerprints = {
    syntax: createHash('sha1').update(readFileSync(SYNTAX_FILES.parser)).digest('hex'),
    meaning: 'none',
  };
  private readonly parser = Parser.load();

  static async load(): Promise<Analyzer> {
    return new Analyzer();
  }

  parse(document: Document): Sentence[] {
    return this.parser.parse(document.text, document.passages);
  }

  interpret(document: Document, sentences: Sentence[]): Analysis {
    return this.assemble(document, sentences, []);
  }

  assemble(document: Document, sentences: Sentence[], references: Reference[][]): Analysis {
    return {
      document,
      sentences: sentences.map((sentence, index) => ({
        ...sentence,
        clauses: extractClauses(sentence.tokens),
        references: references[index] ?? [],
      })),
    };
  }
}
