import { setFlagsFromString } from 'node:v8';

/** In percent. V8 would let a heap grow fourfold before it collected the garbage. */
const HEAP_GROWTH = 30;

/** Trades a little time for much less memory, in every thread of the process. */
export function collectGarbageSooner(growth = HEAP_GROWTH): void {
  setFlagsFromString(`--heap-growing-percent=${growth}`);
}
