import { ensure } from '../core/collections.js';
import type { DocumentId } from '../core/document.js';
import type { Frame, FramedDocument } from './frames.js';
import { matches, type Pattern } from './pattern.js';

export interface CollectedDocument extends FramedDocument {
  id: DocumentId;
  text: string;
  /** Not in English, and so not parsed. */
  foreign: boolean;
}

export interface Occurrence {
  /** Its number in the collection. */
  document: number;
  frame: Frame;
}

/** The documents that patterns are learnt from or applied to, indexed by their predicates. */
export class Collection {
  readonly byPredicate = new Map<string, Occurrence[]>();

  constructor(readonly documents: readonly CollectedDocument[]) {
    documents.forEach(({ frames }, document) => {
      for (const frame of frames) ensure(this.byPredicate, frame.predicate, () => []).push({ document, frame });
    });
  }

  get size(): number {
    return this.documents.length;
  }

  find(pattern: Pattern): Occurrence[] {
    const own = [...pattern.nouns, ...pattern.verbs.flatMap((verb) => [verb, verb.split('_')[0]])];
    return [...(own.length > 0 ? new Set(own) : this.byPredicate.keys())].flatMap(
      (predicate) => this.byPredicate.get(predicate)?.filter(({ frame }) => matches(pattern, frame)) ?? [],
    );
  }

  sentenceOf({ document, frame }: Occurrence): string {
    const { text, sentences } = this.documents[document];
    const { start, end } = sentences[frame.sentence];
    return text.slice(start, end);
  }
}
