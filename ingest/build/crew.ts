import type { Warn } from '../readers/options.js';
import type { Miner } from './miners.js';
import { type Hands, openThreads, threadsFor } from './threads.js';

/** The threads of a build, or its queue. They are kept from one stage to the next, since a new thread must warm up. */
export class Crew {
  private hands?: Hands;
  private threads = 0;

  constructor(private readonly options: { workers: number; queue?: string; miners: readonly Miner[]; warn: Warn }) {}

  /** Enough for so many tasks, which together are as much work as analysing `words`. */
  async hire(words: number, tasks: number): Promise<Hands> {
    const { workers, queue, miners, warn } = this.options;
    if (queue !== undefined) {
      this.hands ??= await (await import('./queue/dispatch.js')).openQueue(queue, miners, warn);
      return this.hands;
    }
    const threads = Math.min(threadsFor(words, workers), tasks);
    if (threads > this.threads) await this.dismiss();
    this.threads = Math.max(this.threads, threads);
    this.hands ??= await openThreads(threads);
    return this.hands;
  }

  async dismiss(): Promise<void> {
    const { hands } = this;
    this.hands = undefined;
    this.threads = 0;
    await hands?.close();
  }
}
