// The work of one thread: from a part of a document to the relations of its sentences.
import type { DocumentId } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { commentValue } from '../language/conllu.js';
import { type InputForm, type Parsed, parseInput } from '../language/parse.js';
import { conlluRuns } from '../language/stream/conllu-runs.js';
import type { Part } from '../language/stream/parts.js';
import type { ExtractedSentence } from './extraction.js';
import { extractSentence, type SentenceOptions } from './sentence.js';

export interface PartOptions {
  input: InputForm;
  triples: boolean;
}

/** Sentences that do not yet know their place in the document. Their offsets count from the start of the stretch. */
export interface Stretch {
  /** The id of the document that it opens. Undefined if it continues one. */
  opens?: DocumentId;
  /** The characters between the stretch before and this one, and its own. */
  gap: number;
  length: number;
  sentences: Omit<ExtractedSentence, 'document' | 'sentence'>[];
}

/** Gives, for each sentence, what its pronouns stand for. */
export type Resolver = (parsed: Parsed) => SentenceOptions['referentOf'][];

const NOTHING = { relations: [], triples: [] };

function stretchOf(part: Part, options: PartOptions, resolve?: Resolver): Stretch {
  const [parsed] = parseInput(part, options);
  const { id, text, lang } = parsed.document;
  const referents = resolve?.(parsed);
  const sentences = parsed.sentences.map((sentence, at) => {
    const { start, end } = sentence;
    const place = { start, end, text: text.slice(start, end) };
    try {
      return {
        ...place,
        ...extractSentence(text, sentence, lang, { triples: options.triples, referentOf: referents?.[at] }),
      };
    } catch (error) {
      // A given tree can be anything, and no sentence may stop a batch.
      if (error instanceof TacitError) throw error;
      return { ...place, ...NOTHING, skipped: `its tree cannot be read (${(error as Error).message})` };
    }
  });
  return { opens: part.offset === 0 ? id : undefined, gap: 0, length: text.length, sentences };
}

export function extractPart(part: Part, options: PartOptions, resolve?: Resolver): Stretch[] {
  if (options.input !== 'conllu') return [stretchOf(part, options, resolve)];
  return conlluRuns(part).map(({ text, line, opens, gap, fault }) => {
    if (fault === undefined)
      return { ...stretchOf({ ...part, text, line, offset: opens ? 0 : 1 }, options, resolve), gap };
    const sentences = [{ start: 0, end: 0, text: '', ...NOTHING, skipped: fault }];
    return {
      opens: opens ? (commentValue({ comments: text.split('\n') }, 'newdoc id') ?? part.id) : undefined,
      gap: 0,
      length: 0,
      sentences,
    };
  });
}

export const task = { module: import.meta.url, run: extractPart };
