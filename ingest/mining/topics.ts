/** What an article or a definition mentions. It states no fact, but bears out one that is suspected for other reasons. */
import type { Analysis } from '../../src/language/analysis.js';
import type { Token } from '../../src/language/sentence.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Counts, Observation } from './miner.js';
import { topicOf, viewsOf } from './sentence-view.js';

const KIND = 'topic';
/** An article's first sentences say what is most typical. */
const LEAD_SENTENCES = 8;
const LEAD_WEIGHT = 1;
const BODY_WEIGHT = 0.4;

export function observeTopic(analysis: Analysis, lexicon: Lexicon, wanted: (token: Token) => boolean): Observation[] {
  const topic = topicOf(analysis, lexicon);
  return viewsOf(analysis, lexicon).flatMap(({ headword, tokens, sentence: { start, end } }, number) => {
    const subject = headword?.word ?? topic;
    if (subject === '') return [];
    return tokens
      .filter((token) => token.senses.length > 0 && wanted(token))
      .map((token) => ({
        kind: KIND,
        subject,
        object: token.entry,
        detail: '',
        negated: false,
        subjectSenses: [],
        objectSenses: [],
        weight: number < LEAD_SENTENCES ? LEAD_WEIGHT : BODY_WEIGHT,
        span: { start, end },
      }));
  });
}

/** For each topic, a word or a sense id, how prominently its documents mention each word. */
export type Topics = Map<string, Map<string, number>>;

export async function readTopics(counts: Counts): Promise<Topics> {
  const topics: Topics = new Map();
  await counts.scan(KIND, ({ subject, object, weight }) => {
    topics.set(subject, (topics.get(subject) ?? new Map()).set(object, weight));
  });
  return topics;
}
