import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines } from '../support/folders.js';
import {
  button,
  eventually,
  expectMarkupAsText,
  expectUsable,
  explorerOf,
  followAndReload,
  link,
  MARKUP,
  PHONE,
  paramsOf,
  region,
  settled,
  textOf,
  titled,
} from './explorer.js';

const BIRD = [
  'The crane is a wading bird with long legs, and it nests in the marsh.',
  'A crane eats frogs in the marsh. The frogs hide among the reeds.',
  'Each crane has grey feathers and a long neck, like other wading birds.',
  'The crane lays eggs in a nest of reeds. Foxes steal the eggs.',
  'A young crane follows the flock over the marsh on broad wings.',
  'Foxes hunt the crane near its nest, and the bird beats its wings.',
  'The flock of cranes preens its feathers among the reeds.',
  'The crane stretches its long neck and long legs when the bird catches frogs.',
];
const MACHINE = [
  'The crane lifts steel beams at the building site.',
  'The operator moves the hook, and the crane hoists heavy loads.',
  'A crane is a machine that lifts heavy loads with a cable and a hook.',
  'At the building site the operator checks the cable of the crane.',
  'The crane swings its boom, and the hook carries steel beams.',
  'Workers fasten heavy loads to the hook of the crane.',
  'The boom of the crane holds the cable above the workers.',
  'The operator stops the crane when workers cross the building site.',
];

const open = explorerOf(() => {
  const texts = [...BIRD, ...MACHINE, `A quokka wrote ${MARKUP} on the wall.`];
  const folder = folderWith({
    'notes.jsonl': jsonLines(...texts.map((text, place) => ({ id: `note-${place}`, text }))),
  });
  const { status, stderr } = tacit([
    'build',
    join(folder, 'notes.jsonl'),
    '--kb',
    join(folder, 'kb'),
    '--workers',
    '1',
  ]);
  if (status !== 0) throw new Error(stderr);
  return join(folder, 'kb');
});

const node = (page, name: string) => link(page.locator('.plane'), name);
const labelsOf = (page) => page.locator('.label.phrase').allInnerTexts();
const boxOf = (page) => page.locator('.label.query').boundingBox();

test('a phrase opens its snippets, and a snippet its document', async () => {
  const page = await open('topics');
  await page.getByLabel('Topic', { exact: true }).fill('crane');
  await button(page, 'Draw').click();
  await followAndReload(node(page, 'marsh'));
  const details = region(page, 'Phrase');
  expect(await textOf(details.locator('mark').first())).toBe('marsh');
  await expectUsable(page);

  const snippet = await textOf(details.locator('blockquote').first());
  await details.locator('figcaption a').first().click();
  expect(await textOf(page.locator('.document mark'))).toBe(snippet);
  expect(BIRD).toContain(await textOf(page.locator('.document')));
  await expectUsable(page);
});

test('a link opens the snippets that hold both its phrases', async () => {
  const page = await open('topics', { q: 'crane' });
  await node(page, 'hook').click();
  await region(page, 'Phrase').locator('.options a').first().click();
  const marked = await region(page, 'Link').locator('blockquote').first().locator('mark').allInnerTexts();
  expect(marked).toContain('hook');
  expect(new Set(marked).size).toBeGreaterThan(1);
});

test('a reading rebuilds the graph, and back undoes it', async () => {
  const page = await open('topics', { q: 'crane' });
  expect(await labelsOf(page)).toEqual(expect.arrayContaining(['marsh', 'hook']));
  await region(page, 'Readings').getByRole('link', { name: 'bird' }).click();
  await node(page, 'hook').waitFor({ state: 'detached' });
  expect(await labelsOf(page)).toContain('marsh');
  await page.goBack();
  await node(page, 'hook').waitFor();
});

test('expanding, more and less are in the address, and each can be taken back', async () => {
  const page = await open('topics', { q: 'crane' });
  await node(page, 'marsh').click();
  for (const [action, shown] of [
    ['Expand', /^(Expanded|Nothing more around) “marsh”/],
    ['More like this', /^More like “marsh”/],
  ] as const) {
    await link(page, action).click();
    await page.getByRole('link', { name: shown }).waitFor();
    await settled(page);
  }
  expect([paramsOf(page).get('expand'), paramsOf(page).get('more')]).toEqual(['marsh', 'marsh']);
  await link(page, 'Less like this').click();
  await node(page, 'marsh').waitFor({ state: 'detached' });
  expect(Object.fromEntries(paramsOf(page))).toEqual({ q: 'crane', less: 'marsh' });
  await link(page, 'Less like “marsh” ×').click();
  await node(page, 'marsh').waitFor();
});

