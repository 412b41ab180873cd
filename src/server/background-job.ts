/** What the threads of `background.ts` run. */
import { workerData } from 'piscina';
import { type Outcome, outcomeOf } from '../language/stream/task.js';
import { adoptLexicon, loadLexicon } from '../lexicon/lexicon.js';
import { Store, type StoreAddress } from '../store/store.js';
import { Budget } from './limits.js';
import type { Context } from './models.js';
import { resolvers } from './resolvers.js';

/** A call of one resolver, on the generation that its request began with. */
export interface Job {
  type: string;
  field: string;
  parent: unknown;
  args: unknown;
  store: StoreAddress;
  folder?: string;
}

export interface Answer {
  value: unknown;
  /** Of the query's budget. */
  spent: number;
}

type AnyResolvers = Record<string, Record<string, (parent: unknown, args: unknown, context: Context) => unknown>>;

adoptLexicon(workerData);

export default function runJob({ type, field, parent, args, store, folder }: Job): Promise<Outcome<Answer>> {
  return outcomeOf(async () => {
    const context = { kb: { store: await Store.join(store), lexicon: loadLexicon(), folder }, budget: new Budget() };
    try {
      const value = await (resolvers as unknown as AnyResolvers)[type][field](parent, args, context);
      return { value, spent: context.budget.spent };
    } finally {
      await context.kb.store.close();
    }
  });
}
