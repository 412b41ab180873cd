import { addressOf } from '../core/address.js';

export const FIRST_QUERY = `{
  concept(name: "lemon") {
    gloss
    properties(first: 3) {
      name
      score
      fact { sentence }
    }
  }
}`;

const example = (query: string, variables?: string): string => addressOf('console', { query, variables });

export const QUERIES = {
  'A thing': example(FIRST_QUERY),
  'A frame': example(`{
  activity(name: "climb a mountain") {
    agents(first: 3) { name score }
    next(first: 3) {
      name
      fact { evidence { source document } }
    }
  }
}`),
  'A plan': example(`{
  activity(name: "make tea") {
    plan { name }
    effects(first: 3) { name }
    duration { text }
  }
}`),
  'A question': example(`{
  ask(question: "Where do you keep milk?") {
    answers
    facts { sentence score }
  }
}`),
  'Red and round': example(`{
  things(with: ["red", "round"], first: 5) {
    name
    because { sentence }
  }
}`),
  'A path': example(`{
  path(from: "wheel", to: "road") {
    sentence
    score
  }
}`),
  'With variables': example(
    `query ($relation: String) {
  facts(relation: $relation, first: 5) {
    totalCount
    nodes { sentence score }
    pageInfo { endCursor }
  }
}`,
    '{ "relation": "hasTaste" }',
  ),
};
