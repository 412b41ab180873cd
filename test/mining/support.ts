import { weigh } from '../../ingest/engine/weigh.js';
import { observe } from '../../ingest/extractors/observe.js';
import { readSubject } from '../../ingest/mining/claims.js';
import { groupBy } from '../../src/core/collections.js';
import { Analyzer } from '../../src/language/analyzer.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';

const [analyzer, lexicon] = [new Analyzer(), loadLexicon()];

/** What the engine finds in some documents, each of which is counted apart. */
export function findingsIn(...documents) {
  const tallies = documents.flatMap((given, number) => {
    const document = {
      id: number,
      source: 'notes',
      kind: 'prose',
      lang: 'en',
      ...(typeof given === 'string' ? { text: given } : given),
    };
    const observations = observe(analyzer.interpret(document, analyzer.parse(document)), lexicon);
    return observations.map((observation) => ({
      ...observation,
      documents: 1,
      sources: ['notes'],
      sightings: [number],
    }));
  });
  return [...groupBy(tallies, ({ subject }) => readSubject(subject)[0]).values()].flatMap(
    (group) => weigh(group, lexicon).findings,
  );
}

export const claimsIn = (...documents): string[] =>
  findingsIn(...documents).map(
    ({ subject, relation, object, negated }) => `${subject.name} ${negated ? 'not ' : ''}${relation} ${object.name}`,
  );
