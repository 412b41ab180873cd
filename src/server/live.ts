import { statSync } from 'node:fs';
import type { FastifyBaseLogger } from 'fastify';
import { type Kb, openKb } from '../query/kb.js';
import { manifestPath, readManifest } from '../store/manifest.js';

/** A server runs for long, and a request costs more than working out its lists, so it keeps fewer than the library. */
const REMEMBERED_THINGS = 1000;

const POLL_MILLISECONDS = 250;

/** A server checks a generation whole, so that it never moves to a damaged one. */
export async function openChecked(folder?: string, onUnpack?: () => void): Promise<Kb> {
  const kb = await openKb(folder, onUnpack);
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

/** Follows a KB from one generation to the next. Each request keeps the generation that it began with. */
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
  ) {
    this.current = new Lease(kb);
    if (folder === undefined) return;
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
      // The manifest of a large KB is long: it is parsed only when it has been replaced.
      const { ino, mtimeMs } = statSync(manifestPath(this.folder as string));
      const stamp = `${ino} ${mtimeMs}`;
      if (stamp === this.stamp) return;
      if (readManifest(this.folder as string).generation !== this.current.kb.store.generation) await this.advance();
      this.stamp = stamp;
    } catch (error) {
      const problem = (error as Error).message;
      if (problem !== this.lastProblem) this.log.warn({ problem }, 'Still serving the last good generation');
      this.lastProblem = problem;
    }
  }

  private async advance(): Promise<void> {
    const last = this.current;
    this.current = new Lease(await openChecked(this.folder));
    this.log.info({ generation: this.current.kb.store.generation }, 'Moved to a new generation');
    await last.release();
  }
}
