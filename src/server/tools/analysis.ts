import { TacitError } from '../../core/errors.js';
import type { TextAnalysis, Word } from '../../language/analyze.js';
import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export interface AnalysisModels {
  Analysis: TextAnalysis;
  AnalyzedSentence: TextAnalysis['sentences'][number];
  Antecedent: Word['antecedents'][number];
  Token: Word;
  TokenSense: Word['senses'][number];
}

/** The server answers nothing else meanwhile, and this much takes a fraction of a second. */
const MAX_TEXT = 20_000;

export const analysisResolvers = {
  Query: {
    async analyze(_, { text, lang }, { budget }) {
      if (text.length > MAX_TEXT)
        throw new TacitError(
          'LIMIT',
          `The text has more than ${MAX_TEXT} characters. Use "tacit analyze" for long texts`,
        );
      const { analyze } = await import('../../language/analyze.js');
      const [analysis] = analyze(text, { lang: lang ?? undefined, readings: 1 });
      for (const { tokens } of analysis.sentences) budget.spendOn(tokens);
      return analysis;
    },
  },
  TokenSense: { gloss: ({ id }, _, { kb: { lexicon } }) => lexicon.gloss(lexicon.byId(id)) },
} satisfies SomeResolvers;
