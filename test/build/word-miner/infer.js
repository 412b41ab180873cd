import { makeFact } from '../../../dist/src/core/fact.js';

/** Makes "kitchen table" say that a table is found in a kitchen. */
export async function infer(counts, lexicon) {
  const pairs = [];
  await counts.scan('pair', (tally) => {
    if (tally.subjectSenses.length > 0 && tally.objectSenses.length > 0) pairs.push(tally);
  });
  const evidence = await counts.evidence(pairs.flatMap((pair) => pair.sightings));
  const facts = pairs.map((pair) =>
    makeFact({
      subject: { id: lexicon.id(pair.objectSenses[0].synset), name: pair.object },
      relation: 'atLocation',
      object: { id: lexicon.id(pair.subjectSenses[0].synset), name: pair.subject },
      score: 1 - 0.5 ** pair.documents,
      support: pair.documents,
      origin: 'mined',
      sources: pair.sources,
      evidence: pair.sightings.map((sighting) => evidence.get(sighting)),
    }),
  );
  return { facts, tables: {} };
}
