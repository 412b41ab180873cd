/** Topic graphs for the library. Models and stemmers are loaded by the first call. */
import type { TopicDocument, TopicGraph, TopicOptions, TopicText } from './results.js';

/** The topic graph of a query, over some documents or the text of a KB: by default, the starter KB. */
export async function topics(query: string, options: TopicOptions & TopicText = {}): Promise<TopicGraph> {
  const { topicGraph, textOf } = await import('./topics.js');
  return topicGraph(await textOf(options), query, options);
}

/** The whole document of a snippet, by the snippet's `key` and the text that was searched. */
export async function topicDocument(key: string, text: TopicText = {}): Promise<TopicDocument | null> {
  const { topicDocument, textOf } = await import('./topics.js');
  return topicDocument(await textOf(text), key);
}
