/** What plain prose states, construction by construction. */
import { describe, expect, test } from '@jest/globals';
import { claimsIn, findingsIn } from './support.js';

test.each([
  ['Tailors keep their thimbles in a drawer.', 'thimble atLocation drawer'],
  ['Store lentils in a jar.', 'lentil atLocation jar'],
  ['Trowels belong in the shed.', 'trowel atLocation shed'],
  ['A hacksaw, usually found in the workshop, is designed to cut metal.', 'hacksaw atLocation workshop'],
  ['The best place for a mop is the closet.', 'mop atLocation closet'],
  ['People carry an umbrella to keep dry.', 'umbrella usedFor keep dry'],
  ['The purpose of a gutter is to catch rain.', 'gutter usedFor catch rain'],
  ['A sieve serves to remove lumps.', 'sieve usedFor remove lump'],
  ['A ladle is for serving soup.', 'ladle usedFor serve soup'],
  ['A doorstop keeps a door from closing.', 'doorstop usedFor keep door from closing'],
  ['Bakers use a dough scraper to divide dough.', 'dough scraper usedFor divide dough'],
  ['Hammers drive nails.', 'drive nail hasInstrument hammer'],
  ['A zester is a small kitchen tool.', 'zester isA tool'],
  ['To hang a picture, you need a nail.', 'hang picture hasInstrument nail'],
  ['You need a ticket to ride the ferry.', 'ride ferry hasPrecondition have ticket'],
  ['You cannot drive a truck without a license.', 'drive truck hasPrecondition have license'],
  ['Before you paint a wall, the wall must be dry.', 'paint wall hasPrecondition wall is dry'],
  ['Lighting a fire requires dry wood.', 'light fire hasPrecondition wood is dry'],
  ['Sanding a plank makes it smooth.', 'sand plank hasEffect plank is smooth'],
  ['Chopping onions causes tears.', 'chop onion hasEffect tear'],
  ['Boiling water kills germs.', 'boil water hasEffect kill germ'],
  ['If you drop a vase, it breaks.', 'drop vase hasEffect vase breaks'],
  ['Gardeners spread mulch to smother weeds.', 'spread mulch hasGoal smother weed'],
  ['To keep it from rusting, oil the hinge.', 'oil hinge hasGoal keep hinge from rusting'],
  ['Baking a pie takes forty to fifty minutes.', 'bake pie hasDuration 40 to 50 minutes'],
  ['It takes half an hour to mow a lawn.', 'mow lawn hasDuration 30 minutes'],
  ['Hippos weigh 1,500 kg.', 'hippo hasMeasure 1.5 tonnes'],
  ['Waiters pour wine into glasses with a funnel.', 'pour wine hasInstrument funnel'],
  ['Emus cannot fly.', 'emu not capableOf fly'],
])('"%s" gives %s', (text, claim) => {
  expect(claimsIn(text)).toContain(claim);
});

test.each([
  ['Once my uncle kept his boots in the oven.', /atLocation/],
  ['Never store paint in the bedroom.', /paint atLocation/],
  ['Do chisels belong in the fridge?', /atLocation/],
  ['Some people believe that eating cheese causes nightmares.', /hasEffect/],
  ['Cracking your knuckles does not cause arthritis.', /knuckle hasEffect/],
  ['Last winter, clearing the path took six hours.', /hasDuration/],
  ['You do not need a ladder to trim a hedge.', /ladder/],
  ['She put the cup. He took the child. They made iii.', /put cup|take child|make iii/],
])('"%s" gives nothing like %s', (text, pattern) => {
  expect(claimsIn(text).filter((claim) => pattern.test(claim) && !claim.includes(' not '))).toEqual([]);
});

describe('under a heading', () => {
  const NOTES = `Mangle

A mangle is a heavy machine with two rollers. It is used to press sheets. You would find one in a laundry.

Patching a roof

You need a ladder and a hammer. The roof must be dry.

Climb the ladder. Remove the broken tile. Put a new tile on the roof. Hammer the nails.

Afterwards the roof is watertight. It takes about two hours.`;

  test.each([
    'roller physicalPartOf mangle',
    'mangle usedFor press sheet',
    'mangle atLocation laundry',
    'patch roof hasInstrument ladder',
    'patch roof hasPrecondition roof is dry',
    'patch roof hasEffect roof is watertight',
    'patch roof hasDuration 2 hours',
  ])('the heading is the topic: %s', (claim) => {
    expect(claimsIn(NOTES)).toContain(claim);
  });

  test('a title that is a noun names a task', () => {
    const guide = {
      title: 'Phone Battery Replacement',
      kind: 'howto',
      text: 'Remove the cover. Lift the old battery with a spudger. Insert the new battery.',
    };
    expect(claimsIn(guide)).toContain('replace phone battery hasStep remove cover');
  });

  test('the entry chooses the sense of its heading', () => {
    const senseOf = (text) =>
      findingsIn({ title: 'Crane', text }).find(({ relation }) => relation === 'atLocation').subject.id;
    expect(senseOf('A crane is a tall wading bird. It lives in marshes.')).toBe('crane.n.05');
    expect(senseOf('A crane is a machine that lifts heavy loads. It stands in a shipyard.')).toBe('crane.n.04');
  });
});

test('a plan merges accounts, in order, without the task or a step twice', () => {
  const account = (text) => ({ title: 'How to Wash a Dog', kind: 'howto', text });
  const steps = findingsIn(
    account('Fill the tub. Wet the fur. Wash the dog. Rinse the fur. Dry the dog.'),
    account('Fill the tub. Put the dog in the tub. Rinse the fur. Dry the dog.'),
    account('Brush the coat. Fill the tub. Put the dog into the tub. Wet the fur. Rinse the fur. Dry the dog.'),
  ).filter(({ position }) => position !== undefined);
  const plan = steps.sort((a, b) => a.position - b.position).map(({ object }) => object.name.replace('into', 'in'));
  expect(plan.slice(-5)).toEqual(['fill tub', 'put dog in tub', 'wet fur', 'rinse fur', 'dry dog']);
});

test('a term carries its structure', () => {
  const { subject } = findingsIn('Waiters pour wine into glasses.').find(
    ({ subject: { name } }) => name === 'pour wine into glass',
  );
  expect(subject.form).toMatchObject({
    kind: 'activity',
    verb: { name: 'pour' },
    arguments: [
      { role: 'theme', term: { id: 'wine.n.01' } },
      { role: 'destination', preposition: 'into', term: { name: 'glass' } },
    ],
  });
});

test('a material is a substance, even if its name is more often a thing', () => {
  const [{ subject }] = findingsIn('Skillets are made of iron.').filter(({ relation }) => relation === 'substanceOf');
  expect(subject.id).toBe('iron.n.01');
});
