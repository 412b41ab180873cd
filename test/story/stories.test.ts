import { expect, test } from '@jest/globals';
import { readStory, storyProgram } from '../../src/story/story.js';
import { ask, untold } from './support.js';

test.each([
  [
    'an effect is logical, and a state that only persists is common sense',
    'Tom opened the door. He went to the cellar.',
    {
      'Tom is in the cellar.': 'yes/true',
      'Is the door open?': 'yes/maybe',
      'The door was closed before Tom opened it.': 'yes/true',
      'Tom bought a boat.': 'maybe/maybe',
      'Is the window open?': 'maybe/maybe',
    },
  ],
  [
    'what is carried moves, and what is dropped stays',
    'Ann walked to the yard. She grabbed a rake and a bucket. She hurried to the barn. She dropped the rake. She went to the house.',
    {
      'Where is the rake?': 'barn',
      'Where is the bucket?': 'house',
      'What is Ann carrying?': 'bucket',
      'How many things does Ann have?': '1',
      'Where was the bucket before the house?': 'barn',
    },
  ],
  [
    'a later sentence tells where something was left',
    'Tom dropped the key. He left the kitchen.',
    { 'Where is the key?': 'kitchen' },
  ],
  [
    'a gift has a giver and a receiver, and a loan leaves the owner alone',
    'Eva owned a saw. She lent it to Max. Max handed the saw to Ida.',
    {
      'Who has the saw?': 'Ida',
      'Who gave the saw?': 'Max',
      'Who did Max give the saw to?': 'Ida',
      'Who owns the saw?': 'Eva',
      'Max borrowed the saw from Eva.': 'yes/true',
      'Max stole the saw.': 'no/maybe',
    },
  ],
  [
    'whoever a thing is bought or received from has sold or given it',
    'Omar bought a lamp from Greta. Ida received a vase from Max.',
    {
      'Did Greta sell the lamp?': 'yes/true',
      'Did Omar sell the lamp?': 'no/maybe',
      'Did Max give the vase to Ida?': 'yes/true',
      'Who gave the vase?': 'Max',
      'Did Max sell the vase?': 'no/maybe',
    },
  ],
  [
    'causes, and connectives that look back, set the order',
    'Ben went home because he lost the key. Ann locked the shed. Before that, she fed the goat. Earlier, she opened the gate.',
    {
      'Ben lost the key before he went home.': 'yes/true',
      'Ann locked the shed before she fed the goat.': 'no/false',
      'Ann opened the gate before she fed the goat.': 'yes/true',
      'Ann locked the shed because she fed the goat.': 'maybe/maybe',
    },
  ],
  [
    '"before", "after" and the past perfect set the order',
    'Ben locked the shed after he fed the goat. Before he fed the goat, he opened the gate. He went home. He had washed the car.',
    {
      'Ben opened the gate before he locked the shed.': 'yes/true',
      'Ben locked the shed before he fed the goat.': 'no/false',
      'Ben washed the car before he went home.': 'yes/true',
    },
  ],
  [
    'dates outrank the order of telling',
    'This evening Kim went to the theatre. Kim went to the zoo yesterday.',
    { 'Where is Kim?': 'theatre', 'Where was Kim yesterday?': 'zoo' },
  ],
  [
    'a choice stays open',
    'Lou is in the attic. Lou is either in the attic or the cellar.',
    { 'Is Lou in the attic?': 'maybe/maybe', 'Is Lou in the garden?': 'no/false' },
  ],
  [
    'denials and wishes are no events',
    'Joe wanted to sell the piano. He did not open the shop.',
    { 'Joe sold the piano.': 'maybe/maybe', 'Joe opened the shop.': 'no/false' },
  ],
  [
    'a denial holds only where it is said to',
    'Rita got on the train in Graz. She did not get off in Linz. She got off in Wels.',
    { 'Rita got off in Linz.': 'no/false', 'Rita got off the train.': 'yes/true' },
  ],
  [
    'two may buy one thing',
    'Ann and Ben bought a kite. They carried it to the beach.',
    { 'The story is consistent.': 'yes/true', 'Where is the kite?': 'beach' },
  ],
  ['what a person is in is a place', 'Ann is in the cinema.', { 'Is Ann in the park?': 'no/false' }],
  [
    'what is gone is not where it was left',
    'Leo put the ring in the safe. Later the ring was gone.',
    { 'Is the ring in the safe?': 'no/false', 'was leo near the safe': 'yes/true' },
  ],
  ['"there" is never a person', 'Ann gave a pen to Ben. Ann put down the cup there.', { 'What does Ben have?': 'pen' }],
  [
    '"they" is both',
    'Ann and Ben entered the museum. Then they walked to the park.',
    { 'Where is Ben?': 'park', 'Who entered the museum?': 'Ann,Ben' },
  ],
  [
    'a passenger, and what he leaves aboard, go with the train',
    'John boards the train in Antwerp. He enters a compartment. He puts his wallet on the seat. In Lier, he stands up. He gets off.',
    {
      'Is John in Lier?': 'yes/maybe',
      'Is John on the train?': 'no/false',
      'Is the wallet in Lier?': 'yes/maybe',
      'The train went to Lier.': 'yes/maybe',
    },
  ],
  [
    'a compound does not name its first noun',
    'Ida stood at the tram stop. She got on the tram. Max painted the barn door. He went into the barn.',
    { 'Is Ida on the tram?': 'yes/maybe', 'Where is Max?': 'barn' },
  ],
  [
    'what is shut is what things went into, and a participle may name the state',
    'Ida put a pen in the crate and closed it. The hatch was shut.',
    { 'Is the crate open?': 'no/maybe', 'Is the hatch open?': 'no/false' },
  ],
  [
    'whoever comes to have what was locked away took it out',
    'A coin was in the safe. The safe was locked. Later Max had the coin.',
    { 'Was the safe unlocked at some point?': 'yes/true', 'Max took the coin out of the safe.': 'yes/maybe' },
  ],
  [
    'a state that one finds is not one’s doing',
    'Ida closed the gate. When she returned, the gate was open.',
    { 'Ida opened the gate.': 'maybe/maybe', 'Someone opened the gate.': 'yes/true' },
  ],
  [
    'days of the week date what is told',
    'On Monday Ida was in Graz. On Friday she was in Linz.',
    { 'Where was Ida on Monday?': 'Graz' },
  ],
  [
    'a place that goes unnamed is the last one named',
    'Max read in the study. Ida came in. Eva walked to the harbour. There she bought a net.',
    { 'Where is Ida?': 'study', 'Is the net at the harbour?': 'yes/true' },
  ],
  [
    'a vehicle has its start, and its driver has boarded',
    'Max sailed the boat from Kiel to Riga. He went ashore.',
    { 'Max was in Kiel.': 'yes/true', 'Max boarded the boat.': 'yes/maybe', 'Is Max on the boat?': 'no/false' },
  ],
  [
    'to go to sleep, to be out and to empty are changes of state',
    'Ida emptied the jug and went to sleep. The lamp was out.',
    { 'Is Ida asleep?': 'yes/maybe', 'Is the jug full?': 'no/maybe', 'Is the lamp on?': 'no/false' },
  ],
  [
    'one comes back to where one left, and a thing is at the home of whoever brought it',
    'Ida left the mill. She came back. Max brought a kite home. He went on foot.',
    { 'Where is Ida?': 'mill', 'Is the kite at home?': 'yes/maybe' },
  ],
  ['a verb is read in the sense that uses its goal', 'Ida poured tea into a cup.', { 'Where is the tea?': 'cup' }],
  [
    '"him" tells who "she" is not, and "a new one" is of the kind last handled',
    'A porter met a nun. She thanked him. She lost a pen. She bought a new one.',
    { 'Who bought a pen?': 'nun' },
  ],
  [
    'VerbNet gives effects outside the core',
    'Gus slid the tray into the oven. He shattered a plate.',
    { 'Where is the tray?': 'oven', 'Is the plate shattered?': 'yes/true' },
  ],
  [
    'WordNet leads from a verb that VerbNet lacks to one that it has',
    'Ida snaffled the cup.',
    { 'Who has the cup?': 'Ida' },
  ],
])('%s', async (_, text, expected) => {
  expect(await ask(text, Object.keys(expected))).toEqual(Object.values(expected));
});

