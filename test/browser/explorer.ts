/** `tacit serve` on loopback, and Chromium. Every test also fails if its page throws, or asks anything of another origin. */
import { setTimeout } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchChromium, settled } from '../../bench/chromium.js';
import { serve } from '../support/cli.js';

export { settled };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** If it were ever read as markup, it would leave an element behind, and make a request. */
export const MARKUP = '<img src="/planted" class="planted"><script>document.title="planted"</script> &amp; <b>bold</b>';

const PATIENCE_MILLISECONDS = 60_000;
const RETRY_MILLISECONDS = 20;

/** Sets a test file up around a KB, and gives the function that opens an address in a new browser profile. */
export function explorerOf(makeKb: () => string | Promise<string>) {
  let served: Awaited<ReturnType<typeof serve>>;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    served = await serve(['--kb', await makeKb()]);
    browser = await launchChromium();
  });

  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await served?.stop();
  });

  return async (
    view: string,
    params: Record<string, string> | string[][] = {},
    options: BrowserContextOptions = {},
  ) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const isOwn = ({ origin, pathname }: URL) =>
      origin === served.origin && /^\/(graphql|explorer\/.+)?$/.test(pathname);
    await context.route(
      (url) => !isOwn(url),
      (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(`threw ${error.message}`));
    page.on(
      'console',
      (message) => /Content.Security.Policy|Trusted/.test(message.text()) && faults.push(message.text()),
    );
    await page.goto(`${served.origin}/#/${view}?${new URLSearchParams(params)}`);
    await settled(page);
    return page;
  };
}

/** For what a page does in a later frame, with no element to wait for. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; ; await setTimeout(RETRY_MILLISECONDS)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Follows a link, and reloads once the browser has its address. */
export async function followAndReload(target: Locator): Promise<void> {
  const page = target.page();
  const before = page.url();
  await target.click();
  await page.waitForURL(({ href }) => href !== before);
  await page.reload();
}

/** Holds the page's queries back until the function that it gives is called. */
export async function holdReplies(page: Page): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/graphql', (route) => released.then(() => route.continue()));
  return release;
}

export const searchBox = (page: Page) => page.getByRole('combobox', { name: 'Search' });

export const scoreOf = (page: Page, sentence: string) => page.getByRole('link', { name: `evidence: ${sentence}` });

export const titled = (page: Page, name: string) =>
  page.getByRole('heading', { level: 1, name, exact: true }).waitFor();

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const link = (within: Page | Locator, name: string) => within.getByRole('link', { name, exact: true });

export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

/** With each run of white space as one space. */
export const textOf = async (locator: Locator) => (await locator.innerText()).replace(/\s+/g, ' ').trim();

export const paramsOf = (page: Page) => new URLSearchParams(new URL(page.url()).hash.split('?')[1]);

export async function expectMarkupAsText(within: Locator): Promise<void> {
  expect(await textOf(within)).toContain(MARKUP);
  expect(await within.page().locator('.planted, body script, body b').count()).toBe(0);
}

/** In light and in dark, on a desktop and on a phone: no fault that axe finds, and nothing wider than the screen. */
export async function expectUsable(page: Page): Promise<void> {
  await settled(page);
  await page.evaluate(axe.source);
  for (const [colorScheme, viewport] of [
    ['light', { width: 1280, height: 800 }],
    ['dark', PHONE.viewport],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await eventually(async () => {
      const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
      expect(violations.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
    });
  }
}
