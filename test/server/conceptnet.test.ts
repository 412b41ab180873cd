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
  expect(reply.view).toBeUndefined();
  expect(reply.edges).toMatchObject([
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
  expect(await get(reply.edges[0]['@id'])).toMatchObject(reply.edges[0]);
});

test('following nextPage gives every edge, heaviest first', async () => {
  const weights = [];
  for (let url = '/c/en/lemon?limit=3'; url; ) {
    const { edges, view } = await get(url);
    weights.push(...edges.map(({ weight }) => weight));
    url = view.nextPage;
  }
  expect(weights).toEqual([0.95, 0.93, 0.9, 0.8]);
});

test.each([
  ['/query?start=/c/en/bicycle&rel=/r/MadeOf', ['bicycle MadeOf steel']],
  ['/query?end=/c/en/bicycle&rel=/r/MadeOf', []],
  ['/query?node=/c/en/sour&other=/c/en/lemons', ['lemon HasProperty sour']],
  ['/search?node=/c/en/rope&other=/c/en', ['rope UsedFor climb mountain']],
  ['/query?node=/c/en/rope&other=/c/de', []],
  ['/query?rel=/r/NotHasProperty', ['lemon NotHasProperty sweet']],
  ['/query?source=/s/resource/diary&rel=/r/HasProperty', ['banana HasProperty yellow']],
  ['/r/PartOf', ['wheel PartOf bicycle']],
  ['/c/en/wheel/v', []],
  ['/query?start=/c/en/bicycles', ['bicycle MadeOf steel']],
  ['/query?end=/c/en/yellowish&other=/c/en/banana', ['banana HasProperty yellowish']],
  ['/c/en/reach_top', ['reach top HasPrerequisite climb mountain']],
])('%s', async (url, edges) => {
  expect(await edgesAt(url)).toEqual(edges);
});

test('an unknown concept is an error in the body, and a concept with no edges is not', async () => {
  const reply = await app.inject('/c/en/xyzzyq');
  expect([reply.statusCode, reply.json()]).toMatchObject([200, { edges: [], error: { status: 404 } }]);
  expect((await get('/c/en/serendipity')).error).toBeUndefined();
});

test('edges can be grouped by feature', async () => {
  const { features } = await get('/c/en/lemon?grouped=true&limit=2');
  expect(features[0]).toMatchObject({ feature: { rel: '/r/HasProperty', start: '/c/en/lemon' }, symmetric: false });
  expect(await edgesAt(features[0].view.nextPage)).toEqual(['lemon HasProperty yellow']);
});

test('text is normalised, and terms are related', async () => {
  expect((await get('/uri?language=en&text=To%20climb%20the%20Mountains!'))['@id']).toBe('/c/en/climb_mountains');
  expect((await get('/related/c/en/lemon?filter=/c/en&limit=10')).related.map((term) => term['@id'])).toContain(
    '/c/en/lime',
  );
  expect((await get('/relatedness?node1=/c/en/lemon&node2=/c/en/sour')).value).toBeGreaterThan(0.2);
  expect((await app.inject('/relatedness?node1=/c/en/lemon')).statusCode).toBe(400);
});
