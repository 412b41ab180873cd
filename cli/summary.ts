import { SingleBar } from 'cli-progress';
import type { BuildOptions, BuildReport, Progress } from '../ingest/build/build.js';
import type { Failure } from '../ingest/build/worker.js';
import { compareText } from '../src/core/fact.js';
import { counted, oneLine } from './output.js';

const seconds = (since: number): string => `${((performance.now() - since) / 1000).toFixed(1)} s`;

/** A line for each stage, with its time. On a terminal, the stage that knows its length also has a bar. */
class StageDisplay {
  private readonly bar = new SingleBar({
    format: '{stage} [{bar}] {percentage}%{left}',
    clearOnComplete: true,
    // Otherwise an interrupted build would leave the terminal's wrapping switched off.
    linewrap: true,
  });
  private stage = '';
  private began = 0;

  show({ stage, done = 0, total }: Progress): void {
    if (stage !== this.stage) {
      this.end();
      this.stage = stage;
      this.began = performance.now();
      if (total) this.bar.start(total, 0, { stage, left: '' });
    }
    if (!total || done === 0) return;
    const minutes = ((performance.now() - this.began) * (total / done - 1)) / 60_000;
    this.bar.update(done, { left: minutes < 1 ? '' : `, about ${counted(Math.round(minutes), 'minute')} left` });
  }

  end(): void {
    this.bar.stop();
    if (this.stage) console.error(`${this.stage}: ${seconds(this.began)}`);
  }

  abandon(): void {
    this.bar.stop();
  }
}

function describeFailures(failures: readonly Failure[]): string[] {
  const sorted = failures.toSorted((a, b) => compareText(a.source, b.source) || compareText(a.document, b.document));
  return [...new Set(sorted.map(({ stage }) => stage))].map((stage) => {
    const ofStage = sorted.filter((failure) => failure.stage === stage);
    const { source, document, error } = ofStage[0];
    const cause = process.env.TACIT_DEBUG ? error.stack : oneLine(error.message);
    return `Passed over ${counted(ofStage.length, 'document')} in ${stage}, first ${oneLine(`${source} ${document}`)}: ${cause}`;
  });
}

function summarize(kb: string, { given, manifest, published, parsedWords, failures }: BuildReport): string[] {
  const sum = (field: 'documents' | 'words' | 'foreign'): number =>
    given.reduce((total, input) => total + input[field], 0);
  const counts = Object.entries(manifest.counts).sort(([, a], [, b]) => b - a);
  const facts = counts.reduce((total, [, count]) => total + count, 0);
  const read = `${counted(sum('documents'), 'document')} (${counted(sum('words'), 'word')})`;
  const holds = `${counted(facts, 'fact')} from ${counted(manifest.inputs.length, 'source')}`;
  return [
    `Read ${read} from ${counted(given.length, 'source')}, and parsed ${counted(parsedWords, 'new word')}.`,
    sum('foreign') > 0 ? `Left out ${counted(sum('foreign'), 'document')} in other languages than English.` : '',
    ...describeFailures(failures),
    `${kb} ${published ? 'now holds' : 'was up to date, and holds'} ${holds}${facts > 0 ? ':' : '.'}`,
    counts.map(([relation, count]) => `${relation} ${count}`).join(', '),
  ].filter(Boolean);
}

/** Runs a build, with its progress and its closing summary on standard error. */
export async function withBuildReport(
  kb: string,
  work: (hooks: Pick<BuildOptions, 'onProgress'>) => Promise<BuildReport>,
): Promise<void> {
  const display = new StageDisplay();
  const report = await work({ onProgress: (progress) => display.show(progress) }).finally(() => display.abandon());
  display.end();
  console.error(summarize(kb, report).join('\n'));
}
