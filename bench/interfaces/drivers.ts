/** How each interface is driven. Every run has a new process, so that loading is counted. */
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import type { Browser } from 'playwright-core';
import { packagePath } from '../../src/core/paths.js';
import { launchChromium, settled } from '../chromium.js';
import { type Engine, startServer } from '../serving/client.js';
import { type Run, runNode, runSpacy } from '../speed.js';
import { FEATURES, type Job } from './features.js';

export type Timing = Run & { stall?: number };
export type Driver = (job: Job) => Timing | Promise<Timing>;

const agent = new Agent({ keepAlive: true });
let browser: Browser | undefined;
/** Several features read the same text. */
const spacyRuns = new Map<string, Run>();

async function send(url: string, body?: object): Promise<IncomingMessage> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' } };
  const [reply] = await once(request(url, { agent, ...post }).end(body && JSON.stringify(body)), 'response');
  if (reply.statusCode !== 200) throw new Error(await text(reply));
  return reply;
}

/** From the first request to the last reply, with what the server used meanwhile. */
async function served(engine: Engine, work: (origin: string) => Promise<void>): Promise<Timing> {
  const server = await startServer(engine);
  try {
    const before = await server.usage();
    const began = performance.now();
    await work(server.origin);
    const wall = (performance.now() - began) / 1000;
    const after = await server.usage();
    return { ...after, wall, cpu: after.cpu - before.cpu };
  } finally {
    await server.stop();
  }
}

const overGraphql = (engine: Engine, query: string, calls: object[]): Promise<Timing> =>
  served(engine, async (origin) => {
    for (const variables of calls) {
      const reply = await text(await send(`${origin}/graphql`, { query, variables }));
      if (reply.includes('"errors":')) throw new Error(JSON.parse(reply).errors[0].message);
    }
  });

const overRest = (paths: string[]): Promise<Timing> =>
  served('tacit', async (origin) => {
    for (const path of paths) await finished((await send(origin + path)).resume());
  });

/** From an empty browser cache to the finished view. */
async function inBrowser(address: string): Promise<Timing> {
  browser ??= await launchChromium();
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  try {
    return await served('tacit', async (origin) => {
      await page.goto(`${origin}/#/${address}`);
      await settled(page);
      const [failure] = await page.locator('.failure').allInnerTexts();
      if (failure) throw new Error(failure);
    });
  } finally {
    await page.close();
  }
}

function withSpacy(python: string, { calls }: Job): Run {
  const paragraphs = calls.flatMap(({ text }) => text.split('\n\n'));
  const key = paragraphs.join();
  if (!spacyRuns.has(key)) spacyRuns.set(key, runSpacy(python, paragraphs, 'whole'));
  return spacyRuns.get(key) as Run;
}

/** The interfaces that a feature has, and its peer. */
export function driversOf(name: string, python?: string): [string, Driver][] {
  const { cli, graphql, gather, rest, web, peer } = FEATURES[name];
  const library = packagePath('dist', 'bench', 'interfaces', 'library.js');
  const drivers: Record<string, Driver | false | '' | undefined> = {
    CLI: (job) => runNode([packagePath('cli', 'tacit.js'), ...cli(job)]),
    library: ({ calls, ...job }) => runNode([library, name, JSON.stringify(job)]),
    GraphQL: graphql && (({ calls }) => overGraphql('tacit', graphql, gather ? [gather(calls)] : calls)),
    Apollo: graphql && peer === 'Apollo' && (({ calls }) => overGraphql('apollo', graphql, calls)),
    REST: rest && (({ calls }) => overRest(calls.map(rest))),
    web: web && (({ calls }) => inBrowser(web + new URLSearchParams(calls[0]))),
    spaCy: python && peer === 'spaCy' && ((job) => withSpacy(python, job)),
  };
  return Object.entries(drivers).filter((entry): entry is [string, Driver] => Boolean(entry[1]));
}

export async function closeDrivers(): Promise<void> {
  agent.destroy();
  await browser?.close();
}
