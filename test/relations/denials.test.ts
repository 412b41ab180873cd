import { extractClauses } from '../../src/language/clauses/extract.js';
import type { Language } from '../../src/language/languages.js';
import { parserFor } from '../../src/language/parse.js';
import { extractSentence } from '../../src/relations/sentence.js';

function read(text: string, lang: Language = 'en') {
  const { relations, triples } = extractSentence(text, parserFor(lang).parse(text)[0], lang);
  const claims = relations.map(({ lemmas, negated, context }) =>
    [lemmas.subject, negated && 'not', lemmas.relation, lemmas.object, context && `(${context.kind})`]
      .filter(Boolean)
      .join(' '),
  );
  return { relations, claims, triples: triples.map((triple) => triple.join(' | ')) };
}

test.each<[string, string, Language?]>([
  ['On no occasion did Ida lock the shed.', 'Ida not lock shed'],
  ['Ida is by no means a coward.', 'Ida not be coward'],
  ['The bridge is far from safe.', 'bridge not be safe'],
  ['Ida fixed the shed in no time.', 'Ida fix shed'],
  ['Ida left rather than answer the question.', 'Ida not answer question'],
  ['Rather than mend the net, Ida sold the boat.', 'Ida not mend net'],
  ['The stove neither heats water nor stores it.', 'stove not heat water'],
  ['The owner has yet to repair the lift.', 'owner not repair lift'],
  ['It is a myth that ostriches eat stones.', 'ostrich not eat stone'],
  ['It is not true that Ida sold the shed.', 'Ida not sell shed'],
  ['It is doubtful that Ida sold the shed.', 'Ida sell shed (reported)'],
  ['Ida denied that she had sold the shed.', 'she not sell shed (reported)'],
  ['Ida did not deny that she had sold the shed.', 'she sell shed (reported)'],
  ['Ida denied selling the shed.', 'Ida not sell shed (reported)'],
  ['The judge cleared Ida of forging the will.', 'Ida not forge will (reported)'],
  ['Ida verkauft das Haus auf keinen Fall.', 'Ida not verkaufen Haus', 'de'],
  ['Ida bestritt, dass sie das Haus verkauft hatte.', 'sie not verkaufen Haus (reported)', 'de'],
  ['Ida drank a mug of cocoa.', 'Ida drink cocoa'],
  ['Ida painted the bar of the hotel.', 'Ida paint bar'],
  ['Ida trank eine Tasse Kakao.', 'Ida trinken Kakao', 'de'],
])('%s says: %s', (text, claim, lang = 'en') => expect(read(text, lang).claims).toContain(claim));

test.each([
  ['Ida is by no means a coward.', ['Ida | is by no means | a coward']],
  ['The owner has yet to repair the lift.', ['The owner | has yet to repair | the lift']],
  ['It is unlikely that Ida sold the shed.', ['It | is unlikely | that Ida sold the shed']],
  ['Ida not only grows figs but also sells them.', ['Ida | grows | figs', 'Ida | sells | them']],
  ['Ida and Max play the flute and the drum, respectively.', ['Ida | play | the flute', 'Max | play | the drum']],
  [
    'Oslo and Lima are the capitals of Norway and Peru, respectively.',
    ['Oslo | are the capitals of | Norway', 'Lima | are the capitals of | Peru'],
  ],
  ['Coal and snow are black and white, respectively.', ['Coal | are | black', 'snow | are | white']],
  ['The Fish and Wildlife Service counts owls.', ['The Fish and Wildlife Service | counts | owls']],
  [
    'The Ministry of Labour and Social Policy hired a clerk.',
    ['The Ministry of Labour and Social Policy | hired | a clerk'],
  ],
  ['The Senate and the House passed it.', ['The Senate | passed | it', 'the House | passed | it']],
  ['Tim Cook denied the story.', ['Tim Cook | denied | the story']],
  ['The valve in Fig. 4 stops the ﬂow.[2]', ['The valve in Fig. 4 | stops | the flow']],
])('the triples of: %s', (text, triples) => expect(read(text).triples).toEqual(triples));

test('the agent of a passive keeps its preposition', () => {
  const [{ arguments: parts }] = read('The shed was built by Ida.').relations;
  expect(parts[1]).toMatchObject({ role: 'subject', text: 'Ida', preposition: 'by' });
});

test('a clause tells the miners its stance, its hedge and the substance of a portion', () => {
  const [{ tokens }] = parserFor('en').parse('Ida allegedly denied that she ate a slice of ham.');
  const [denying, eating] = extractClauses(tokens);
  expect(denying).toMatchObject({ negated: false, stance: null, context: 'reported' });
  expect(eating).toMatchObject({ negated: true, stance: 'denied', context: 'reported', claimant: 0 });
  expect(eating.arguments[1]).toMatchObject({ head: 7, substance: 9 });
});
