import { describe, expect, test } from '@jest/globals';
import { writeKb } from '../support/kb.js';
import {
  button,
  eventually,
  expectMarkupAsText,
  expectUsable,
  explorerOf,
  followAndReload,
  holdReplies,
  link,
  MARKUP,
  PHONE,
  paramsOf,
  region,
  settled,
  textOf,
  titled,
} from './explorer.js';

const open = explorerOf(writeKb);

describe('the story pad', () => {
  test('gives a timeline with the untold event, and answers with reasons, also after a reload', async () => {
    const page = await open('story');
    await page
      .getByLabel('Story')
      .fill('The drawer was closed, and a spoon was in it. Later Ravi took the spoon out of the drawer.');
    await page.getByLabel('Questions').fill('Who has the spoon?\n\n');
    await page.keyboard.press('Control+Enter');
    await region(page, 'Timeline').waitFor();
    await page.reload();
    expect(await textOf(page.locator('.untold'))).toContain('The drawer is opened');
    expect(await textOf(page.locator('.answer'))).toMatch(/^Who has the spoon\? Ravi .*So Ravi has the spoon/);
    expect(await page.getByLabel('Questions').inputValue()).toBe('Who has the spoon?');
    await expectUsable(page);
  });

  test('takes a pronoun in another way', async () => {
    const page = await open('story', {
      text: 'Ann had a hat. Ann bought a pie. Ann sold it.',
      ask: 'What did Ann sell?',
    });
    await link(page, 'or the hat?').click();
    await page.locator('.answer strong').getByText('hat').waitFor();
    expect(paramsOf(page).get('pronoun')).toBe('3:it=the hat');
    await page.getByText('it: the hat, as you chose').waitFor();
    await link(page, 'Undo').click();
    await page.locator('.answer strong').getByText('pie').waitFor();
  });

  test('keeps the user’s own words in the timeline', async () => {
    const told = ['Tom, my old friend, bought nuts, figs, and Smarties.', 'Anna said, "Hello, Tom."'];
    const page = await open('story', { text: told.join(' ') });
    for (const sentence of told) await region(page, 'Timeline').getByText(sentence).first().waitFor();
  });

  test('refuses German in the page’s own terms, and offers no second try', async () => {
    const page = await open('story', { text: 'Der Hund ist in den Garten gelaufen. Er hat dort einen Ball gefunden.' });
    expect(await textOf(page.getByRole('alert'))).toBe(
      'That did not work Stories must be in English. If that is wrong, choose its language above.',
    );
    await page.getByLabel('Language').selectOption('en');
    await button(page, 'Read the story').click();
    await region(page, 'Timeline').waitFor();
  });

  test('on a phone says that it is reading, and then brings the answers into view', async () => {
    const page = await open('story', {}, PHONE);
    await page.getByLabel('Story').fill('Ravi took a spoon. He went to the garden.');
    await page.getByLabel('Questions').fill('Where is Ravi?');
    const release = await holdReplies(page);
    await button(page, 'Read the story').tap();
    await button(page, 'Reading…').waitFor();
    release();
    await eventually(async () => expect((await page.locator('.answer').boundingBox()).y).toBeLessThan(500));
  });

  test('names the sentences that clash', async () => {
    const page = await open('story');
    await link(page, 'A contradiction').click();
    expect(await textOf(page.locator('.failure'))).toContain('Sentences 1 and 2');
  });

  test('shows markup as text', async () => {
    const page = await open('story', { text: 'Ravi went home.', ask: MARKUP });
    await expectMarkupAsText(page.locator('.answer'));
  });
});

