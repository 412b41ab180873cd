import { packagePath } from '../../core/paths.js';
import { type PackedModel, readModel } from '../../learn/packed.js';

/** A word or phrase that can be a connective. */
export interface Entry {
  /** In lower case. " .. " marks a gap, as in "either .. or". */
  text: string;
  /** Its PDTB 3 senses, commonest first. */
  senses: string[];
  /** Where it is always a connective: marking an adverbial clause, modifying a clause, or doing so at the clause's start. */
  sure: 'subordinator' | 'adverbial' | 'opener' | 'never';
}

/** The matrices are `connectives`, `senses`, `arg2`, `arg1` and `reranker`. */
export type DiscourseModel = PackedModel<Entry[]>;

export const DISCOURSE_MODEL = packagePath('kb', 'models', 'discourse.bin');

let model: DiscourseModel | undefined;

export function loadDiscourseModel(): DiscourseModel {
  model ??= readModel(DISCOURSE_MODEL);
  return model;
}
