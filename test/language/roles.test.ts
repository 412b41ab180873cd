import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { extractClauses } from '../../src/language/clauses/extract.js';
import { RoleLabeller } from '../../src/language/roles/labeller.js';
import { SenseTagger } from '../../src/language/senses/tagger.js';
import { Parser } from '../../src/language/syntax/parser.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';

const lexicon = loadLexicon();
const parser = Parser.load();
const tagger = SenseTagger.load();
const labeller = RoleLabeller.load();

function analyse(text) {
  const [sentence] = parser.parse(text);
  tagger.tag([sentence]);
  return { sentence, clauses: extractClauses(sentence.tokens) };
}

/** The best reading of the last clause, with its roles and labels by word. */
function read(text) {
  const { sentence, clauses } = analyse(text);
  const [reading] = labeller.read(sentence, clauses.at(-1));
  const by = (field) => Object.fromEntries(reading.roles.map((role) => [sentence.tokens[role.head].form, role[field]]));
  return { ...reading, roles: by('role'), labels: by('label') };
}

test('shooting a video is filming, and shooting a deer is not', () => {
  const filming = read('He began to shoot a video on the summit.');
  expect(lexicon.id(filming.synset)).toBe('film.v.01');
  expect(filming.roles).toEqual({ He: 'Agent', video: 'Patient', summit: 'Location' });
  expect(lexicon.gloss(read('The poacher shot a deer.').synset)).toMatch(/missile|fire/);
});

test.each([
  ['She sent him a parcel.', { She: 'Agent', him: 'Destination', parcel: 'Theme' }],
  ['The vase shattered.', { vase: 'Patient' }],
  ['The vase was shattered by a child.', { vase: 'Patient', child: 'Agent' }],
  ['She sliced the loaf with a knife.', { She: 'Agent', loaf: 'Patient', knife: 'Instrument' }],
  ['Thunder frightens horses.', { Thunder: 'Stimulus', horses: 'Experiencer' }],
  ['We ate bread and cheese yesterday.', { We: 'Agent', bread: 'Patient', cheese: 'Patient', yesterday: 'Time' }],
  ['The tea is cold.', { tea: 'Theme', cold: 'Attribute' }],
])('%s', (text, roles) => {
  expect(read(text).roles).toEqual(roles);
});

test('a reading has PropBank labels and a VerbNet class', () => {
  const { labels, verbClass } = read('She handed the parcel to the driver.');
  expect(labels).toEqual({ She: 'ARG0', parcel: 'ARG1', driver: 'ARG2' });
  expect(verbClass).toMatch(/^(give|send)-/);
});

test('a verb that WordNet lacks still has roles', () => {
  expect(read('She glorped the cake.')).toMatchObject({
    synset: -1,
    verbClass: '',
    labels: { She: 'ARG0', cake: 'ARG1' },
  });
});

test("the joint step favours the argument's sense that meets the verb's restriction", () => {
  const { sentence, clauses } = analyse('The child ate a date.');
  const day = lexicon.byId('date.n.01');
  const fruit = lexicon.senses('date', 'n').find((synset) => lexicon.lexname(synset) === 'noun.food');
  const object = sentence.tokens[4];
  object.senses = [day, fruit].map((synset) => ({ synset, probability: 0.45 }));
  labeller.refine(sentence, clauses);
  expect(object.senses.map(({ synset }) => synset)).toEqual([fruit, day]);
  expect(object.senses[0].probability + object.senses[1].probability).toBeCloseTo(0.9);
});

test('readings of any words come best first, share one probability, and give a core label once', () => {
  const words = fc.constantFrom(
    ...'she gave put cut broke the bread him on with table knife is to run here'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 12 }), (text) => {
      const { sentence, clauses } = analyse(text.join(' '));
      labeller.refine(sentence, clauses);
      for (const { senses } of sentence.tokens)
        for (const { probability } of senses) expect(probability).toBeGreaterThan(0);
      for (const clause of clauses) {
        const readings = labeller.read(sentence, clause, 5);
        const probabilities = readings.map(({ probability }) => probability);
        expect(probabilities[0]).toBeGreaterThan(0);
        expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
        expect(probabilities.reduce((a, b) => a + b)).toBeLessThan(1 + 1e-9);
        for (const { roles } of readings) {
          const core = roles.filter(
            ({ label, head }) => /^ARG\d/.test(label) && sentence.tokens[head].deprel !== 'conj',
          );
          expect(new Set(core.map(({ label }) => label)).size).toBe(core.length);
        }
      }
    }),
    { seed: 1 },
  );
});
