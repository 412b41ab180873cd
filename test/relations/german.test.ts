import { expect, test } from '@jest/globals';
import { parseInput } from '../../src/language/parse.js';
import { extractSentence } from '../../src/relations/sentence.js';

function read(text) {
  const [{ sentences }] = parseInput(text, { lang: 'de', input: 'lines' });
  return extractSentence(text, sentences[0], 'de');
}

const describeTuple = ({ lemmas, negated, context }) =>
  [lemmas.subject, negated && 'nicht', lemmas.relation, lemmas.object, context?.kind].filter(Boolean).join(' ');

test.each([
  ['Den Ball fängt der Torwart.', ['Torwart fangen Ball']],
  ['Die Stadt reißt das alte Rathaus ab.', ['Stadt abreißen Rathaus']],
  ['Das Haus ist von einem Architekten gebaut worden.', ['Architekt bauen Haus']],
  ['Die Katze, die der Nachbar füttert, fängt Mäuse.', ['Nachbar füttern Katze', 'Katze fangen Maus']],
  ['Die Verkäuferin hat keine Eier bestellt.', ['Verkäuferin nicht bestellen Ei']],
  ['Der Junge wäscht sich die Hände.', ['Junge waschen Hand']],
  ['Der Minister sagte, er habe den Vertrag unterschrieben.', ['Minister sagen', 'er unterschreiben Vertrag reported']],
  ['Der Pilot hätte das Flugzeug gelandet.', ['Pilot landen Flugzeug hypothetical']],
])('%s', (text, tuples) => {
  expect(read(text).relations.map(describeTuple)).toEqual(tuples);
});

test.each([
  ['Sie ist die Autorin von Romanen und Gedichten.', ['die Autorin von Romanen', 'die Autorin von Gedichten']],
  ['Er bewacht den Ein- und Ausgang.', ['den Ein- und Ausgang']],
])('a list within an object is split, but not within a word: %s', (text, objects) => {
  expect(read(text).triples.map(([, , object]) => object)).toEqual(objects);
});

test('a preposition gets no noun in the wrong case', () => {
  expect(read('Er kennt das Messer, mit dem die Köchin das Brot schneidet.').triples).toEqual([
    ['Er', 'kennt', 'das Messer'],
    ['die Köchin', 'schneidet', 'das Brot'],
  ]);
});
