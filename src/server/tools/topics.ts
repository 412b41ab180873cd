import type { TextIndex } from '../../store/text-index.js';
import { compareTopics } from '../../topics/compare.js';
import type {
  NodeComparison,
  Snippet,
  TopicComparison,
  TopicDocument,
  TopicEdge,
  TopicGraph,
  TopicNode,
  TopicReading,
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
  TopicGraph: TopicGraph & { index: TextIndex };
  TopicNode: TopicNode;
  TopicReading: TopicReading;
}

const load = () => import('../../topics/topics.js');

export const topicsResolvers = {
  Query: {
    async topics(_, { query, texts, ...options }, { kb }) {
      const { topicGraph, textOf } = await load();
      const index = await textOf({ kb: kb.folder, documents: texts ?? undefined, lang: options.lang });
      return { ...topicGraph(index, query, options), index };
    },
    async topicDocument(_, { key }, { kb }) {
      const { topicDocument, textOf } = await load();
      return topicDocument(await textOf({ kb: kb.folder }), key);
    },
  },
  TopicGraph: {
    async compareWith(graph, { query, ...options }) {
      const { topicGraph } = await load();
      return compareTopics(graph, topicGraph(graph.index, query, options));
    },
  },
} satisfies SomeResolvers;
