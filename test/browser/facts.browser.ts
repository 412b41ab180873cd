import { describe, expect, test } from '@jest/globals';
import { fact, KNOWLEDGE, writeKb } from '../support/kb.js';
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
  scoreOf,
  searchBox,
  settled,
  textOf,
  titled,
} from './explorer.js';

const LINKS = ['https://notes.example/1', 'javascript:void(0)', 'data:text/html,hello', '//notes.example/2', '/health'];
const PICTURE = 'https://pictures.example/peak.svg';

const open = explorerOf(() => {
  const activities = new Map(KNOWLEDGE.tables.activities);
  const visuals = [
    { source: 'diary', document: 'p1', image: PICTURE },
    { source: 'diary', document: 'p2', image: 'javascript:void(0)' },
    { source: 'diary', document: 'film', plays: { from: 65, to: 130 } },
  ];
  activities.set('climb_mountain.act', { ...activities.get('climb_mountain.act'), visuals });
  const evidence = LINKS.map((url, place) => ({ source: 'diary', document: `d${place}`, text: MARKUP, link: url }));
  const facts = [
    fact('banana.n.02', 'hasTaste', 'sweet.a.01', 0.77, { evidence }),
    fact('bicycle.n.01', 'atLocation', 'garage.n.01', 0.8),
    fact('climb mountain', 'hasStep', 'tie rope', 0.7),
    fact('climb mountain', 'typeOf', 'do sport', 0.7),
  ];
  return writeKb({ facts: [...KNOWLEDGE.facts, ...facts], tables: { ...KNOWLEDGE.tables, activities } });
});

describe('the first page', () => {
  test('offers only things that this KB has facts about', async () => {
    const page = await open('');
    await link(region(page, 'Things'), 'banana').waitFor();
    expect(await region(page, 'Things').getByRole('link').allInnerTexts()).not.toContain('elephant');
    expect(await textOf(page.locator('.figures'))).toContain('19 facts');
    await link(page, 'climb mountain').click();
    await titled(page, 'climb mountain');
    await eventually(async () => expect(await page.title()).toBe('climb mountain · Tacit'));
  });

  test('follows the system’s theme until the other is chosen, and remembers the choice', async () => {
    const page = await open('', {}, { colorScheme: 'dark' });
    const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(await background()).toBe('rgb(21, 23, 24)');
    await button(page, 'Switch between light and dark').click();
    await page.reload();
    await settled(page);
    expect(await background()).toBe('rgb(247, 245, 240)');
  });
});

describe('search', () => {
  test('goes from a suggestion to its evidence and back by keyboard alone', async () => {
    const page = await open('');
    await page.keyboard.press('/');
    // Typed a key at a time, a pause would bring the suggestions for "bi".
    await page.locator('input:focus').waitFor();
    await page.keyboard.insertText('bicycl');
    await page.getByRole('option', { name: /^bicycle noun/ }).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.getByRole('option', { selected: true }).waitFor();
    await page.keyboard.press('Enter');
    await titled(page, 'bicycle');
    await scoreOf(page, 'A bicycle has two wheels.').press('Enter');
    await page.locator('.sheet:focus').waitFor();
    await page.keyboard.press('Escape');
    await region(page, 'Evidence').waitFor({ state: 'detached' });
    expect(await page.locator(':focus').getAttribute('aria-label')).toContain('A bicycle has two wheels.');
  });

  test('opens what is named exactly, and back skips the search', async () => {
    const page = await open('');
    await searchBox(page).fill('Lemon');
    await page.keyboard.press('Enter');
    await region(page, 'What it is like').waitFor();
    await page.goBack();
    await titled(page, 'What goes without saying');
  });

  test('mends a misspelling', async () => {
    const page = await open('search', { q: 'bicycel' });
    await page.locator('.results a').first().click();
    await titled(page, 'bicycle');
  });
});

describe('a thing', () => {
  test('has its properties by relation, and no negated fact among them', async () => {
    const page = await open('thing', { name: 'Lemons' });
    const text = await textOf(region(page, 'What it is like'));
    expect(text).toContain('Taste sour 93%');
    expect(text).toContain('Colour yellow 90% green 95%');
    expect(text).not.toContain('sweet');
  });

  test('has parts, materials, places and comparisons', async () => {
    const page = await open('thing', { name: 'bicycle' });
    expect(await textOf(region(page, 'Parts and wholes'))).toContain('wheel ×2 97% Made of steel 70%');
    expect(await textOf(region(page, 'Places and uses'))).toContain('garage 80%');
    expect(await textOf(region(page, 'Comparisons'))).toContain('Slower than train 90%');
  });

  test('keeps the word by which a sense was reached, and says when the sense has no facts', async () => {
    const page = await open('thing', { name: 'lemon' });
    await page.getByRole('link', { name: 'a strong yellow color' }).click();
    await page.getByText('gamboge.n.02').waitFor();
    await titled(page, 'lemon');
    await page.getByText('No facts about this sense').waitFor();
  });

  test('shows an inferred fact’s premise with its evidence, also after a reload', async () => {
    const page = await open('thing', { name: 'lime.n.06' });
    await followAndReload(scoreOf(page, 'A lime tastes sour.'));
    await region(page, 'Evidence').getByText('Of lemon and sour.').waitFor();
    expect(await textOf(region(page, 'Evidence'))).toContain('It follows from A lemon tastes sour. 93%');
  });

  test('shows markup in evidence as text, and links only to http and https', async () => {
    const page = await open('thing', { name: 'banana.n.02', why: 'banana.n.02:hasTaste:sweet.a.01' });
    await expectMarkupAsText(region(page, 'Evidence'));
    const links = page.locator('figcaption a');
    expect(await page.locator('figcaption').count()).toBe(LINKS.length);
    expect(await links.evaluateAll((all) => all.map(({ href, rel }) => [href, rel]))).toEqual([
      [LINKS[0], 'noopener noreferrer'],
    ]);
  });
});

