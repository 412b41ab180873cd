/** `tacit serve` on loopback, and Chromium. Every test also fails if its page throws, or asks anything of another origin. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { launchChromium, settled } from '../../bench/chromium.js';
import { TACIT } from '../support/cli.js';

export { settled };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** If it were ever read as markup, it would leave an element behind, and make a request. */
export const MARKUP = '<img src="/planted" class="planted"><script>document.title="planted"</script> &amp; <b>bold</b>';

const PATIENCE_MILLISECONDS = 60_000;

async function serve(kb: string) {
  const server = spawn(process.execPath, [TACIT, 'serve', '--kb', kb, '--port', '0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const log: string[] = [];
  for await (const line of createInterface(server.stderr)) {
    const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (origin) return { server, origin };
    log.push(line);
  }
  throw new Error(`The server did not start: ${log.join('\n')}`);
}

/** Sets a test file up around a KB, and gives the function that opens an address in a new browser profile. */
export function explorerOf(makeKb: () => string | Promise<string>) {
  let served: Awaited<ReturnType<typeof serve>>;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    served = await serve(await makeKb());
    served.server.stderr.resume();
    browser = await launchChromium();
  });

  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    if (served?.server.kill()) await once(served.server, 'exit');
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
    const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
    expect(violations.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
  }
}
