/** A miniature build from raw text, checked through GraphQL. */
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { FLOOR } from '../../src/core/fact.js';
import { type KnowledgeBase, open } from '../../src/index.js';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines } from '../support/folders.js';

const STORIES = [
  'In summer the guides packed their bags. They climbed the mountain with a rope. Then they reached the summit.',
  'The guide packed a bag and climbed a mountain in the morning. She reached the summit and ate lunch.',
  'Two climbers climbed the mountain in a national park. They reached the summit. They climbed all day.',
  'Before he painted the gate, the gardener sanded the wood.',
  'The tailor ironed the shirt after sewing the button.',
  'The maid locked the door. She had swept the hall.',
  'The butler did not polish the spoons in the cellar. He polished them in the pantry with a cloth.',
  'If the pilot flew the kite in the hangar, we would laugh. Did the judge ride a camel?',
  'The race took place in a field. The vet fed the goat in a hurry with great skill.',
  'It is dangerous to ride a motorcycle.',
  'Potters shape clay. Potters wear aprons.',
];
const OTHERS = [
  {
    id: 'tent',
    title: 'How to Pitch a Tent',
    steps: ['Clear the ground.', 'Raise the poles.', 'Drive the pegs with a mallet.'],
  },
  { id: 'camp', title: 'How to Set Up a Camp', steps: ['Clear the site.', 'Raise the tent.'] },
  { id: 'photo', kind: 'caption', text: 'A surfer rides a wave.', image: 'https://example.org/wave.jpg' },
];
const FILES = {
  'notes.jsonl': jsonLines(...STORIES.map((text, id) => ({ id, text })), ...OTHERS),
  'fence.txt': 'Mend a Fence\n\n1. Pull the nails.\n2. Cut a plank.\n3. Hammer the plank.\n',
  'film.fountain': 'INT. STABLE - NIGHT\n\nA groom brushes a horse.\n\nGROOM\nI shall steal the saddle tomorrow.\n',
  'film.srt': '1\n00:00:20,000 --> 00:00:25,000\nI shall steal the saddle tomorrow.\n',
};

let kb: KnowledgeBase;
beforeAll(async () => {
  const folder = join(folderWith(), 'kb');
  const { stderr, status } = tacit(['build', folderWith(FILES), '--kb', folder, '--workers', '1']);
  if (status !== 0) throw new Error(stderr);
  kb = await open(folder);
});
afterAll(() => kb.close());

async function ask(query) {
  const { data, errors } = await kb.query(`{ answer: ${query} }`);
  expect(errors).toBeUndefined();
  return data.answer;
}
const list = async (name, slot) =>
  (await ask(`activity(name: "${name}") { ${slot} { name } }`))[slot].map((entry) => entry.name);

test('general truths that stand side by side are no sequence', async () => {
  expect(await list('shape clay', 'agents')).toEqual(['potter']);
  expect(await list('shape clay', 'next')).toEqual([]);
});

test('the title of a how-to is its goal, and not its first step', async () => {
  expect(await list('mend fence', 'steps')).toContain('pull nail');
  expect(await list('mend fence', 'next')).toEqual([]);
});

test('a frame has every kind of slot, under any ordinary phrasing', async () => {
  const slot = (name) => list('climbing the mountains', name);
  expect(await slot('participants')).toEqual(expect.arrayContaining(['guide', 'climber', 'rope']));
  expect(await slot('instruments')).toEqual(['rope']);
  expect(await slot('locations')).toEqual(['national park']);
  expect(await slot('times')).toContain('morning');
  expect(await slot('previous')).toEqual(['pack bag']);
  expect(await slot('next')).toContain('reach summit');
});

test('a fact has its senses and its sentence', async () => {
  const { instruments } = await ask(
    'activity(name: "climb mountain") { instruments { concept { id } fact { origin evidence { document text } } } }',
  );
  expect(instruments).toEqual([
    {
      concept: { id: 'rope.n.01' },
      fact: { origin: 'mined', evidence: [{ document: '0', text: 'They climbed the mountain with a rope.' }] },
    },
  ]);
});

