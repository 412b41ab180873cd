import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { quantityTerm, stateTerm } from '../../src/core/term.js';
import { tacit } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { fact, KNOWLEDGE, term, writeKb } from '../support/kb.js';
import {
  button,
  eventually,
  expectUsable,
  explorerOf,
  holdReplies,
  link,
  PHONE,
  region,
  scoreOf,
  searchBox,
  settled,
  textOf,
  titled,
} from './explorer.js';

const state = (aspect, value: string) =>
  stateTerm({ aspect, holder: null, preposition: '', value: term(value), negated: false });

const POINTERS = [
  { source: 'diary', document: 'bare-1', text: null },
  { source: 'diary', document: 'linked-2', text: null, link: 'https://notes.example/2' },
  { source: 'wordnet', document: 'milk.n.01', text: 'Milk stays cool in the refrigerator.' },
];

const FACTS = [
  fact('milk.n.01', 'atLocation', 'refrigerator.n.01', 0.9, { evidence: POINTERS }),
  fact('lemon.n.01', 'physicalPartOf', 'lemon.n.03', 0.9),
  fact('horse.n.01', 'exceeds', 'mug.n.04', 0.95, { dimension: 'size' }),
  fact('bat.n.05', 'exceeds', 'mug.n.04', 0.8, { dimension: 'size' }),
  fact('climb mountain', 'hasStep', 'reach top', 0.9, { position: 0.9 }),
  fact('climb mountain', 'hasStep', 'pack bag', 0.7, { position: 0.1 }),
  fact('climb mountain', 'hasStep', 'tie rope', 0.8, { position: 0.5 }),
  fact('climb mountain', 'hasPrecondition', state('possession', 'boot.n.01'), 0.8),
  fact('climb mountain', 'hasEffect', state('property', 'tired.a.01'), 0.8),
  fact('climb mountain', 'hasGoal', 'enjoy view', 0.8),
  fact('climb mountain', 'hasDuration', quantityTerm(7200, 28_800, 's'), 0.8),
  fact('swim', 'hasLocation', 'lake.n.01', 0.9),
  fact('swim', 'next', 'pack bag', 0.6),
];

let kb: string;
const open = explorerOf(async () => {
  const swim = { name: 'swim', verb: term('swim.v.01'), object: null, support: 4, synonyms: [], visuals: [] };
  const activities = new Map([...KNOWLEDGE.tables.activities, ['swim.act', swim]]);
  // The shared agent has an id that no real KB would give it, and so no correction can name.
  const shared = KNOWLEDGE.facts.filter(({ relation }) => relation !== 'hasAgent');
  kb = await writeKb({ facts: [...shared, ...FACTS], tables: { ...KNOWLEDGE.tables, activities } });
  return kb;
});

describe('the search box', () => {
  test('answers a question, with evidence for the answer', async () => {
    const page = await open('');
    await searchBox(page).fill('where do you keep milk');
    await page.keyboard.press('Enter');
    expect(await textOf(region(page, 'Answer'))).toMatch(/^Refrigerator/);
    await scoreOf(page, 'Milk is').click();
    await region(page, 'Evidence').getByText('Milk stays cool').waitFor();
    await expectUsable(page);
  });

  test('judges a statement, and says when it cannot', async () => {
    const page = await open('search', { q: 'Lemons are sour.' });
    expect(await textOf(region(page, 'Answer'))).toMatch(/^Likely \d+% .*A lemon tastes sour/);
    const unknown = await open('search', { q: 'fish can knit' });
    expect(await textOf(region(unknown, 'Answer'))).toBe('The knowledge base cannot tell');
  });

  test.each([
    ['nife', 'knife'],
    ['buter', 'butter'],
  ])('opens nothing for "%s", and lists "%s" first', async (q, meant) => {
    const page = await open('search', { q });
    expect(await textOf(page.locator('.results strong').first())).toBe(meant);
  });

  test.each([
    ['swimming', 'swim'],
    ['mountain climbing', 'climb mountain'],
  ])('takes "%s" for an activity, as does the page of its noun', async (name, activity) => {
    await titled(await open('search', { q: name }), activity);
    const page = await open('thing', { name });
    await link(page, `As an activity: ${activity}`).click();
    await region(page, 'Frame').waitFor();
  });
});

