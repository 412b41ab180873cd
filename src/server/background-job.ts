/** What the thread of `background.ts` runs. */
import { workerData } from 'piscina';
import { type Outcome, outcomeOf } from '../language/stream/task.js';
import { adoptLexicon } from '../lexicon/lexicon.js';
import { Budget } from './limits.js';
import type { Context } from './models.js';
import { analysisResolvers } from './tools/analysis.js';
import { discourseResolvers } from './tools/discourse.js';
import { extractionResolvers } from './tools/extraction.js';

const resolvers = { ...analysisResolvers.Query, ...extractionResolvers.Query, ...discourseResolvers.Query };

export interface Job {
  field: 'analyze' | 'extract' | 'discourse';
  args: { text: string };
}

export interface Answer {
  value: unknown;
  /** Of the query's budget. */
  spent: number;
}

adoptLexicon(workerData);

export default function runJob({ field, args }: Job): Promise<Outcome<Answer>> {
  const budget = new Budget();
  return outcomeOf(async () => {
    const value = await resolvers[field](undefined, args, { budget } as Context);
    return { value, spent: budget.spent };
  });
}
