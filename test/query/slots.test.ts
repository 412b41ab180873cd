import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from '@jest/globals';
import { RELATION_TABLE, RELATIONS } from '../../src/core/relations.js';
import { open } from '../../src/index.js';
import { createServer } from '../../src/server/app.js';
import { makeSchema } from '../../src/server/schema.js';
import { tacit } from '../support/cli.js';
import { HOUSEHOLD } from '../support/household.js';
import { writeKb } from '../support/kb.js';

const folder = await writeKb(HOUSEHOLD);
const kb = await open(folder);
afterAll(() => kb.close());

const names = (items) => items.map(({ name }) => name);

async function data(query: string) {
  const reply = await kb.query(query);
  expect(reply.errors).toBeUndefined();
  return JSON.parse(JSON.stringify(reply.data));
}

test.each(RELATIONS)('the schema and the library have a slot for %s', async (relation) => {
  const { slot, holder, domain, range } = RELATION_TABLE[relation];
  const holders = holder === 'subject' ? domain : range;
  const frames = { Concept: await kb.concept('hammer'), Activity: await kb.activity('wash dish') };
  const types = [holders.includes('thing') && 'Concept', holders.includes('activity') && 'Activity'].filter(Boolean);
  expect(types).not.toEqual([]);
  for (const type of types) {
    expect(makeSchema().getType(type).getFields()).toHaveProperty(slot);
    expect(frames[type]).toHaveProperty(slot);
  }
});

test('states, quantities and arguments come with their structure', async () => {
  const { activity, concept } = await data(`{
    activity(name: "washing the dishes") {
      arguments { role term { name } }
      effects(first: 1) { concept { id } activity { id } state { aspect holder { name } value { name } negated } fact { rule } }
      plan { name fact { position } }
      duration { low high text fact { object { quantity { unit } } } }
    }
    concept(name: "hammer.n.02") { measures { name quantity { low high unit } } comparisons { name } }
  }`);
  expect(activity).toEqual({
    arguments: [{ role: 'theme', term: { name: 'dish' } }],
    effects: [
      {
        concept: null,
        activity: null,
        state: { aspect: 'property', holder: { name: 'dish' }, value: { name: 'clean' }, negated: false },
        fact: { rule: 'afterwards' },
      },
    ],
    plan: ['fill sink', 'scrub dish', 'rinse dish'].map((name, at) => ({ name, fact: { position: at / 2 } })),
    duration: { low: 600, high: 1800, text: '10 to 30 minutes', fact: { object: { quantity: { unit: 's' } } } },
  });
  expect(concept).toEqual({
    measures: [{ name: '500 grams', quantity: { low: 0.5, high: 0.5, unit: 'kg' } }],
    comparisons: [{ name: 'pigeon' }],
  });
});

test('a coined term is a concept, which search and related know', async () => {
  const fields = 'id coined gloss senseKey lemmas senses { id } ancestors(first: 2) { name } kinds { name }';
  expect((await data(`{ concept(name: "Spudgers") { ${fields} } }`)).concept).toEqual({
    id: 'spudger.term',
    coined: true,
    gloss: 'a kind of tool',
    senseKey: null,
    lemmas: ['spudger'],
    senses: [{ id: 'spudger.term' }],
    ancestors: [{ name: 'tool' }, { name: 'implement' }],
    kinds: [{ name: 'tool' }],
  });
  expect(names(await kb.search('spudg'))).toEqual(['spudger']);
  expect(names(await kb.suggest('spudjer'))).toContain('spudger');
  expect(names(await kb.related(['spudger']))).toContain('tool');
  expect(names(await kb.related(['hammer.n.02'], { first: 100 }))).not.toContain('500 grams');
});

test.each([
  [{ effect: 'the dishes are clean' }, ['wash dish']],
  [{ effect: 'clean' }, ['wash dish']],
  [{ effect: 'not clean' }, ['fry egg']],
  [{ effect: 'pan is clean' }, []],
  [{ precondition: 'a ticket' }, ['ride bus']],
  [{ goal: 'killing germs', instrument: 'soap' }, ['wash dish']],
  [{ goal: 'kill time' }, []],
])('activities with %j', async (filter, found) => {
  expect(names(await kb.activities(filter))).toEqual(found);
});

test.each([
  ['fridge', ['milk']],
  ['cut', ['knife', 'scissors']],
  ['cutting paper', ['scissors']],
  ['bread', []],
])('things with %s', async (value, found) => {
  expect(names(await kb.things([value]))).toEqual(found);
});

