/** The browser in which the explorer is timed and tested. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';

function findChromium(): string {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or give its path in the variable CHROMIUM');
  return found;
}

/** It can reach loopback, and nothing else. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

/** Waits until a view has all its answers, or has failed. */
export async function settled(page: Page): Promise<void> {
  await page.locator('main:has(h1, .failure):not(:has(.loading, [aria-busy=true]))').waitFor();
}
