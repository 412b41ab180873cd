import { SingleBar } from 'cli-progress';
import type { Progress } from '../ingest/build/job.js';
import { counted } from './output.js';

const SAMPLE_MILLISECONDS = 200;

/** What a stage took, over all the threads of this process. Times are in seconds. */
export interface StageCost {
  stage: string;
  wall: number;
  cpu: number;
  peakBytes: number;
}

const highWater = (): number => process.resourceUsage().maxRSS * 1024;

/** Starts measuring, and returns how to stop. */
function measure(stage: string): () => StageCost {
  const [began, used, highBefore] = [performance.now(), process.cpuUsage(), highWater()];
  let peak = process.memoryUsage.rss();
  const sampler = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, SAMPLE_MILLISECONDS).unref();
  return () => {
    clearInterval(sampler);
    const { user, system } = process.cpuUsage(used);
    // The system knows the peak exactly, but only that of the whole run.
    const peakBytes = highWater() > highBefore ? highWater() : peak;
    return { stage, wall: (performance.now() - began) / 1000, cpu: (user + system) / 1e6, peakBytes };
  };
}

/** A line for each stage, with its time. On a terminal, the stage that knows its length also has a bar. */
export class StageDisplay {
  readonly costs: StageCost[] = [];
  private readonly bar = new SingleBar({
    format: '{stage} [{bar}] {percentage}%{left}',
    clearOnComplete: true,
    // Otherwise an interrupted build would leave the terminal's wrapping switched off.
    linewrap: true,
  });
  private current?: { stage: string; began: number; stop: () => StageCost };

  show({ stage, done = 0, total }: Progress): void {
    if (stage !== this.current?.stage) {
      this.end();
      this.current = { stage, began: performance.now(), stop: measure(stage) };
      if (total) this.bar.start(total, 0, { stage, left: '' });
    }
    if (!total || done === 0) return;
    const minutes = ((performance.now() - this.current.began) * (total / done - 1)) / 60_000;
    this.bar.update(done, { left: minutes < 1 ? '' : `, about ${counted(Math.round(minutes), 'minute')} left` });
  }

  end(): void {
    const cost = this.abandon();
    if (!cost) return;
    this.costs.push(cost);
    console.error(`${cost.stage}: ${cost.wall.toFixed(1)} s`);
  }

  abandon(): StageCost | undefined {
    this.bar.stop();
    const cost = this.current?.stop();
    this.current = undefined;
    return cost;
  }
}
