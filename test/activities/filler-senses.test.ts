import { expect, test } from '@jest/globals';
import { possibleSenses } from '../../ingest/activities/inference/filler-senses.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';

const lexicon = loadLexicon();

test.each([
  ['dog', 'hasAgent', 'frump.n.01', ['dog.n.01']],
  ['counter', 'hasLocation', 'buffet.n.01', ['counter.n.01']],
  ['baker', 'hasAgent', 'baker.n.02', ['baker.n.02', 'baker.n.01']],
])('%s in %s, once tagged %s, may be %j', (word, role, seen, expected) => {
  const senses = possibleSenses(lexicon, role, word, [lexicon.byId(seen)]);
  expect(senses.map((synset) => lexicon.id(synset))).toEqual(expected);
});
