import { setFlagsFromString } from 'node:v8';

/** Inline a sixth as much as V8 would, and wait three times as long before optimising a function. */
const FLAGS = '--max-inlined-bytecode-size-cumulative=150 --no-turbo-loop-peeling --interrupt-budget=200000';

/**
 * Analysis spreads its time over a thousand functions, which each thread compiles for itself. This halves the cost of
 * that, in every thread of the process. Later versions of Node have other flags, and a cheaper compiler for such code.
 */
export function compileSparingly(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString(FLAGS);
}