test('a namesake says which sense it is', async () => {
  const page = await open('thing', { name: 'lemon' });
  await region(page, 'Parts and wholes')
    .getByRole('link', { name: /^lemon \(a small evergreen tree/ })
    .waitFor();
});

test('an activity has its plan in order, and what it needs, brings about, is for and takes', async () => {
  const page = await open('activity', { name: 'climb mountain' });
  expect(await textOf(region(page, 'Plan'))).toBe('Plan 1 pack bag 70% 2 tie rope 80% 3 reach top 90%');
  expect(await textOf(region(page, 'Needs and results'))).toMatch(
    /Needs have boot 80% .*Brings about be tired 80% .*Why enjoy view 80% Takes 2 to 8 hours 80%/,
  );
  await expectUsable(page);
});

describe('evidence', () => {
  test('has sentences, then links, then bare ids, and says what each source is', async () => {
    const page = await open('thing', { name: 'milk', why: FACTS[0].id });
    await region(page, 'Sources').getByText('WordNet 3.1').waitFor();
    expect(await textOf(region(page, 'Evidence'))).toMatch(
      /Milk stays cool.*Read it at notes.example.*1 document whose text/,
    );
  });

  test('gives for every fact of a page the line that retracts it', async () => {
    const page = await open(
      'activity',
      { name: 'climb mountain' },
      { permissions: ['clipboard-read', 'clipboard-write'] },
    );
    const lines: string[] = [];
    for (const score of await page.locator('.with-plan .score').all()) {
      await score.press('Enter');
      await page.getByText('Is this wrong?').click();
      await button(page, 'Copy the line').click();
      await button(page, 'Copied').waitFor();
      lines.push(await page.evaluate(() => navigator.clipboard.readText()));
      await button(page, 'Close').click();
      await region(page, 'Evidence').waitFor({ state: 'detached' });
    }
    const file = join(folderWith({ 'wrong.txt': lines.join('') }), 'wrong.txt');
    const query = '{ facts(subject: "climb mountain") { nodes { relation } } }';
    const { stdout, stderr } = tacit(['query', query, '--kb', kb, '--corrections', file]);
    expect([JSON.parse(stdout).data.facts.nodes, stderr]).toEqual([[{ relation: 'next' }], '']);
  });

  test('leaves the Compare button clear, and back does not reopen it', async () => {
    const page = await open('', {}, { viewport: { width: 1280, height: 800 } });
    await page.goto(page.url().replace(/#.*/, '#/compare?a=horse&b=mug'));
    await page.locator('.score').first().click();
    const [sheet, submit] = [await region(page, 'Evidence').boundingBox(), await button(page, 'Compare').boundingBox()];
    expect(submit.x + submit.width).toBeLessThan(sheet.x);
    await button(page, 'Close').click();
    await region(page, 'Evidence').waitFor({ state: 'detached' });
    await page.goBack();
    await titled(page, 'What goes without saying');
  });
});

describe('a comparison', () => {
  test('shows the senses that it took, and takes another', async () => {
    const page = await open('compare', { a: 'bat', b: 'mug', dimension: 'bigger' });
    await page.getByText('Another sense of “bat”').click();
    expect(await textOf(region(page, 'Senses compared'))).toContain('nocturnal');
    await page.getByRole('link', { name: 'a club used for hitting a ball' }).click();
    await eventually(async () => expect(await textOf(region(page, 'Verdict'))).toMatch(/bat is bigger than mug/i));
    await expectUsable(page);
  });

  test('says that a dimension is unknown, and offers the usual ones', async () => {
    const page = await open('compare', { a: 'horse', b: 'mug', dimension: 'sizee' });
    expect(await textOf(page.locator('.notice'))).toContain('“sizee”, which is not one of the usual dimensions');
    await link(page, 'size').click();
    expect(await textOf(region(page, 'Verdict'))).toContain('Horse is bigger than mug');
  });

  test('shows no old verdict while the new one loads', async () => {
    const page = await open('compare', { a: 'horse', b: 'mug' });
    const release = await holdReplies(page);
    await page.getByLabel('Dimension').fill('speed');
    await page.keyboard.press('Enter');
    await page.getByRole('status').waitFor();
    expect(await region(page, 'Verdict').count()).toBe(0);
    release();
    await settled(page);
  });

  test('of activities gives its reason, and hedges a weak order', async () => {
    const page = await open('compare/order', { a: 'swim', b: 'pack bag' });
    expect(await textOf(region(page, 'Verdict'))).toMatch(
      /^(Probably|Only a guess): swim comes before pack bag \d+% \w+/,
    );
  });
});

test('with large text, the top bar stays on the screen', async () => {
  const page = await open('', {}, PHONE);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const edges = await page
    .locator('.top-bar :is(a, input, .icon-button)')
    .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(PHONE.viewport.width);
});