test('the snippets are those of the graph on show', async () => {
  const snippetsOf = async (params) => {
    const card = region(await open('topics', { q: 'crane', ...params }), 'Snippets');
    await card.getByRole('button').click();
    return card.locator('blockquote').allInnerTexts();
  };
  expect(BIRD).toEqual(expect.arrayContaining(await snippetsOf({ reading: 'crane.n.05' })));
  expect(MACHINE).toEqual(expect.arrayContaining(await snippetsOf({ reading: 'crane.n.04' })));
  expect((await snippetsOf({ less: 'hook' })).join()).not.toContain('hook');
});

test('an expansion that adds nothing says so, and none is offered past the limit', async () => {
  const absent = Array.from({ length: 12 }, (_, place) => ['expand', `zeppelin${place}`]);
  const page = await open('topics', [['q', 'crane'], ...absent]);
  await link(page, 'Nothing more around “zeppelin0” ×').waitFor();
  await node(page, 'marsh').click();
  expect(await textOf(region(page, 'Phrase'))).toContain('“Expand” takes at most 12 phrases');
  expect(await link(page, 'Expand').count()).toBe(0);
});

test('on a phone the whole graph starts in its frame, and the chosen reading on the screen', async () => {
  const page = await open('topics', { q: 'crane' }, PHONE);
  const frame = await page.locator('.viewport').boundingBox();
  for (const label of await page.locator('.label').all()) {
    const { x, y, width, height } = await label.boundingBox();
    expect(
      Math.min(x - frame.x, y - frame.y, frame.x + frame.width - x - width, frame.y + frame.height - y - height),
    ).toBeGreaterThan(0);
  }
  await followAndReload(region(page, 'Readings').getByRole('link').last());
  const { x, width } = await region(page, 'Readings').locator('[aria-current="true"]').boundingBox();
  expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
});

test('a saved reading goes by its name, and a topic that the text lacks is not compared', async () => {
  const page = await open('topics', { q: 'crane', reading: 'crane.n.05' });
  await button(page, 'Save this graph').click();
  await link(region(page, 'Saved graphs'), 'crane (wading bird)').waitFor();
  await link(page, 'Compare with…').click();
  await page.getByLabel('Second topic').fill('crnae');
  await page.keyboard.press('Enter');
  expect(await textOf(page.locator('.notice'))).toContain('does not mention “crnae”');
});

test('the graph pans and zooms by mouse and by keys', async () => {
  const page = await open('topics', { q: 'crane' });
  const start = await boxOf(page);
  await page.mouse.move(start.x + 5, start.y + start.height / 2);
  await page.mouse.down();
  await page.mouse.move(start.x + 85, start.y + start.height / 2);
  await page.mouse.up();
  await eventually(async () => expect((await boxOf(page)).x).toBeCloseTo(start.x + 80, 0));
  await page.locator('.viewport > section').press('ArrowRight');
  await eventually(async () => expect((await boxOf(page)).x).toBeLessThan(start.x + 60));
  await page.keyboard.press('+');
  await eventually(async () => expect((await boxOf(page)).width).toBeCloseTo(start.width * 1.3, 0));
});

test('the graph pans, pinches and opens by touch', async () => {
  const page = await open('topics', { q: 'crane' }, PHONE);
  const input = await page.context().newCDPSession(page);
  const { x, y, width } = await boxOf(page);
  const gesture = async (...moments: number[][]) => {
    for (const [place, fingers] of [...moments, []].entries()) {
      const type = place === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
      await input.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map((across, id) => ({ id, x: across, y })),
      });
    }
  };
  await gesture([100], [130], [160]);
  await eventually(async () => expect((await boxOf(page)).x).toBeCloseTo(x + 60, 0));
  await gesture([150, 210], [135, 225], [120, 240]);
  await eventually(async () => expect((await boxOf(page)).width).toBeCloseTo(2 * width, 0));

  await button(page, 'Show the whole graph').tap();
  await node(page, 'marsh').tap();
  const sheet = await region(page, 'Phrase').boundingBox();
  await eventually(async () => expect((await node(page, 'marsh').boundingBox()).y).toBeLessThan(sheet.y));
});

test('a graph is saved across a reload, downloaded, and compared with another', async () => {
  const page = await open('topics', { q: 'crane', less: 'hook' });
  await button(page, 'Save this graph').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download JSON').click()]);
  const { nodes } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(nodes.map(({ label }) => label)).toEqual(await labelsOf(page));

  await followAndReload(link(page, 'Less like “hook” ×'));
  await link(page, 'Compare with crane, −hook').click();
  await titled(page, 'Compare topic graphs');
  await link(region(page, 'Only in the first'), 'hook').waitFor();
  await link(region(page, 'In both'), 'marsh').waitFor();
  await expectUsable(page);
});

test('markup in a snippet and in its document stays text', async () => {
  const page = await open('topics', { q: 'quokka' });
  await expectMarkupAsText(region(page, 'Snippets'));
  await link(page, 'note-16').click();
  await expectMarkupAsText(page.locator('.document'));
});

test('a query that the text lacks says so', async () => {
  const page = await open('topics', { q: 'zeppelin (*' });
  expect(await textOf(page.locator('.notice'))).toContain('does not mention');
});
