import { setFlagsFromString } from 'node:v8';

/** In bytes of bytecode. V8 would inline six times as much into a function. */
const INLINED_BYTECODE = 150;

/**
 * Analysis spreads its time over a thousand functions, which each thread compiles for itself. This nearly halves the
 * cost of that, in every thread of the process, and the code runs as fast.
 */
export function compileSparingly(): void {
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${INLINED_BYTECODE} --no-turbo-loop-peeling`);
}
