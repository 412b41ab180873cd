import { type BuildOptions, build } from '../../ingest/build/build.js';
import { withBuildReport } from '../summary.js';

export async function run(inputs: string[], options: BuildOptions): Promise<void> {
  await withBuildReport(options.kb, (hooks) => build(inputs, { ...options, ...hooks }));
}
