import { statSync } from 'node:fs';
import type { FastifyBaseLogger } from 'fastify';
import { type Kb, type OpenOptions, openKb, ownCorrectionsPath } from '../query/kb.js';
import { manifestPath, readManifest } from '../store/manifest.js';

/** A server runs for long, so it keeps the lists of fewer terms than the library does. */
const REMEMBERED_THINGS = 8000;

const POLL_MILLISECONDS = 250;

/** A server checks a generation whole, so that it never moves to a damaged one. */
export async function openChecked(folder?: string, options?: OpenOptions): Promise<Kb> {
  const kb = await openKb(folder, options);
  try {
    await kb.store.checkAll();
    return kb;
  } catch (error) {
    await kb.store.close();
    throw error;
  }
}

/** An open generation, which closes when the last of its users lets go. */
export class Lease {
  private users = 1;

  readonly kb: Kb;

  constructor(kb: Kb) {
    this.kb = { ...kb, rememberedThings: REMEMBERED_THINGS };
  }

  acquire(): this {
    this.users++;
    return this;
  }

  async release(): Promise<void> {
    if (--this.users === 0) await this.kb.store.close();
  }
}

function stampOf(path: string | undefined): string {
  const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  // A pipe can be read only once.
  return stats?.isFile() ? `${stats.ino} ${stats.mtimeMs} ${stats.size}` : '';
}

/** Changes whenever one of a KB's files of corrections does. */
export const correctionsStamp = (folder?: string, corrections?: string): string =>
  `${stampOf(folder && ownCorrectionsPath(folder))}, ${stampOf(corrections)}`;

/** Follows a KB's generations and its corrections. Each request keeps the facts that it began with. */
export class LiveKb {
  private timer?: NodeJS.Timeout;
  private refreshing?: Promise<void>;
  private lastProblem = '';
  private stamp = '';
  private current: Lease;

  constructor(
    kb: Kb,
    /** Undefined for the starter KB, which never changes. */
    private readonly folder: string | undefined,
    private readonly log: FastifyBaseLogger,
    private readonly corrections?: string,
    /** Taken before the KB was opened. */
    private corrected = correctionsStamp(folder, corrections),
  ) {
    this.current = new Lease(kb);
    if (folder === undefined && corrections === undefined) return;
    this.timer = setInterval(() => {
      this.refreshing ??= this.refresh().finally(() => {
        this.refreshing = undefined;
      });
    }, POLL_MILLISECONDS).unref();
  }

  acquire(): Lease {
    return this.current.acquire();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.refreshing;
    await this.current.release();
  }

  private async refresh(): Promise<void> {
    try {
      const { folder } = this;
      // The manifest of a large KB is long: it is parsed only when it has been replaced.
      const stamp = stampOf(folder && manifestPath(folder));
      const corrected = correctionsStamp(folder, this.corrections);
      const isNew =
        folder !== undefined &&
        (stamp !== this.stamp || stamp === '') &&
        readManifest(folder).generation !== this.current.kb.store.generation;
      const isCorrected = corrected !== this.corrected;
      // Corrections that cannot be read are not tried again until they change.
      this.corrected = corrected;
      if (isNew || isCorrected) await this.advance();
      this.stamp = stamp;
    } catch (error) {
      const problem = (error as Error).message;
      if (problem !== this.lastProblem) this.log.warn({ problem }, 'Still serving the last good generation');
      this.lastProblem = problem;
    }
  }

  private async advance(): Promise<void> {
    const last = this.current;
    const warn = (message: string): void => this.log.warn(message);
    this.current = new Lease(await openChecked(this.folder, { corrections: this.corrections, warn }));
    this.log.info({ generation: this.current.kb.store.generation }, 'Moved to a new generation');
    await last.release();
  }
}
