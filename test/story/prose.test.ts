import { expect, test } from '@jest/globals';
import { readStory } from '../../src/story/story.js';
import { answersTo } from './support.js';

test.each([
  [
    'whatever is told can be asked about, with or without known effects',
    'On Tuesday Wanda admired a green parrot at the fair. She hummed a waltz for ten minutes. Her uncle’s van was rusty.',
    {
      'Who admired the parrot?': 'Wanda',
      'What did Wanda admire?': 'green parrot',
      'What colour was the parrot?': 'green',
      'Where did Wanda admire it?': 'fair',
      'When did she admire the parrot?': 'Tuesday',
      'How long did she hum?': 'ten minutes',
      'Whose van was rusty?': "Wanda's uncle",
      'What did Wanda sell?': '',
    },
  ],
  [
    'synonyms and kinds answer for a word, and the more general does not answer for the more special',
    'Olga purchased four lemons and a tool.',
    {
      'Did Olga buy fruit?': 'yes',
      'Which fruit did she buy?': 'four lemons',
      'How many lemons did Olga buy?': '4',
      'Did Olga buy a hammer?': 'maybe',
    },
  ],
  [
    'an apposition or a naming gives one thing two descriptions',
    'Ravi visited his cousin Meena. She had a rabbit called Thistle. The rabbit chewed a cable.',
    {
      'Who did Ravi visit?': 'Meena',
      'Who is Ravi’s cousin?': 'Meena',
      'What is the name of the rabbit?': 'Thistle',
      'What did Thistle chew?': 'cable',
    },
  ],
  [
    'the first person is the narrator, but in a quotation it is the speaker',
    'I polished the trumpet. “I dented the tuba,” said Piet.',
    { 'Who polished the trumpet?': 'narrator', 'What did I polish?': 'trumpet', 'Who dented the tuba?': 'Piet' },
  ],
  [
    'a plan may not come true, and a belief may be false',
    'Lena hoped to climb the tower. She tried to open the hatch, but it was stuck. Otto thought that she had stolen the flag.',
    {
      'Did Lena climb the tower?': 'maybe',
      'Did Lena open the hatch?': 'no',
      'Did Lena steal the flag?': 'maybe',
      'What did Lena hope to climb?': 'tower',
    },
  ],
  [
    'a reason is a cause, a purpose, or what a result follows from',
    'Noor stayed indoors because the wind was icy. Her torch was broken, so she lit a candle. She rang Abe to borrow a fuse.',
    {
      'Why did Noor stay indoors?': 'the wind was icy',
      'Why did she light a candle?': 'Her torch was broken',
      'Why did she ring Abe?': 'to borrow a fuse',
    },
  ],
  [
    'a portion is of its substance, and does not use it up',
    'Ugo ate a piece of pie. He drank a mug of cocoa. He put the mug in the sink. He ate some of the melon. He put the melon in the fridge.',
    {
      'Did Ugo eat pie?': 'yes',
      'Where is the mug?': 'sink',
      'Where is Ugo?': '',
      'Where is the melon?': 'fridge',
      'Is the story consistent?': 'yes',
    },
  ],
  [
    'a group shrinks and grows',
    'Kai had seven plums. He ate three. He gave one to Bea.',
    { 'How many plums does Kai have left?': '3' },
  ],
  [
    'what is got for somebody is theirs',
    'Vera bought Hal a kayak.',
    { 'Does Hal have a kayak?': 'yes', 'Does Vera have the kayak?': 'no' },
  ],
  [
    'what is forgotten stays behind',
    'Gil forgot his scarf at the bakery. He went home.',
    { 'Where is the scarf?': 'bakery' },
  ],
  [
    'a liquid wets what it is spilt on',
    'Bo spilled juice on the rug.',
    { 'Did the rug get wet?': 'yes', 'Is the rug dry?': 'no' },
  ],
  [
    'a question may be cleft, or ask for the only thing of its kind',
    'Ida rode a camel in Egypt. She sighed.',
    { 'What was the animal that Ida rode?': 'camel', 'Which country did Ida visit?': 'Egypt' },
  ],
  ['a ride ends at its destination', 'Pia took a bus to the museum.', { 'Where is Pia?': 'museum' }],
  ['a classroom is in its school', 'Jon walked to school. He went into the classroom.', { 'Is Jon at school?': 'yes' }],
  [
    'next to is not in',
    'Eli put the fork next to the bowl.',
    { 'Is the fork in the bowl?': 'no', 'Where is the fork?': 'next to the bowl' },
  ],
  [
    'it is the thing that breaks',
    'The dog bumped the jug. It shattered.',
    { 'What shattered?': 'jug', 'Is the jug broken?': 'yes' },
  ],
  [
    'gender outweighs the last subject',
    'Grandpa came into the hall. Priya waved. He lay down.',
    { 'Who lay down?': 'Grandpa' },
  ],
  [
    'the last word on a place holds, whatever its verb',
    'Ruth put the medal in a drawer. She sighed. The medal now hangs above the piano.',
    { 'Where is the medal now?': 'above the piano', 'Is the medal in the drawer?': 'no' },
  ],
  [
    'silence is no "no", unless the story was wholly understood and follows the thing',
    'Tess took the kettle. She daydreamed.',
    { 'Did Tess sell the kettle?': 'maybe', 'Did Tess sing?': 'maybe' },
  ],
  [
    'a choice is answered with one of its own words',
    'Max ordered soup. Then he whistled.',
    { 'Did Max order soup or salad?': 'soup', 'What did Max do after he ordered the soup?': 'whistled' },
  ],
])('%s', async (_, text, expected) => {
  expect(await answersTo(text, Object.keys(expected))).toEqual(expected);
});

