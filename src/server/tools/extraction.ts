import { extract } from '../../relations/extract.js';
import type {
  ExtractedSentence,
  Extraction,
  Phrase,
  RelationArgument,
  RelationContext,
} from '../../relations/extraction.js';
import type { SomeResolvers } from '../models.js';
import { checkTextLength } from './text-limit.js';

/** The values behind this tool's types. */
export interface ExtractionModels {
  ExtractedSentence: ExtractedSentence;
  Extraction: Extraction;
  RelationArgument: RelationArgument;
  RelationContext: RelationContext;
  RelationLemmas: Extraction['lemmas'];
  RelationPhrase: Phrase;
}

export const extractionResolvers = {
  Query: {
    async extract(_, { text, lang, referents }, { budget }) {
      checkTextLength(text, 'extract');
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