describe('the text pad', () => {
  const ENGLISH = 'Nadia dropped the violin in Oslo. She cried because the neck had cracked.';
  const tuplesOf = async (page) => {
    await page.locator('.tuple').first().waitFor();
    return Promise.all((await page.locator('.tuple').all()).map(textOf));
  };

  test('writes senses, names and referents under the words, and leads from a sense to its page', async () => {
    const page = await open('text');
    await page.getByLabel('Text', { exact: true }).fill(ENGLISH);
    await button(page, 'Analyse').click();
    await link(page, 'Oslo place').waitFor();
    await link(page, 'She → Nadia').waitFor();
    await link(page, 'violin violin.n.01').click();
    expect(await textOf(region(page, 'Word'))).toContain('obj of “dropped”');
    await expectUsable(page);
    await region(page, 'Word').getByRole('link', { name: 'violin.n.01' }).click();
    await titled(page, 'violin');
  });

  test('shows relations and discourse, each at its own address', async () => {
    const page = await open('text', { text: ENGLISH, show: 'relations' });
    expect((await tuplesOf(page))[0]).toContain('subject Nadia relation dropped object the violin');
    await expectUsable(page);
    await followAndReload(link(page.getByRole('navigation', { name: 'Layers' }), 'Discourse'));
    expect(await tuplesOf(page)).toEqual(['Arg1 She cried connective because Arg2 the neck had cracked']);
    await expectUsable(page);
  });

  test('puts the verb of a command first', async () => {
    const page = await open('text', { text: 'Please peel the onions.', show: 'relations' });
    expect((await tuplesOf(page))[0]).toMatch(/^relation .*peel object the onions/);
  });

  test('shows German relations, and says that discourse is for English', async () => {
    const page = await open('text', { text: 'Der Gärtner hat die Rosen nicht gegossen.', show: 'relations' });
    expect(await tuplesOf(page)).toEqual(['subject Der Gärtner relation hat nicht gegossen object die Rosen']);
    expect(await textOf(page.locator('.extraction .tags'))).toContain('negated');
    await link(page.getByRole('navigation', { name: 'Layers' }), 'Discourse').click();
    expect(await textOf(page.getByRole('alert'))).toMatch(
      /only in English\. If that is wrong, choose its language above\.$/,
    );
  });

  test('gives a pasted text back after a sample, and analyses an edit on a change of tabs', async () => {
    const page = await open('text');
    const field = page.getByLabel('Text', { exact: true });
    await field.fill(ENGLISH);
    await link(page, 'A bakery').click();
    await link(page, 'Lisbon place').waitFor();
    await field.fill('Nadia dropped the violin.');
    await link(page, 'Relations').click();
    expect(await tuplesOf(page)).toEqual(['subject Nadia relation dropped object the violin']);
    await page.goBack();
    await page.goBack();
    await eventually(async () => expect(await field.inputValue()).toBe(ENGLISH));
  });

  test('shows markup as text', async () => {
    const page = await open('text', { text: `She typed ${MARKUP}`, show: 'relations' });
    await expectMarkupAsText(page.locator('main .loaded'));
  });

  test('keeps a text that is too long, and gives the limit', async () => {
    const page = await open('text');
    const text = 'It rained. '.repeat(2000);
    await page.getByLabel('Text', { exact: true }).fill(text);
    await button(page, 'Analyse').click();
    expect(await textOf(page.getByRole('alert'))).toMatch(/20,?000/);
    expect(await page.getByLabel('Text', { exact: true }).inputValue()).toBe(text);
  });
});

describe('the console', () => {
  const replyOf = async (page) => JSON.parse(await page.locator('.json').innerText());

  test('runs a query with variables, and back brings the one before', async () => {
    const page = await open('console');
    await page.getByLabel('Query').fill('query ($name: String!) { concept(name: $name) { id } }');
    await page.getByLabel('Variables').fill('{"name": "mice"}');
    await button(page, 'Run').click();
    await page.getByText('"mouse.n.01"').waitFor();
    expect(await replyOf(page)).toEqual({ data: { concept: { id: 'mouse.n.01' } } });
    await page.goBack();
    await page.getByText('"sour"').waitFor();
    expect(await page.getByLabel('Query').inputValue()).toContain('lemon');
    await expectUsable(page);
  });

  test('has examples that all run', async () => {
    const page = await open('console');
    const examples = await page.locator('.examples a').evaluateAll((all) => all.map(({ href }) => href));
    expect(examples.length).toBeGreaterThan(3);
    for (const example of examples) {
      await page.goto(example);
      await page.reload();
      expect(Object.keys(await replyOf(page))).toEqual(['data']);
    }
  });

  test('places an error in the query, and refuses variables that are not JSON', async () => {
    const page = await open('console', { query: '{\n  lemon\n}' });
    expect(await textOf(page.getByRole('alert'))).toContain('Line 2, column 3: Cannot query field "lemon"');
    await page.getByLabel('Variables').fill('{name}');
    await button(page, 'Run').click();
    await page.getByRole('alert').getByText('The variables are not JSON').waitFor();
  });

  test('numbers its lines, and back restores an edit that was never run', async () => {
    const page = await open('console');
    await page.getByLabel('Query').fill('{\n  half');
    await page.locator('.gutter[data-numbers="1\\a 2"]').waitFor();
    await link(page, 'A path').click();
    await eventually(async () => expect(await page.getByLabel('Query').inputValue()).toContain('path('));
    await page.goBack();
    await eventually(async () => expect(await page.getByLabel('Query').inputValue()).toBe('{\n  half'));
  });

  test('browses the schema, and keeps a query that is being written', async () => {
    const page = await open('console');
    await page.getByLabel('Query').fill('{ half');
    await page.getByLabel('Find a field').fill('frame of an activity');
    await link(region(page, 'Schema'), 'Activity').click();
    await region(page, 'Schema').getByText('What is done after it.').waitFor();
    await settled(page);
    expect(paramsOf(page).get('type')).toBe('Activity');
    expect(await page.getByLabel('Query').inputValue()).toBe('{ half');
  });
});
