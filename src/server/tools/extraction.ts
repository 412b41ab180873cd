import { TacitError } from '../../core/errors.js';
import { extract } from '../../relations/extract.js';
import type {
  ExtractedSentence,
  Extraction,
  Phrase,
  RelationArgument,
  RelationContext,
} from '../../relations/extraction.js';
import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export interface ExtractionModels {
  ExtractedSentence: ExtractedSentence;
  Extraction: Extraction;
  RelationArgument: RelationArgument;
  RelationContext: RelationContext;
  RelationLemmas: Extraction['lemmas'];
  RelationPhrase: Phrase;
}

/** In characters. The work is done in the server's own thread, and this much takes a fraction of a second. */
const MAX_LENGTH = 20_000;

export const extractionResolvers = {
  Query: {
    async extract(_, { text, lang, referents }, { budget }) {
      if (text.length > MAX_LENGTH)
        throw new TacitError(
          'LIMIT',
          `The text has more than ${MAX_LENGTH} characters. Split it, or use "tacit extract"`,
        );
      const sentences: ExtractedSentence[] = [];
      for await (const sentence of extract(text, {
        lang: lang ?? undefined,
        referents: referents ?? false,
        workers: 1,
      })) {
        budget.spendOn([...sentence.relations.flatMap((tuple) => tuple.arguments), ...sentence.triples]);
        sentences.push(sentence);
      }
      return sentences;
    },
  },
} satisfies SomeResolvers;