test('a new page starts at its top, and back returns to the place that was left', async () => {
  const page = await open('thing', { name: 'bicycle' }, { viewport: { width: 360, height: 400 } });
  await link(page, 'train').scrollIntoViewIfNeeded();
  const left = await page.evaluate(() => scrollY);
  expect(left).toBeGreaterThan(0);
  await link(page, 'train').click();
  await titled(page, 'train');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await page.waitForFunction((place) => scrollY === place, left);
});

describe('an activity', () => {
  test('is walked by touch, with back and forward', async () => {
    const page = await open('activity', { name: 'climbing a mountain' }, PHONE);
    expect(await textOf(region(page, 'Frame'))).toContain('Who climber 90% With rope 80%');
    const arms = { Before: 'pack bag', After: 'reach top', Steps: 'tie rope', 'A way to': 'do sport' };
    for (const [arm, name] of Object.entries(arms)) await link(region(page, arm), name).waitFor();
    await page.locator('.walk .arrow').nth(3).waitFor({ state: 'attached' });

    await link(page, 'reach top').tap();
    await titled(page, 'reach top');
    await link(region(page, 'Before'), 'climb mountain').waitFor();
    await page.goBack();
    await titled(page, 'climb mountain');
    await page.goForward();
    await titled(page, 'reach top');
  });

  test('loads its pictures only when asked, and sends no referrer', async () => {
    const page = await open('activity', { name: 'climb mountain' });
    expect(await textOf(region(page, 'Pictures and scenes'))).toContain('film (diary), 1:05 to 2:10');
    expect(await page.locator('main img').count()).toBe(0);

    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>';
    await page.route(PICTURE, (route) => route.fulfill({ contentType: 'image/svg+xml', body }));
    const asked = page.waitForRequest(PICTURE);
    await button(page, 'Show 1 picture').click();
    expect((await asked).headers().referer ?? '').toBe('');
    await page.locator('main img').evaluate((image) => image.decode());
    expect(await page.locator('main img').evaluate((image) => image.naturalWidth)).toBe(40);
  });
});

test('two things are compared, and two activities ordered', async () => {
  const page = await open('compare', { a: 'bicycle' });
  await page.getByLabel('Second').fill('train');
  await page.getByLabel('Dimension').fill('speed');
  await page.keyboard.press('Enter');
  expect(await textOf(region(page, 'Verdict'))).toContain('Bicycle is slower than train');
  expect(Object.fromEntries(paramsOf(page))).toEqual({ a: 'bicycle', b: 'train', dimension: 'speed' });

  const order = await open('compare/order', { a: 'reach top', b: 'climb mountain' });
  expect(await textOf(region(order, 'Verdict'))).toContain('reach top comes after climb mountain');
});

describe('states', () => {
  test('a slow reply shows a wait, and a failed one can be tried again', async () => {
    const page = await open('');
    await link(page, 'lemon').waitFor();
    let fail: () => void;
    const failing = new Promise<void>((resolve) => {
      fail = resolve;
    });
    await page.route('**/graphql', (route) => failing.then(() => route.abort()));
    await link(page, 'lemon').click();
    await page.getByRole('status').getByText('Loading').waitFor();
    fail();
    expect(await textOf(page.getByRole('alert'))).toContain('The server did not answer');
    await page.unrouteAll({ behavior: 'wait' });
    await button(page, 'Try again').click();
    await titled(page, 'lemon');
  });

  test.each(['nowhere', 'constructor', '%E0%A4%A'])('the address %s is no page', async (view) => {
    expect(await textOf((await open(view)).locator('h1'))).toBe('No such page');
  });

  test('markup in the address stays text', async () => {
    await expectMarkupAsText((await open('thing', { name: MARKUP })).locator('h1'));
  });
});

test.each([
  ['', {}],
  ['search', { q: 'bicy' }],
  ['thing', { name: 'banana.n.02', why: 'banana.n.02:hasTaste:sweet.a.01' }],
  ['activity', { name: 'climb mountain' }],
  ['compare', { a: 'train', b: 'bicycle', dimension: 'speed' }],
])('the view "%s" is accessible and fits a phone', async (view, params) => {
  await expectUsable(await open(view, params));
});