test('whoever is fed is not eaten', async () => {
  const { timeline } = await readStory('Ann fed the goat. She fed the baby.', {});
  expect(timeline.map(({ effects }) => effects)).toEqual([[], []]);
});

test('the timeline says what each pronoun was taken to mean', async () => {
  const { timeline } = await readStory(
    'Ann and Ben had a kite. They gave it to Eva. She put it in a bag. I slept. It snowed.',
  );
  const told = timeline.filter(({ status }) => status === 'told');
  expect(told.map(({ pronouns }) => pronouns.map(({ word, means }) => `${word}: ${means}`))).toEqual([
    [],
    ['They: Ann and Ben', 'it: the kite'],
    ['She: Eva', 'it: the kite'],
    [],
    [],
  ]);
});

test.each([
  ['Ann met Eva. She went to the park.', ['2:She=eva'], 'Who is in the park?', ['Eva']],
  ['Ann met Eva. She went to the park.', ['2:she=Ann'], 'Who is in the park?', ['Ann']],
  ['Ann, Ben and Eva met. They went to the park.', ['2:they=Ben and Eva'], 'Who is in the park?', ['Ben', 'Eva']],
  ['Ann slept. She went to the park. Eva sang.', ['2:she=Eva'], 'Who is in the park?', ['Eva']],
  ['Tom had a red cup and a pen. He took it and sold it.', ['2:it#2=the red cup'], 'What did Tom sell?', ['red cup']],
])('a pronoun can be overruled: %s %s', async (text, pronouns, question, answer) => {
  expect((await readStory(text, { pronouns, questions: [question] })).answers[0].answer).toEqual(answer);
});

