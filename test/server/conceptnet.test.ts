import { afterAll, expect, test } from '@jest/globals';
import { createServer } from '../../src/server/app.js';
import { writeKb } from '../support/kb.js';

const app = await createServer({ kb: await writeKb() });
afterAll(() => app.close());

const get = async (url) => (await app.inject(url)).json();
const edgesAt = async (url) =>
  (await get(url)).edges.map(({ start, rel, end }) => `${start.label} ${rel.label} ${end.label}`);

test('a concept has its edges in the shape that ConceptNet gives them', async () => {
  const reply = await get('/c/en/wheel');
  expect(reply).toMatchObject({ '@id': '/c/en/wheel', '@context': [expect.stringContaining('conceptnet5.7')] });
  expect(reply.edges.filter(({ rel }) => rel.label === 'PartOf')).toMatchObject([
    {
      '@type': 'Edge',
      rel: { '@id': '/r/PartOf', '@type': 'Relation', label: 'PartOf' },
      start: {
        '@id': '/c/en/wheel/n/wn/artifact',
        label: 'wheel',
        language: 'en',
        term: '/c/en/wheel',
        sense_label: 'n, artifact',
      },
      sources: [{ '@id': '/s/resource/notes', '@type': 'Source' }],
      weight: 0.97,
    },
  ]);
  for (const edge of reply.edges) expect((await get(edge['@id']))['@id']).toBe(edge['@id']);
});

test('following nextPage gives every edge, heaviest first', async () => {
  const weights = [];
  for (let url = '/c/en/lemon?limit=3'; url; ) {
    const { edges, view } = await get(url);
    weights.push(...edges.map(({ weight }) => weight));
    url = view.nextPage;
  }
  expect(weights).toEqual([1, 0.95, 0.93, 0.9, 0.8, 0.5, 0.333, 0.25, 0.2, 0.167]);
});

test.each([
  ['/query?start=/c/en/bicycle&rel=/r/MadeOf', ['bicycle MadeOf steel']],
  ['/query?end=/c/en/bicycle&rel=/r/MadeOf', []],
  ['/query?node=/c/en/sour&other=/c/en/lemons', ['lemon HasProperty sour']],
  ['/search?node=/c/en/rope&other=/c/en&rel=/r/UsedFor', ['rope UsedFor climb mountain']],
  ['/query?node=/c/en/rope&other=/c/de', []],
  ['/query?rel=/r/NotHasProperty', ['lemon NotHasProperty sweet']],
  ['/query?source=/s/resource/diary&rel=/r/HasProperty', ['banana HasProperty yellow']],
  ['/r/PartOf', ['wheel PartOf bicycle']],
  ['/c/en/wheel/v', []],
  ['/query?start=/c/en/bicycles', ['bicycle IsA wheeled vehicle', 'bicycle HasA wheel', 'bicycle MadeOf steel']],
  ['/r/HasA/', ['bicycle HasA wheel']],
  ['/query?rel=/r/IsA&start=/c/en/violin', ['violin IsA bowed stringed instrument']],
  ['/query?rel=/r/IsA&end=/c/en/oboe&other=/c/en/heckelphone', ['heckelphone IsA oboe']],
  ['/r/IsA?limit=1', ['physical entity IsA entity']],
  ['/query?uri=/a/[/r/MadeOf/,/c/en/bicycle/,/c/en/steel/]', ['bicycle MadeOf steel']],
  ['/query?node=/c/en/train&rel=/r/RelatedTo', []],
  ['/query?start=/c/en/train&rel=/r/Exceeds/speed', ['train Exceeds/speed bicycle']],
  ['/query?end=/c/en/yellowish&other=/c/en/banana', ['banana HasProperty yellowish']],
  ['/c/en/reach_top', ['climb mountain RelatedTo reach top']],
])('%s', async (url, edges) => {
  expect(await edgesAt(url)).toEqual(edges);
});

test('a look-up that finds no edge is an error in the body, and a query is not', async () => {
  const reply = await app.inject('/c/en/xyzzyq');
  expect([reply.statusCode, reply.json()]).toMatchObject([200, { edges: [], error: { status: 404 } }]);
  for (const url of ['/c/en/quickly', '/c/en/quickly?grouped=true', '/r/Desires', '/a/none', '/related/none'])
    expect(await get(url)).toMatchObject({ error: { status: 404 }, version: '5.7' });
  for (const url of ['/r/IsA?grouped=true', '/relatedness?node1=/c/en/lemon', '/related/list/en/lemon@much'])
    expect((await get(url)).error.status).toBe(400);
  expect((await get('/query?node=/c/en/xyzzyq')).error).toBeUndefined();
  const refused = await app.inject('/uri?language=en');
  expect([refused.statusCode, refused.json().error.status]).toEqual([400, 400]);
});

test('edges can be grouped by feature', async () => {
  const { features } = await get('/c/en/lemon?grouped=True&limit=2');
  expect(features[0]).toMatchObject({ feature: { rel: '/r/HasProperty', start: '/c/en/lemon' }, symmetric: false });
  expect(await edgesAt(features[0].view.nextPage)).toEqual(['lemon HasProperty yellow']);
});

test('text is normalised, and terms are related', async () => {
  expect((await get('/uri?language=en&text=To%20climb%20the%20Mountains!'))['@id']).toBe('/c/en/climb_mountains');
  expect((await get('/related/c/en/lemon?filter=/c/en&limit=10')).related.map((term) => term['@id'])).toContain(
    '/c/en/lime',
  );
  expect((await get('/relatedness?node1=/c/en/lemon&node2=/c/en/sour')).value).toBeGreaterThan(0.2);
  expect((await get('/normalize?language=en&term=ice_cream'))['@id']).toBe('/c/en/ice_cream');
});

test('a filter reaches a term far down the list, and a list has weights', async () => {
  const weightOf = async (uri, term) => (await get(`/related${uri}?filter=/c/en/${term}`)).related[0].weight;
  const { value } = await get('/relatedness?node1=/c/en/lemon&node2=/c/en/violin');
  expect((await get('/related/c/en/lemon?filter=/c/en/violin')).related).toEqual([
    { '@id': '/c/en/violin', weight: value },
  ]);
  expect(await weightOf('/list/en/lemon@1,violin@-1', 'cello')).toBeLessThan(0);
  expect(await weightOf('/list/en/lemon@1,violin@-1', 'lime')).toBeGreaterThan(0);
  expect((await get('/related/list/en/king@1,man@-1')).related.length).toBeGreaterThan(0);
});
