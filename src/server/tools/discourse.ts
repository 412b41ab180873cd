import type { Offsets } from '../../language/discourse/results.js';
import { classOf, meaningOf } from '../../language/discourse/senses.js';
import type { SomeResolvers } from '../models.js';
import { checkTextLength } from './text-limit.js';

interface Phrase {
  text: string;
  spans: Offsets[];
}

/** The values behind this tool's types. */
export interface DiscourseModels {
  DiscoursePhrase: Phrase;
  DiscourseRelation: Record<'connective' | 'arg1' | 'arg2', Phrase> &
    Record<'sense' | 'class' | 'meaning', string> & { score: number };
}

export const discourseResolvers = {
  Query: {
    async discourse(_, { text, lang }, { budget }) {
      checkTextLength(text, 'discourse');
      const { discourse } = await import('../../language/discourse/discourse.js');
      const phrase = (spans: Offsets[]): Phrase => ({
        text: spans.map((span) => text.slice(...span)).join(' … '),
        spans,
      });
      const { relations } = discourse(text, { lang: lang ?? undefined });
      return budget.spendOn(relations).map(({ conn, senses: [sense], arg1, arg2, score }) => ({
        connective: phrase(conn),
        sense,
        class: classOf(sense),
        meaning: meaningOf(sense),
        arg1: phrase(arg1),
        arg2: phrase(arg2),
        score,
      }));
    },
  },
} satisfies SomeResolvers;
