import { compareTopics } from '../../topics/compare.js';
import { topicDocument, topics } from '../../topics/library.js';
import type {
  NodeComparison,
  Snippet,
  TopicComparison,
  TopicDocument,
  TopicEdge,
  TopicGraph,
  TopicNode,
  TopicReading,
  TopicText,
} from '../../topics/results.js';
import type { SomeResolvers } from '../models.js';

/** The values behind this tool's types. */
export interface TopicsModels {
  ComparedEdge: TopicComparison['sharedEdges'][number];
  ComparedNode: NodeComparison;
  Snippet: Snippet;
  TopicComparison: TopicComparison;
  TopicDocument: TopicDocument;
  TopicEdge: TopicEdge;
  TopicGraph: TopicGraph & { text: TopicText };
  TopicNode: TopicNode;
  TopicReading: TopicReading;
}

export const topicsResolvers = {
  Query: {
    async topics(_, { query, texts, ...options }, { kb }) {
      const text = { kb: kb.folder, documents: texts ?? undefined, lang: options.lang };
      return { ...(await topics(query, { ...options, ...text })), text };
    },
    topicDocument: (_, { key }, { kb }) => topicDocument(key, { kb: kb.folder }),
  },
  TopicGraph: {
    compareWith: async (graph, { query, ...options }) =>
      compareTopics(graph, await topics(query, { ...graph.text, ...options })),
  },
} satisfies SomeResolvers;