test.each([
  ['sand wood', 'paint gate'],
  ['sew button', 'iron shirt'],
  ['sweep hall', 'lock door'],
])('"before", "after" and the past perfect put %s before %s', async (earlier, later) => {
  expect(await list(earlier, 'next')).toEqual([later]);
  expect(await list(later, 'next')).toEqual([]);
  expect(await ask(`order(a: "${later}", b: "${earlier}") { verdict because { relation } }`)).toEqual({
    verdict: 'AFTER',
    because: [{ relation: 'next' }],
  });
});

test('order answers for a pair that no text has, and not for unknown words', async () => {
  expect(await ask('order(a: "clear a field", b: "raise a flag") { verdict }')).toEqual({ verdict: 'BEFORE' });
  expect(await ask('order(a: "zzyzx", b: "reach summit") { verdict }')).toEqual({ verdict: 'UNKNOWN' });
});

test('pronouns are resolved, and what is denied is left out', async () => {
  expect(await list('polish spoon', 'locations')).toEqual(['pantry']);
  expect(await list('polish spoon', 'participants')).toEqual(expect.arrayContaining(['butler', 'cloth']));
});

test.each(['fly kite', 'ride camel', 'take place'])('"%s" was only supposed, asked or an idiom', async (name) => {
  expect(await ask(`activity(name: "${name}") { name }`)).toBeNull();
});

test('manner is neither a place nor an instrument', async () => {
  expect([await list('feed goat', 'locations'), await list('feed goat', 'instruments')]).toEqual([[], []]);
});

test('a title names the goal of its steps', async () => {
  expect((await list('pitch a tent', 'steps')).sort()).toEqual(['clear ground', 'drive peg', 'raise pole']);
});

test('headings give place and time, and captions and subtitles give pictures', async () => {
  const frame = (name) =>
    ask(`activity(name: "${name}") { locations { name } times { name } visuals { source image plays { from to } } }`);
  expect(await frame('brush horse')).toEqual({
    locations: [{ name: 'stable' }],
    times: [{ name: 'night' }],
    visuals: [{ source: 'film.fountain', image: null, plays: { from: 0, to: 25 } }],
  });
  expect((await frame('ride wave')).visuals).toEqual([
    { source: 'notes.jsonl', image: 'https://example.org/wave.jpg', plays: null },
  ]);
});

test('every fact passes the floor, and has evidence that states it', async () => {
  const { nodes } = await ask('facts(first: 500) { nodes { score evidence { text } premises { id } } }');
  expect(
    nodes.filter(({ score, evidence, premises }) => score < FLOOR || evidence.length === 0 || premises.length > 0),
  ).toEqual([]);
});

test('a name that the KB lacks falls back to its more general one, with premises', async () => {
  const frame = await ask(
    'activity(name: "pitch a tent into the wind") { name support plan { name inferred fact { premises { id } } } }',
  );
  expect(frame).toMatchObject({ name: 'pitch tent into wind', support: 0 });
  expect(frame.plan[0]).toEqual({
    name: 'clear ground',
    inferred: true,
    fact: { premises: [{ id: 'pitch_tent.act:hasStep:clear_ground.act' }] },
  });
});

test('order agrees with the plan, and says so', async () => {
  expect(await ask('order(a: "drive the pegs", b: "clear the ground") { verdict reasons }')).toEqual({
    verdict: 'AFTER',
    reasons: ['In the plan of "pitch tent", "clear ground" comes before "drive peg".'],
  });
});

test('a verb brings the effect that VerbNet gives it', async () => {
  const { effects } = await ask('activity(name: "cut a plank") { effects { name fact { evidence { source } } } }');
  expect(effects).toEqual([{ name: 'plank is cut', fact: { evidence: [{ source: 'verbnet' }] } }]);
});

test.each(['bike helmet', 'air fryer'])('"%s" gets no invented frame', async (name) => {
  expect(await ask(`activity(name: "${name}") { name }`)).toBeNull();
});

test('activities are found by their values, and a miss by its spelling', async () => {
  expect(await ask('activities(location: "a pantry", instrument: "cloths") { name }')).toEqual([
    { name: 'polish spoon' },
  ]);
  expect(await ask('activities(property: "dangerous") { name }')).toEqual([{ name: 'ride motorcycle' }]);
  expect(await ask('suggest(name: "climb a montain", first: 1) { name }')).toEqual([{ name: 'climb mountain' }]);
});
