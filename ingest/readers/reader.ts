import type { Document } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import type { InputFile } from './inputs.js';
import type { ReadOptions, Warn } from './options.js';

/** What a reader finds. An absent id is the file's name, and an absent language is guessed. */
export type Draft = Omit<Document, 'id' | 'source' | 'lang'> & Partial<Pick<Document, 'id' | 'lang'>>;

export interface Reading extends ReadOptions {
  file: InputFile;
  warn: Warn;
}

export type TextReader = (chunks: AsyncIterable<string>, reading: Reading) => AsyncIterable<Draft>;

/** The file holds no text that can be read. That is an error if the user named it, and a skip in a folder. */
export class NoTextError extends TacitError {
  constructor(
    label: string,
    readonly reason: string,
  ) {
    super('BAD_INPUT', `${label}: ${reason}`);
  }
}
