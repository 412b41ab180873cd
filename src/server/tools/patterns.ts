import { TacitError } from '../../core/errors.js';
import type {
  Discovery,
  EventRecord,
  FoundPattern,
  GradedDocument,
  PatternExample,
  Stop,
} from '../../patterns/results.js';
import { take } from '../../query/entries.js';
import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export interface PatternsModels {
  EventRecord: EventRecord;
  FoundPattern: FoundPattern;
  GradedDocument: GradedDocument;
  PatternDiscovery: Discovery;
  PatternExample: PatternExample;
  PatternStop: Stop;
  RivalScenario: Discovery['rivals'][number];
}

export const patternsResolvers = {
  Query: {
    async patterns(_, { texts, ...given }, { kb }) {
      const source = texts ?? kb.folder;
      if (source === undefined)
        throw new TacitError(
          'USAGE',
          'The starter KB holds no documents. Give "texts", or serve a KB that you have built',
        );
      const { discoverIn } = await import('../../patterns/served.js');
      return discoverIn(source, Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)));
    },
  },
  PatternDiscovery: {
    documents: ({ documents }, { first, minRelevance }, { budget }) =>
      budget.spendOn(
        take(
          documents.filter(({ relevance }) => relevance >= (minRelevance ?? 0)),
          first,
        ),
      ),
    events: ({ events }, { first }, { budget }) => budget.spendOn(take(events, first)),
  },
} satisfies SomeResolvers;
