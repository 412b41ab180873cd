import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TreeDecoder } from '../../src/learn/eisner.js';
import { Heap } from '../../src/learn/heap.js';
import { floatLinear, integerLinear } from '../../src/learn/linear.js';
import { PackedMatrix, readModel, writeModel } from '../../src/learn/packed.js';
import { PackedRows } from '../../src/learn/packed-rows.js';
import { seededRandom } from '../../src/learn/random.js';
import { Backpropagation } from '../../train/syntax/backpropagation.js';
import { folderWith } from '../support/folders.js';

const options = { seed: 1, numRuns: 30 };
const noise = (length, seed) => {
  const random = seededRandom(seed);
  return Float32Array.from({ length }, () => 2 * random() - 1);
};

test.each([
  ['floats', (heap, weights) => floatLinear(heap, weights), 1e-4],
  ['integers', (heap, weights) => integerLinear(heap, weights, 8), 0.01],
])('a product in %s matches its definition', (_, linear, tolerance) => {
  const heap = new Heap(4);
  const size = fc.integer({ min: 1, max: 4 });
  const check = (rows, eighths, sixteenths, seed) => {
    const [depth, columns] = [8 * eighths, 16 * sixteenths];
    const [input, weights, output] = [
      heap.matrix(rows, depth),
      heap.matrix(depth, columns),
      heap.matrix(rows, columns),
    ];
    input.data.set(noise(rows * depth, seed));
    weights.data.set(noise(depth * columns, seed + 1));
    output.data.fill(1);
    linear(heap, weights)(output.address, output.stride, input.address, input.stride, rows);
    return output.data.every((value, at) => {
      const sum = input
        .row(Math.floor(at / columns))
        .reduce((total, x, k) => total + x * weights.data[k * columns + (at % columns)], 1);
      return Math.abs(value - sum) < tolerance;
    });
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 8 }), size, size, fc.nat(1000), check), options);
});

test('backpropagation agrees with finite differences', () => {
  const trainer = new Backpropagation(
    new Heap(8),
    { input: 8, hidden: 8, layers: 2, pair: 8, tags: 16, labels: 8 },
    0,
    seededRandom(1),
  );
  trainer.inputs.data.set(noise(32, 2));
  const targets = { tags: [1, 5, -1, 2], heads: [1, 1, 3, 1], labels: [0, -1, 4, 7] };
  trainer.learn(targets);
  const steepest = [...trainer.parameters.values()].map(({ value, gradient: { data } }) => {
    const at = data.reduce((best, slope, place) => (Math.abs(slope) > Math.abs(data[best]) ? place : best), 0);
    return { weights: value.data, at, slope: data[at] };
  });
  for (const { weights, at, slope } of steepest) {
    const [middle, step] = [weights[at], 0.002];
    const [above, below] = [step, -step].map((change) => {
      weights[at] = middle + change;
      return trainer.learn(targets);
    });
    weights[at] = middle;
    expect((above - below) / (2 * step) / slope).toBeCloseTo(1, 1);
  }
});

function isProjectiveTree(heads: number[]) {
  const under = (word, top, steps = heads.length) => word === top || (steps > 0 && under(heads[word], top, steps - 1));
  const roots = heads.filter((head, word) => head === word);
  const spanned = (word, head) => heads.every((_, other) => (other - word) * (other - head) >= 0 || under(other, head));
  return roots.length === 1 && heads.every((head, word) => under(word, roots[0]) && spanned(word, head));
}

test('the decoder finds the best projective tree', () => {
  const decoder = new TreeDecoder(4);
  const check = (length, seed) => {
    const scores = noise(length * length, seed);
    const total = (heads) => heads.reduce((sum, head, word) => sum + scores[word * length + head], 0);
    const all = Array.from({ length: length ** length }, (_, code) =>
      Array.from({ length }, (_, word) => Math.floor(code / length ** word) % length),
    );
    const found = [...decoder.decode(scores, length).subarray(0, length)];
    expect(isProjectiveTree(found)).toBe(true);
    expect(total(found)).toBeCloseTo(Math.max(...all.filter(isProjectiveTree).map(total)), 5);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 4 }), fc.nat(), check), options);
});

test('the kernels add and multiply packed rows as JavaScript does', () => {
  const heap = new Heap(1);
  const sum = heap.matrix(1, 12).data;
  const check = (seed, row) => {
    const matrix = PackedMatrix.pack(noise(36, seed), 12);
    const rows = new PackedRows(heap, matrix);
    const expected = Float32Array.from(sum);
    matrix.addRow(row, expected, 0, 0.3);
    rows.addRow(row, sum, 0.3);
    expect([...sum]).toEqual([...expected]);
    const product = sum.reduce((total, value, at) => total + value * matrix.values[row * 12 + at], 0);
    expect(rows.dot(row, sum)).toBeCloseTo(product * matrix.scales[row], 10);
  };
  fc.assert(fc.property(fc.nat(), fc.nat(2), check), options);
});

test('a model file gives back its header, and its weights to within a step', () => {
  const path = join(folderWith(), 'model.bin');
  const weights = noise(15, 3);
  writeModel(path, {
    header: { name: 'naïve' },
    matrices: { first: PackedMatrix.pack(weights, 5), second: PackedMatrix.pack(weights, 3) },
  });
  const { header, matrices } = readModel(path);
  const unpacked = new Float32Array(15);
  matrices.second.unpack(unpacked);
  expect(header).toEqual({ name: 'naïve' });
  expect([...unpacked]).toEqual([...weights].map((weight) => expect.closeTo(weight, 2)));
});
