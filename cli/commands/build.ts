import { type BuildOptions, build } from '../../ingest/build/build.js';
import { withBuildReport } from '../summary.js';

export function run(inputs: string[], options: BuildOptions): Promise<void> {
  return withBuildReport(options.kb, (hooks) => build(inputs, { ...options, ...hooks }));
}
