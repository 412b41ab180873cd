import { expect, test } from '@jest/globals';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { participleOf } from '../../src/lexicon/verb-effects.js';
import { VerbNet } from '../../src/lexicon/verbnet.js';

const lexicon = loadLexicon();
const verbNet = VerbNet.load(lexicon);
const classesOf = (verb, id) => verbNet.classesOfSense(verb, lexicon.byId(id));

test('a subclass inherits its roles and frames', () => {
  const give = classesOf('give', 'give.v.03').find(({ id }) => id === 'give-13.1-1');
  expect(give.roles).toContainEqual({ name: 'Recipient', restrictions: ['+animate', '+organization'], label: 'ARG2' });
  expect(give.frames).toContainEqual({
    slots: [
      { position: 'subject', role: 'Agent' },
      { position: 'indirect', role: 'Recipient' },
      { position: 'object', role: 'Theme' },
    ],
  });
});

test('each sense of a verb has its own classes', () => {
  expect(classesOf('shoot', 'shoot.v.02').map(({ id }) => id)).toEqual(['poison-42.2']);
  expect(classesOf('shoot', 'film.v.01')).toEqual([]);
});

test('a reflexive subclass does not narrow what may be cut', () => {
  const cut = verbNet.classesOfVerb('cut').find(({ id }) => id === 'cut-21.1-1');
  expect(cut.roles.find(({ name }) => name === 'Patient').restrictions).toEqual(['+concrete']);
});

test('an unknown verb has no class', () => {
  expect(verbNet.classesOfSense('constructor', -1)).toEqual([]);
});

test('a participle is regular, irregular or the verb itself', () => {
  const verbs = ['slice', 'chop', 'break', 'cut', 'shut', 'clean'];
  expect(verbs.map((verb) => participleOf(lexicon, verb))).toEqual([
    'sliced',
    'chopped',
    'broken',
    'cut',
    'shut',
    undefined,
  ]);
});