test('a choice gives its alternatives, and a ruling that fits nothing is refused', async () => {
  const text = 'Ann had a hat. Ann bought a pie. Ann sold it.';
  expect((await readStory(text)).timeline.at(-1).pronouns).toEqual([
    { id: '3:it', word: 'it', means: 'the pie', alternatives: ['the hat'] },
  ]);
  const ruled = (ruling) => readStory(text, { pronouns: [ruling] });
  await expect(ruled('she is Eva')).rejects.toMatchObject({ code: 'USAGE' });
  await expect(ruled('1:she=Eva')).rejects.toThrow('sentence 1 has no such pronoun');
  await expect(ruled('3:it=the cow')).rejects.toThrow('no such thing or person');
});

test('implied events are told apart from implicatures', async () => {
  expect(
    await untold('The trunk was closed, and a quilt was in it. Later Mia took the quilt out of the trunk.'),
  ).toEqual(['implied: The trunk is opened, presumably by Mia']);
  expect(await untold('Mia boarded the train in Graz. In Linz she sat down.')).toEqual([
    'implicature: The train goes to Linz',
  ]);
});

test('an antecedent that would contradict the story is dropped', async () => {
  const text = 'Ann bought a hat and Ben bought a pie. Ben ate the pie. Ann put it in a box.';
  expect(await ask(text, ['What is in the box?', 'The story is consistent.'])).toEqual(['hat', 'yes/true']);
});

test('reasons run from the answer back to its sentences', async () => {
  const { answers } = await readStory('Ann took the map. Ben slept. Ann went to the cellar.', {
    questions: ['Where is the map?'],
  });
  expect(answers[0].because).toEqual([
    'Sentence 1: “Ann took the map.”',
    'So Ann has the map.',
    'Sentence 3: “Ann went to the cellar.”',
    'So Ann is in the cellar.',
  ]);
});

test.each([
  ['Kim ate the sandwich. Ben sat down. Kim put the sandwich in the bag.', [1, 3]],
  ['Ben sat down. The lamp was off all evening. At eight the lamp was on.', [2, 3]],
  ['Ben sat down. The shed was locked all weekend. On Saturday the shed was open.', [2, 3]],
])('a contradiction names its sentences and spoils no others: %s', async (text, conflict) => {
  const reading = await readStory(text, { questions: ['Ben sat down.', 'Ben sold a cow.'] });
  expect(reading).toMatchObject({ consistent: false, conflict, answers: [{ logical: 'true' }, { logical: 'maybe' }] });
});

test('what is not understood is listed, and gets nulls', async () => {
  const text = 'Bob left. If it rains, Eve will stay. Bob florped the gizmo. Oh dear!';
  const { notUnderstood, answers } = await readStory(text, { questions: ['Purple.', 'Bob left. Eve left.', ''] });
  expect(notUnderstood.map(({ sentence }) => sentence)).toEqual([3, 4]);
  for (const answer of answers) expect(answer).toMatchObject({ logical: null, commonsense: null, answer: null });
});

test('a train passes the stops of the setting', async () => {
  const text = 'Ann boarded the train in Alby. The train went to Corby.';
  const questions = ['Ann was in Belby.'];
  const setting = { lines: [['Alby', 'Belby', 'Corby']] };
  expect((await readStory(text, { questions, setting })).answers[0].commonsense).toBe(true);
  expect((await readStory(text, { questions })).answers[0].commonsense).toBe(false);
});

test('rules of one’s own add effects', async () => {
  const rules = 'causes(E,is(X,"wet")) :- act(E,"swim",X,_).';
  expect((await readStory('Tom swam.', { questions: ['Is Tom wet?'], rules })).answers[0].logical).toBe('true');
  await expect(readStory('Tom swam.', { rules: ':- time(0).' })).rejects.toThrow('The rules cannot hold');
});

test('story text never becomes code', async () => {
  const text = 'Tom went to the shed. X"). :- time(0). %* took the \\ key. Not opened the #false.';
  expect(await storyProgram(text)).not.toMatch(/^:- time\(0\)|^#false/m);
  expect(await ask(text, ['Where is Tom?'])).toEqual(['shed']);
});

test('input past the limits is refused', async () => {
  await expect(readStory('Tom ran. '.repeat(30_000))).rejects.toMatchObject({ code: 'LIMIT' });
  await expect(readStory('Tom ran.', { questions: Array(101).fill('Did Tom run?') })).rejects.toMatchObject({
    code: 'LIMIT',
  });
  await expect(readStory(' ')).rejects.toThrow('The story is empty');
  await expect(readStory('Tom ran.', { setting: { towns: 'Lier' } })).rejects.toThrow('A setting looks like');
});