test('the graph has is-a links, and a path follows no comparison or measure unless it is asked to', async () => {
  const ids = (facts) => facts.map(({ id }) => id);
  const chain = ids(await kb.path('spudger', 'hammer.n.02'));
  expect(chain).toEqual([
    'spudger.term:isA:tool.n.01',
    'hand_tool.n.01:isA:tool.n.01',
    'hammer.n.02:isA:hand_tool.n.01',
  ]);
  expect(await kb.fact(chain[2])).toMatchObject({ origin: 'wordnet', evidence: [{ text: expect.any(String) }] });
  expect((await data(`{ fact(id: "${chain[2]}") { sentence } }`)).fact.sentence).toBe(
    'A hammer is a kind of hand tool.',
  );
  expect(await kb.path('hammer.n.02', 'pigeon')).toBeNull();
  expect(await kb.path('hammer.n.02', 'pigeon', { relations: ['exceeds'] })).toHaveLength(1);
  const { nodes } = await kb.neighbourhood(['hammer.n.02'], { depth: 2, relations: ['isA', 'hasMeasure'] });
  expect(names(nodes)).toEqual(['hammer', 'hand tool', '500 grams', 'tool']);
  expect(await kb.sentences(['hammer.n.02'])).toContain('A hammer is a kind of hand tool.');
  expect(await kb.sentences(['wash dish'], { first: 20 })).toContain('Washing a dish takes 10 to 30 minutes.');
});

test('readable evidence comes first, then linked evidence', async () => {
  const { facts, statistics } = await data(`{
    facts(object: "have a ticket") { nodes { origin evidence { text link licence } } }
    statistics { sources { description } }
  }`);
  const blank = { text: null, link: null, licence: null };
  const linked = { text: null, link: 'https://example.org/ticket', licence: 'cc:by/4.0' };
  expect(facts.nodes).toEqual([
    { origin: 'imported', evidence: [{ ...blank, text: 'Buy a ticket first.' }, linked, blank] },
  ]);
  expect(statistics.sources[0].description).toBe("An input of the KB's builder");
});

test('show numbers the plan, and says nothing twice', () => {
  expect(tacit(['show', 'wash', 'dishes', '--kb', folder]).stdout).toMatchInlineSnapshot(`
"wash dish (an activity, in 1 document)
  takes         10 to 30 minutes
  agents        waiter
  participants  grease
  instruments   soap
  preconditions dish is dirty
  plan          1. fill sink
                2. scrub dish
                3. rinse dish
  effects       dish is clean, dish is washed
  goals         kill germ
"
`);
  expect(tacit(['show', 'hammer.n.02', '--kb', folder]).stdout).toMatch(/\n {2}weight +500 grams\n/);
});

test.each([
  ['tsv', /\thasStep\t.*\t\t0\.5\t\t\t\t\n/, /\t600\t1800\ts\n/],
  ['kgtk', /\thasStep\t.*\t\t0\.5\t\t\t\t\n/, /\t600\t1800\t's'@en\n/],
  ['graphml', /<data key="position">0\.5</, /"kind">quantity<\/data><data key="low">600</],
  ['neo4j', /position:0\.5,/, /kind:"quantity",low:600,high:1800,unit:"s"/],
  ['ntriples', /<urn:tacit:position> "0\.5"/, /<urn:tacit:form:low> "600"/],
  ['asp', /plan_position\("wash_dish.act","scrub_dish.act",50\)/, /quantity\("600-1800s.quantity",600,1800,"s"\)/],
  ['conceptnet', /\t\/r\/HasSubevent\t/, /\t\/r\/HasDuration\t\/c\/en\/wash_dish\t\/c\/en\/10_to_30_minutes\t/],
])('%s has plans and durations', async (format, step, duration) => {
  const exported = await text(kb.export(format));
  expect(exported).toMatch(step);
  expect(exported).toMatch(duration);
});

test("ConceptNet's routes have preconditions, and each kind once", async () => {
  const app = await createServer({ kb: folder });
  const edgesAt = async (url) =>
    (await app.inject(url)).json().edges.map(({ rel, surfaceText }) => `${rel.label} ${surfaceText}`);
  expect(await edgesAt('/query?rel=/r/HasPrerequisite&start=/c/en/ride_bus')).toEqual([
    'HasPrerequisite Before [[riding a bus]], [[one must have a ticket]].',
  ]);
  expect(await edgesAt('/query?rel=/r/Causes&end=/c/en/dish_is_clean')).toHaveLength(1);
  expect(await edgesAt('/query?rel=/r/IsA&start=/c/en/spudger')).toEqual(['IsA [[A spudger]] is a kind of [[tool]].']);
  expect((await edgesAt('/c/en/pigeon')).filter((edge) => !edge.startsWith('IsA'))).toEqual([]);
  await app.close();
});
