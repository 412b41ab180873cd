import type { TextAnalysis, Word } from '../../language/analyze.js';
import type { SomeResolvers } from '../models.js';
import { checkTextLength } from './text-limit.js';

/** The values behind this tool's types. */
export interface AnalysisModels {
  Analysis: TextAnalysis;
  AnalyzedSentence: TextAnalysis['sentences'][number];
  Antecedent: Word['antecedents'][number];
  Token: Word;
  TokenSense: Word['senses'][number];
}

export const analysisResolvers = {
  Query: {
    async analyze(_, { text, lang }, { budget }) {
      checkTextLength(text, 'analyze');
      const { analyze } = await import('../../language/analyze.js');
      const [analysis] = analyze(text, { lang: lang ?? undefined, readings: 1 });
      for (const { tokens } of analysis.sentences) budget.spendOn(tokens);
      return analysis;
    },
  },
  TokenSense: { gloss: ({ id }, _, { kb: { lexicon } }) => lexicon.gloss(lexicon.byId(id)) },
} satisfies SomeResolvers;