test.each([
  ['Ada did not go to work on Friday. Ada went to work on Friday.', [1, 2]],
  ['Ada never visited Rome. She painted. She visited Rome.', [1, 3]],
  ['Ada has never been to Peru. She works hard. Last summer she went to Peru.', [1, 3]],
  ['Ada has never eaten meat. On Friday she ate a steak.', [1, 2]],
  ['I did not buy anything. It was crowded. I bought three figs.', [1, 3]],
  ['Ada has no brothers. Her brother came to tea.', [1, 2]],
  ['Ada never eats meat. But today she ate a steak.', []],
  ['Ada did not go to work on Friday. Ada went to work on Monday.', []],
  ['Ada did not answer the letter. Later she answered the letter.', []],
  ['Ada had never visited Rome. She visited Rome.', []],
  ['My aunt died last year. She gave me her ring when I was twelve.', []],
])('what is told and denied of one time clashes: %s', async (text, conflict) => {
  expect((await readStory(text)).conflict).toEqual(conflict);
});

test('no sentence vanishes, and what did not happen is marked so', async () => {
  const text = 'Ivo is a baker. He did not sleep. “The oven is cold.” He will rest. Every loaf was sold.';
  const { timeline } = await readStory(text);
  expect(timeline.map(({ sentence, status }) => `${sentence} ${status}`)).toEqual([
    '1 told',
    '2 denied',
    '3 reported',
    '4 supposed',
    '5 told',
  ]);
});

test('a pronoun offers all who agree with it, and nobody else', async () => {
  const { timeline } = await readStory('Ann met Eva and Peter. She went to the park.');
  expect(timeline.at(-1).pronouns).toMatchObject([{ means: 'Ann', alternatives: ['Eva'] }]);
});

test('a long story is solved in chapters, which hand on how things stand', async () => {
  const middle = 'Ben bought a pen. Ben ate a plum. '.repeat(70);
  const text = `Ann took the map. Ann went to the yard. ${middle} Ann went to the cellar.`;
  const expected = { 'Where is the map?': 'cellar', 'Does Ann have the map?': 'yes', 'Did Ann go to the yard?': 'yes' };
  expect(await answersTo(text, Object.keys(expected))).toEqual(expected);
});
