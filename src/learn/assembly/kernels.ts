// AssemblyScript, compiled to WebAssembly with SIMD by `npm run build`. ../heap.ts declares these for TypeScript.
export { addBytes, dotBytes } from './bytes';
export { cellBackward, cellForward } from './cells';
export { fillChart } from './chart';
export { multiplyIntegers, quantize } from './integers';
export { adam, addScaled, dot, product } from './lanes';
export { pairBackward, pairHidden, pairScore } from './pairs';
export { multiply, transpose } from './products';
