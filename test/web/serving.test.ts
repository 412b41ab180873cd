import { afterAll, expect, test } from '@jest/globals';
import { createServer } from '../../src/server/app.js';
import { writeKb } from '../support/kb.js';

const app = await createServer({ kb: await writeKb() });
afterAll(() => app.close());

test('the page may run only its own script and talk only to its own server', async () => {
  const { headers } = await app.inject('/');
  expect(headers['content-type']).toContain('text/html');
  expect(headers['referrer-policy']).toBe('no-referrer');
  expect(String(headers['content-security-policy']).split('; ')).toEqual(
    expect.arrayContaining(["default-src 'none'", "script-src 'self'", "connect-src 'self'"]),
  );
});

test('every file that the page names is served, compressed', async () => {
  const files = [...(await app.inject('/')).body.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, file]) => file);
  expect(files).toContain('explorer/main.js');
  for (const file of files) {
    const { statusCode, headers } = await app.inject({ url: `/${file}`, headers: { 'accept-encoding': 'gzip' } });
    expect([file, statusCode, headers['content-encoding']]).toEqual([file, 200, 'gzip']);
  }
  expect((await app.inject('/explorer/missing.js')).statusCode).toBe(404);
});
